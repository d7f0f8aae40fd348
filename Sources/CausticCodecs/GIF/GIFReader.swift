import CausticImage
import CausticSupport

/// Reads a GIF's blocks. giflib refuses some files that the specification allows, so it only writes them.
struct GIFReader {
    /// A graphic control extension.
    private struct Control {
        /// In hundredths of a second.
        let delay: Int
        let disposal: AnimatedPicture.Patch.Disposal
        let clearIndex: Int?

        init(_ block: ArraySlice<UInt8>) {
            let flags = block.bigEndian(at: 0, size: 1)
            delay = block.littleEndian(at: 1, size: 2)
            // An early draft, which some writers followed, had 4 for 3.
            disposal = [2: .clear, 3: .restore, 4: .restore][flags >> 2 & 7] ?? .keep
            clearIndex = flags & 1 == 1 ? block.bigEndian(at: 3, size: 1) : nil
        }
    }

    /// Browsers take a shorter delay, in hundredths of a second, for none.
    static let shortestDelay = 2

    private var rest: ArraySlice<UInt8>
    private var screen = PixelSize(width: 0, height: 0)
    private var globalPalette: ArraySlice<UInt8>?
    private var pendingControl: Control?
    private var images: [(image: GIFImage, control: Control?)] = []
    private var loop: Loop?
    private var profile: [UInt8] = []
    private var xmp: [UInt8] = []

    static func animation(in file: [UInt8], context: ReadingContext) throws -> AnimatedPicture {
        var reader = GIFReader(rest: file[...])
        try reader.readBlocks()
        // Browsers widen the screen for the first image.
        let first = reader.images.first?.image.area ?? PixelRect(size: reader.screen)
        let size = PixelSize(
            width: max(reader.screen.width, first.x + first.size.width),
            height: max(reader.screen.height, first.y + first.size.height))
        var animation = try AnimatedPicture(
            size: size, loop: reader.loop ?? .times(1), patches: reader.patches(on: size, context: context),
            context: context)
        animation.metadata.xmp = reader.xmp
        return animation
    }

    static func failure(_ cause: String) -> CausticError { CausticError(.failure, "cannot read this GIF: \(cause)") }

    /// The specification draws an image with no delay together with the next, and browsers show it for a while. Each is
    /// followed where files are made for it: tiles of one picture are joined, and whole frames are played.
    private func patches(on size: PixelSize, context: ReadingContext)
        -> [AnimatedPicture.Patch]
    {
        let hasDelays = images.contains { $0.control?.delay ?? 0 > 0 }
        let isTiled = !hasDelays && loop == nil && images.first?.image.area.size != size
        let shown = images.isEmpty ? [(image: GIFImage.empty, control: nil)] : images
        return shown.map { [profile] image, control in
            let delay = control?.delay ?? 0
            return AnimatedPicture.Patch(
                area: image.isEmpty ? .onePixel : image.area,
                delay: delay < Self.shortestDelay ? 0 : Double(delay) / 100, blends: true,
                disposal: image.isEmpty ? .keep : control?.disposal ?? .keep,
                endsFrame: hasDelays ? control != nil || image.area.size == size : !isTiled
            ) { [clearIndex = control?.clearIndex] in
                let bitmap = try image.bitmap(clearIndex: clearIndex)
                return profile.isEmpty ? bitmap : try context.bitmap(of: StoredPicture(bitmap, profile: profile))
            }
        }
    }

    private mutating func readBlocks() throws {
        let header = try take(13)
        screen = PixelSize(width: header.littleEndian(at: 6, size: 2), height: header.littleEndian(at: 8, size: 2))
        globalPalette = try takePalette(flags: header.bigEndian(at: 10, size: 1))
        // Many files lack the byte that ends them.
        while !rest.isEmpty || images.isEmpty {
            switch try take(1).bigEndian(at: 0) {
            case 0x3b: return
            case 0x2c: try readImage()
            case 0x21: try readExtension()
            case 0: continue
            default: throw Self.failure("the data is damaged")
            }
        }
    }

    private mutating func readImage() throws {
        let descriptor = try take(9)
        let numbers = (0..<4).map { descriptor.littleEndian(at: 2 * $0, size: 2) }
        let flags = descriptor.bigEndian(at: 8, size: 1)
        var image = GIFImage.empty
        image.area = PixelRect(x: numbers[0], y: numbers[1], size: PixelSize(width: numbers[2], height: numbers[3]))
        image.isInterlaced = flags & 0x40 != 0
        // An image with no pixels may have no data either. No code is as wide as these bytes would make it.
        if !image.isEmpty || !rest.has(";") && !rest.has(",") && !rest.has("!") {
            image.palette =
                try takePalette(flags: flags) ?? globalPalette ?? images.last?.image.palette ?? image.palette
            image.codeSize = try take(1).bigEndian(at: 0)
            image.blocks = try takeBlocks()
        }
        images.append((image, pendingControl.take()))
    }

    private mutating func readExtension() throws {
        let label = try take(1).bigEndian(at: 0)
        let blocks = try takeBlocks()
        let name = String(decoding: blocks.first ?? [], as: UTF8.self)
        switch label {
        case 0xf9: pendingControl = blocks.first.map(Control.init)
        // Plain text, which no browser draws, takes the control before it.
        case 0x01: pendingControl = nil
        case 0xff where name == "ICCRGBG1012": profile = Array(blocks.dropFirst().joined())
        // A packet is not cut into blocks, so what was taken for their lengths is a part of it.
        case 0xff where name == "XMP DataXMP": xmp = blocks.dropFirst().flatMap { [UInt8($0.count)] + $0 }
        case 0xff where name == "NETSCAPE2.0" || name == "ANIMEXTS1.0":
            guard let block = blocks.dropFirst().first(where: { $0.count >= 3 && $0.first == 1 }) else { return }
            // It counts the plays after the first.
            let repeats = block.littleEndian(at: 1, size: 2)
            loop = repeats == 0 ? .forever : .times(repeats + 1)
        default: break
        }
    }

    private mutating func takePalette(flags: Int) throws -> ArraySlice<UInt8>? {
        flags & 0x80 == 0 ? nil : try take(3 * (2 << (flags & 7)))
    }

    private mutating func takeBlocks() throws -> [ArraySlice<UInt8>] {
        var blocks: [ArraySlice<UInt8>] = []
        while case let length = try take(1).bigEndian(at: 0), length > 0 { blocks.append(try take(length)) }
        return blocks
    }

    private mutating func take(_ count: Int) throws -> ArraySlice<UInt8> {
        guard count <= rest.count else { throw Self.failure("the file is truncated") }
        defer { rest = rest.dropFirst(count) }
        return rest.prefix(count)
    }
}
