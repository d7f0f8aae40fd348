import CausticSupport

/// Reads animated PNG. Each frame is a PNG's pixel data, so it is wrapped as a PNG of its own and decoded as one.
enum APNG {
    private typealias Chunk = (type: String, data: ArraySlice<UInt8>)

    /// Nil for a still picture.
    static func animation(
        in file: [UInt8], named name: String, limit: PixelLimit,
        finish: @escaping @Sendable (StoredPicture) throws -> Bitmap
    ) throws -> AnimatedPicture? {
        let head = Array(chunks(of: file).prefix { $0.type != "IDAT" })
        guard let header = head.first, header.data.count == 13, let control = head.first(where: { $0.type == "acTL" }),
            control.data.count == 8
        else { return nil }
        let shared = head.filter { ["PLTE", "tRNS", "iCCP"].contains($0.type) }.flatMap {
            PNG.chunk($0.type, Array($0.data))
        }
        let frames = try frames(in: file)
        guard frames.count == control.data.number(at: 0) else {
            throw failure("it has \(frames.count) of its \(control.data.number(at: 0)) frames")
        }
        let patches = frames.map { control, data in
            let size = PixelSize(width: control.number(at: 4), height: control.number(at: 8))
            let (delay, unit) = (control.number(at: 20, size: 2), control.number(at: 22, size: 2))
            return AnimatedPicture.Patch(
                area: PixelRect(x: control.number(at: 12), y: control.number(at: 16), size: size),
                delay: Double(delay) / Double(unit == 0 ? 100 : unit), blends: control.number(at: 25, size: 1) == 1,
                disposal: [1: .clear, 2: .restore][control.number(at: 24, size: 1)] ?? .keep
            ) {
                let start =
                    PNG.signature + PNG.chunk("IHDR", Array(control.dropFirst(4).prefix(8) + header.data.suffix(5)))
                let whole = start + shared + PNG.chunk("IDAT", Array(data.joined())) + PNG.chunk("IEND", [])
                return try finish(PNG.decode(whole, limit: limit))
            }
        }
        return try AnimatedPicture(
            named: name, size: PixelSize(width: header.data.number(at: 0), height: header.data.number(at: 4)),
            loop: Loop(code: control.data.number(at: 4)), patches: patches, limit: limit)
    }

    /// Pixel data before the first frame's control is only for programs that know no animation.
    private static func frames(in file: [UInt8]) throws -> [(control: ArraySlice<UInt8>, data: [ArraySlice<UInt8>])] {
        var frames: [(control: ArraySlice<UInt8>, data: [ArraySlice<UInt8>])] = []
        for (type, data) in chunks(of: file) {
            switch type {
            case "IEND": return frames
            case "fcTL":
                guard data.count == 26 else { throw failure("a frame's control is damaged") }
                frames.append((data, []))
            case "IDAT" where !frames.isEmpty: frames[frames.count - 1].data.append(data)
            case "fdAT" where !frames.isEmpty: frames[frames.count - 1].data.append(data.dropFirst(4))
            default: break
            }
        }
        throw failure("the file is truncated")
    }

    /// Up to the first that is cut short.
    private static func chunks(of file: [UInt8]) -> some Sequence<Chunk> {
        sequence(state: file.dropFirst(PNG.signature.count)) { rest -> Chunk? in
            guard rest.count >= 12, case let length = rest.number(at: 0), length <= rest.count - 12 else { return nil }
            defer { rest = rest.dropFirst(length + 12) }
            return (String(decoding: rest.dropFirst(4).prefix(4), as: UTF8.self), rest.dropFirst(8).prefix(length))
        }
    }

    private static func failure(_ cause: String) -> CausticError {
        CausticError(.failure, "cannot read this animated PNG: \(cause)")
    }
}

extension ArraySlice<UInt8> {
    fileprivate func number(at offset: Int, size: Int = 4) -> Int {
        dropFirst(offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }
}
