import CausticSupport

/// A picture in memory: rows of sRGB pixels, top row first.
public struct Bitmap: Sendable {
    package enum Depth: Int, Sendable {
        case eight = 8
        case sixteen = 16

        package var bytesPerPixel: Int { rawValue / 2 }
    }

    /// What the fourth sample of each RGBA pixel means.
    package enum Alpha: Sendable {
        /// It is at its maximum everywhere, so the picture is both straight and premultiplied.
        case opaque
        /// As files hold it. A picture stays so until something filters it, which keeps conversions exact.
        case straight
        case premultiplied
    }

    package let size: PixelSize
    package let depth: Depth
    /// The depth that the picture came with, and that a file of it gets. Working on it may have needed more.
    package var fileDepth: Depth
    package var alpha: Alpha
    package private(set) var memory: Memory

    /// The width in pixels.
    public var width: Int { size.width }
    /// The height in pixels.
    public var height: Int { size.height }

    package var bytesPerRow: Int { width * depth.bytesPerPixel }
    /// Valid while the bitmap lives.
    var pixelBytes: UnsafeRawBufferPointer { UnsafeRawBufferPointer(start: memory.start, count: height * bytesPerRow) }

    /// Takes over pixels that the caller has written, or is about to.
    package init(size: PixelSize, depth: Depth, alpha: Alpha, memory: Memory) {
        precondition(memory.bytes.count >= size.area * depth.bytesPerPixel)
        self.size = size
        self.depth = depth
        fileDepth = depth
        self.alpha = alpha
        self.memory = memory
    }

    package init(uninitialized size: PixelSize, depth: Depth, alpha: Alpha) throws {
        self.init(size: size, depth: depth, alpha: alpha, memory: try Memory(count: size.area * depth.bytesPerPixel))
    }

    package init(clear size: PixelSize, depth: Depth = .eight) throws {
        try self.init(uninitialized: size, depth: depth, alpha: .premultiplied)
        memory.bytes.initializeMemory(as: UInt8.self, repeating: 0)
    }

    package init<Value: Sample>(size: PixelSize, alpha: Alpha, pixels: [SIMD4<Value>]) throws {
        precondition(pixels.count == size.area)
        try self.init(uninitialized: size, depth: Value.depth, alpha: alpha)
        pixels.withUnsafeBytes { memory.bytes.copyMemory(from: $0) }
    }

    /// The stored samples of one pixel, in 0...1.
    package subscript(x: Int, y: Int) -> SIMD4<Double> {
        precondition((0..<width).contains(x) && (0..<height).contains(y))
        defer { extendLifetime(memory) }
        return switch depth {
        case .eight: SIMD4(Rows<UInt8>(self)[y][x]) / 255
        case .sixteen: SIMD4(Rows<UInt16>(self)[y][x]) / 65535
        }
    }

    /// Called before pixels change in place, so that other copies of the value keep theirs.
    mutating func makeUnique() throws {
        guard !isKnownUniquelyReferenced(&memory) else { return }
        let copy = try Memory(count: memory.bytes.count)
        copy.bytes.copyMemory(from: UnsafeRawBufferPointer(memory.bytes))
        memory = copy
    }
}
