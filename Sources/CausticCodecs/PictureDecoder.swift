import CausticImage
import CausticSupport

/// Reads pictures of any format into upright sRGB pixels.
package struct PictureDecoder: Sendable {
    package enum Contents: Sendable {
        case still(StillPicture)
        /// Of two frames or more.
        case animation(AnimatedPicture)
    }

    /// libpng and libwebp hold sizes in 32 bits.
    package static let maximumFileSize = 2047 << 20

    /// What users bring that is no picture to Caustic.
    private static let unsupported: [(name: String, signature: String, offset: Int)] = [
        ("BMP", "BM", 0), ("PDF", "%PDF", 0), ("a Photoshop document", "8BPS", 0), ("a playlist", "#EXTM3U", 0),
        ("a playlist", "ffconcat", 0),
    ]

    package let limit: PixelLimit
    package let warn: WarningHandler
    private let deadline: Deadline

    package init(limit: PixelLimit = .standard, deadline: Deadline = .never, warn: @escaping WarningHandler = { _ in })
    {
        self.limit = limit
        self.deadline = deadline
        self.warn = warn
    }

    /// An animation gives its first frame.
    package func read(_ location: Location) throws -> Bitmap {
        try decode(location.read(limit: Self.maximumFileSize), named: location.nameAsInput)
    }

    /// An animation gives its first frame.
    package func decode(_ file: [UInt8], named name: String) throws -> Bitmap {
        try still(in: file, named: name).bitmap()
    }

    /// A picture, or a `.cube` table laid out as one.
    package func readTexture(_ location: Location) throws -> StillPicture {
        let file = try location.read(limit: Self.maximumFileSize)
        return try table(in: file, named: location.nameAsInput).map { StillPicture($0) }
            ?? still(in: file, named: location.nameAsInput)
    }

    /// An animation gives its first frame.
    package func still(in file: [UInt8], named name: String) throws -> StillPicture {
        switch try open(file, named: name).contents {
        case .still(let picture): picture
        case .animation(let animation): StillPicture(try animation.firstFrame())
        }
    }

    /// Reads the header. The format is the one that the file has, or the nearest that can be written.
    package func open(_ file: [UInt8], named name: String) throws -> (contents: Contents, format: PictureFormat) {
        try blaming(name) {
            guard let codec = Codec(sniffing: file), let reader = codec.reader else { throw Self.refusal(of: file) }
            let context = ReadingContext(name: name, limit: limit, deadline: deadline) { [warn] in
                warn("\(name): \($0)")
            }
            switch try reader.open(file, context) {
            case .still(let stored):
                return (.still(try StillPicture(stored, context: context)), codec.standIn ?? codec.format)
            case .animation(let animation):
                let format = codec.format == .png ? .apng : codec.format
                guard animation.frameCount == 1 else { return (.animation(animation), format) }
                return (.still(StillPicture(try animation.firstFrame(), metadata: animation.metadata)), format)
            }
        }
    }

    /// Nil for what is not meant as a table.
    package func table(in file: [UInt8], named name: String) throws -> Bitmap? {
        let isNamedSo = FileName(name).ending.lowercased() == "cube"
        guard Codec(sniffing: file) == nil, isNamedSo || ColorTable.isTable(file) else { return nil }
        return try blaming(name) { try ColorTable(file, named: name).bitmap() }
    }

    private static func refusal(of file: [UInt8]) -> CausticError {
        let titles = Codec.readable.map(\.title).listed(with: "or")
        if let other = unsupported.first(where: { file.has($0.signature, at: $0.offset) }) {
            return CausticError(.failure, "\(other.name) is not supported; use \(titles)")
        }
        if file.has("ftyp", at: 4) || file.has("\u{1a}E\u{df}\u{a3}") {
            return CausticError(.failure, "a video cannot serve here; use \(titles)")
        }
        return CausticError(.failure, file.isEmpty ? "the file is empty" : "not a \(titles) picture")
    }
}
