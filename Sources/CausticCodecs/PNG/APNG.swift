import CausticImage
import CausticSupport

extension Codec {
    /// `Codec.png` reads it.
    static let apng = Codec(
        title: "APNG", extensions: ["apng"], mediaType: "image/apng", format: .apng,
        writer: Writer(features: [.alpha, .resolution, .metadata], still: PNG.write, animation: APNGWriter.start))
}

/// Reads animated PNG. Each frame is a PNG's pixel data, so it is wrapped as a PNG of its own and decoded as one.
enum APNG {
    private struct Frame {
        let control: ArraySlice<UInt8>
        var data: [ArraySlice<UInt8>] = []
    }

    /// Nil for a still picture.
    static func animation(in file: [UInt8], context: ReadingContext) throws -> AnimatedPicture? {
        let head = Array(PNGChunk.all(in: file).prefix { $0.type != "IDAT" })
        guard let header = head.first?.data, header.count == 13,
            let control = head.first(where: { $0.type == "acTL" })?.data, control.count == 8
        else { return nil }
        let shared = head.filter { ["PLTE", "tRNS", "iCCP"].contains($0.type) && $0.isIntact }.flatMap {
            PNG.chunk($0.type, Array($0.data))
        }
        let metadata = PNGMetadata(of: file)
        let frames = try frames(in: file)
        guard frames.count == control.bigEndian(at: 0) else {
            throw failure("it has \(frames.count) of its \(control.bigEndian(at: 0)) frames")
        }
        let patches = frames.map { frame in
            patch(under: frame.control) {
                let ownHeader = PNG.chunk("IHDR", Array(frame.control.dropFirst(4).prefix(8) + header.suffix(5)))
                let pixels = PNG.chunk("IDAT", Array(frame.data.joined()))
                var picture = try PNG.pixels(
                    in: PNG.signature + ownHeader + shared + pixels + PNG.chunk("IEND", []), context: context)
                metadata.describeColors(of: &picture)
                return try context.bitmap(of: picture)
            }
        }
        return try AnimatedPicture(
            size: PixelSize(width: header.bigEndian(at: 0), height: header.bigEndian(at: 4)),
            orientation: Exif(metadata.blocks.exif).orientation, loop: Loop(code: control.bigEndian(at: 4)),
            patches: patches,
            context: context)
    }

    private static func patch(under control: ArraySlice<UInt8>, decode: @escaping @Sendable () throws -> Bitmap)
        -> AnimatedPicture.Patch
    {
        let size = PixelSize(width: control.bigEndian(at: 4), height: control.bigEndian(at: 8))
        let unit = control.bigEndian(at: 22, size: 2)
        return AnimatedPicture.Patch(
            area: PixelRect(x: control.bigEndian(at: 12), y: control.bigEndian(at: 16), size: size),
            delay: Double(control.bigEndian(at: 20, size: 2)) / Double(unit == 0 ? 100 : unit),
            blends: control.bigEndian(at: 25, size: 1) == 1,
            disposal: [1: .clear, 2: .restore][control.bigEndian(at: 24, size: 1)] ?? .keep, decode: decode)
    }

    /// Pixel data before the first frame's control is only for programs that know no animation.
    private static func frames(in file: [UInt8]) throws -> [Frame] {
        var frames: [Frame] = []
        var sequenceNumber = 0
        for chunk in PNGChunk.all(in: file) {
            let isNeeded = ["IHDR", "PLTE", "tRNS", "acTL", "fcTL", "IDAT", "fdAT"].contains(chunk.type)
            guard !isNeeded || chunk.isIntact else { throw failure("\(chunk.type): CRC error") }
            if chunk.type == "fcTL" || chunk.type == "fdAT" {
                guard chunk.data.bigEndian(at: 0) == sequenceNumber else {
                    throw failure("its frames are out of order")
                }
                sequenceNumber += 1
            }
            switch chunk.type {
            case "IEND": return frames
            case "fcTL":
                guard chunk.data.count == 26 else { throw failure("a frame's control is damaged") }
                frames.append(Frame(control: chunk.data))
            case "IDAT" where !frames.isEmpty: frames[frames.count - 1].data.append(chunk.data)
            case "fdAT" where !frames.isEmpty: frames[frames.count - 1].data.append(chunk.data.dropFirst(4))
            default: break
            }
        }
        throw failure("the file is truncated")
    }

    private static func failure(_ cause: String) -> CausticError {
        CausticError(.failure, "cannot read this animated PNG: \(cause)")
    }
}
