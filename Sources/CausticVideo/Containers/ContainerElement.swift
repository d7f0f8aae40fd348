import CausticSupport

/// A box of MP4, or an element of Matroska: a type, and contents that may be more of the same.
struct ContainerElement {
    enum Syntax {
        case box, ebml
    }

    /// No header has as many, and a file of more fragments is looked at only so far.
    private static let mostChildren = 1_000_000

    let type: Int
    /// Where its header says that they are, which may be past the end of the file.
    let contents: Range<Int>
    /// A recorder that cannot go back leaves the size open.
    private(set) var hasKnownSize = true
    private let file: Descriptor
    private let syntax: Syntax

    /// The whole file, as the parent of its outermost elements.
    init(_ file: Descriptor, syntax: Syntax) throws {
        self.init(type: 0, contents: try 0..<file.size, file: file, syntax: syntax)
    }

    private init(type: Int, contents: Range<Int>, hasKnownSize: Bool = true, file: Descriptor, syntax: Syntax) {
        self.type = type
        self.contents = contents
        self.hasKnownSize = hasKnownSize
        self.file = file
        self.syntax = syntax
    }

    static func type(_ name: String) -> Int { name.utf8.bigEndian(at: 0) }

    func bytes(upTo count: Int = 256) throws -> [UInt8] {
        try file.read(min(count, contents.count), at: contents.lowerBound)
    }

    /// Up to the first that makes no sense, or of which `isLast` holds. Some boxes have fields before their children.
    func children(skipping fields: Int = 0, until isLast: (Self) -> Bool = { _ in false }) throws -> [Self] {
        var children: [Self] = []
        var offset = contents.lowerBound + fields
        while offset < contents.upperBound, children.count < Self.mostChildren {
            let header = try file.read(16, at: offset)
            guard let child = syntax == .box ? box(header, at: offset) : ebmlElement(header, at: offset) else { break }
            children.append(child)
            guard !isLast(child) else { break }
            offset = child.contents.upperBound
        }
        return children
    }

    /// The first of each type, one inside the other.
    func descendant(_ types: Int...) throws -> Self? {
        try types.reduce(self) { (parent: Self?, type) in
            try parent?.children { $0.type == type }.last.flatMap { $0.type == type ? $0 : nil }
        }
    }

    private func box(_ header: [UInt8], at offset: Int) -> Self? {
        let short = header.bigEndian(at: 0)
        let headerSize = short == 1 ? 16 : 8
        let size = short == 1 ? header.bigEndian(at: 8, size: 8) : short == 0 ? contents.upperBound - offset : short
        guard header.count >= headerSize, (headerSize..<1 << 60).contains(size) else { return nil }
        return Self(
            type: header.bigEndian(at: 4), contents: offset + headerSize..<offset + size, file: file, syntax: syntax)
    }

    /// The zeros before the first set bit of a number tell how many more bytes it has.
    private func ebmlElement(_ header: [UInt8], at offset: Int) -> Self? {
        guard let typeSize = header.first.map({ $0.leadingZeroBitCount + 1 }), typeSize <= 4,
            let sizeSize = header.dropFirst(typeSize).first.map({ $0.leadingZeroBitCount + 1 }), sizeSize <= 8,
            header.count >= typeSize + sizeSize
        else { return nil }
        let allOnes = 1 << (7 * sizeSize) - 1
        let size = header.bigEndian(at: typeSize, size: sizeSize) & allOnes
        let start = offset + typeSize + sizeSize
        let end = size == allOnes ? max(start, contents.upperBound) : start + size
        return Self(
            type: header.bigEndian(at: 0, size: typeSize), contents: start..<end, hasKnownSize: size != allOnes,
            file: file, syntax: syntax)
    }
}

/// The types of Matroska's elements.
enum Matroska {
    static let segment = 0x1853_8067
    static let cluster = 0x1f43_b675
    static let tracks = 0x1654_ae6b
    static let trackEntry = 0xae
    static let video = 0xe0
    static let pixelCropBottom = 0x54aa
    static let pixelCropTop = 0x54bb
    static let pixelCropLeft = 0x54cc
    static let pixelCropRight = 0x54dd
    static let displayWidth = 0x54b0
    static let displayHeight = 0x54ba
    static let displayUnit = 0x54b2
    static let projection = 0x7670
    static let projectionType = 0x7671
    static let poseYaw = 0x7673
    static let poseRoll = 0x7675
}
