import Caustic

extension Bitmap {
    /// A picture from a formula that gives the stored samples, in 0...1, at a column and a row from the top.
    init(
        width: Int, height: Int, depth: Depth = .eight, alpha: Alpha = .opaque,
        pixel: (_ x: Int, _ y: Int) -> SIMD4<Double>
    ) throws {
        let size = PixelSize(width: width, height: height)
        let pixels = (0..<size.area).map { pixel($0 % width, $0 / width) }
        func quantized<Value: Sample>(as _: Value.Type) -> [SIMD4<Value>] {
            let maximum = Double(Value.max)
            func sample(_ value: Double) -> Value { Value(Int(value * maximum + 0.5)) }
            return pixels.map { SIMD4(sample($0.x), sample($0.y), sample($0.z), sample($0.w)) }
        }
        switch depth {
        case .eight: try self.init(size: size, alpha: alpha, pixels: quantized(as: UInt8.self))
        case .sixteen: try self.init(size: size, alpha: alpha, pixels: quantized(as: UInt16.self))
        }
    }

    /// One colour, with straight alpha.
    static func flat(_ colour: SIMD4<Double>, width: Int = 8, height: Int = 8, depth: Depth = .eight) throws -> Bitmap {
        try Bitmap(width: width, height: height, depth: depth, alpha: .straight) { _, _ in colour }.detectingOpacity()
    }

    /// Opaque, smooth enough for lossy formats, and unlike any of its own reflections.
    static func gradient(width: Int = 48, height: Int = 32, depth: Depth = .eight) throws -> Bitmap {
        try Bitmap(width: width, height: height, depth: depth) { x, y in
            let (across, down) = (Double(x) / Double(width), Double(y) / Double(height))
            return SIMD4(0.2 + 0.6 * across, 0.2 + 0.6 * down, 0.7 - 0.4 * across * down, 1)
        }
    }

    /// Random samples, with random straight alpha unless it is opaque.
    static func noise(
        width: Int = 24, height: Int = 16, depth: Depth = .eight, isOpaque: Bool = false, seed: UInt64 = 1
    ) throws -> Bitmap {
        let size = PixelSize(width: width, height: height)
        let solid: UInt64 = !isOpaque ? 0 : depth == .eight ? 0xff00_0000 : 0xffff << 48
        var generator = SeededGenerator(seed: seed)
        var bitmap = try Bitmap(uninitialized: size, depth: depth, alpha: isOpaque ? .opaque : .straight)
        try bitmap.plane.withUnsafeMutablePixels { start, _ in
            for offset in stride(from: 0, to: size.area * depth.bytesPerPixel, by: depth.bytesPerPixel) {
                withUnsafeBytes(of: (generator.next() | solid).littleEndian) {
                    (start + offset).copyMemory(from: $0.baseAddress!, byteCount: depth.bytesPerPixel)
                }
            }
        }
        return bitmap
    }

    /// From packed rows.
    init(size: PixelSize, depth: Depth, alpha: Alpha, bytes: some Collection<UInt8>) throws {
        let pixelSize = depth.bytesPerPixel
        precondition(bytes.count >= size.area * pixelSize)
        let plane = try Plane(
            copying: Array(bytes), stride: size.width * pixelSize, size: size, bytesPerPixel: pixelSize)
        self.init(plane, format: Format(depth: depth, alpha: alpha))
    }

    /// Decoded as a job with this size would decode it.
    init(decoding file: [UInt8], framing: Framing) throws {
        let picture = try PictureDecoder().still(in: file, named: "picture")
        self = try picture.strips(framedBy: framing.layout(for: picture.size, limit: .standard), decodingAhead: true)
            .whole()
    }

    init(decoding file: [UInt8]) throws {
        self = try PictureDecoder().decode(file, named: "picture")
    }

    func encoded(as format: PictureFormat, quality: Int? = nil) throws -> [UInt8] {
        Array(try data(as: format, quality: quality))
    }

    /// The samples as they lie in memory.
    var bytes: [UInt8] {
        (try? ByteSink.collect { try plane.withPackedBytes($0.write) }) ?? []
    }

    /// The largest difference between stored samples, in 255ths. It is infinite if the sizes differ.
    func distance(to other: Bitmap) -> Double {
        guard size == other.size else { return .infinity }
        return depth == other.depth && bytes == other.bytes ? 0 : distance { other[$0, $1] }
    }

    /// The largest difference between the stored samples and a formula, in 255ths.
    func distance(to expected: (_ x: Int, _ y: Int) -> SIMD4<Double>) -> Double {
        (0..<size.area).reduce(0) { largest, index in
            let (x, y) = (index % width, index / width)
            let (own, other) = (self[x, y], expected(x, y))
            let colour = max(abs(own.x - other.x), abs(own.y - other.y), abs(own.z - other.z))
            return max(largest, 255 * colour, 255 * abs(own.w - other.w))
        }
    }
}
