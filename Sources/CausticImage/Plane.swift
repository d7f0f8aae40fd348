import CausticSupport

/// A grid of pixels of one size in bytes, top row first. Copies and crops share their memory until one is changed.
@usableFromInline
package struct Plane: Sendable {
    /// The same for two planes only if they show the same bytes in memory. It means nothing once both have gone.
    package struct Identity: Hashable, Sendable {
        fileprivate let memory: ObjectIdentifier
        fileprivate let offset: Int
        fileprivate let size: PixelSize
    }

    package let size: PixelSize
    @usableFromInline package let bytesPerPixel: Int
    /// Bytes from the start of one row to the start of the next.
    package private(set) var stride: Int
    /// For a back end that shares the pixels without copying them. All other code uses the accessors.
    @usableFromInline package private(set) var memory: Memory
    @usableFromInline package private(set) var offset: Int

    @usableFromInline package var width: Int { size.width }
    @usableFromInline package var height: Int { size.height }
    package var identity: Identity { Identity(memory: ObjectIdentifier(memory), offset: offset, size: size) }

    /// Takes over rows that follow one another with no gaps.
    package init(size: PixelSize, bytesPerPixel: Int, memory: Memory, offset: Int = 0) {
        precondition(offset + size.area * bytesPerPixel <= memory.count)
        self.size = size
        self.bytesPerPixel = bytesPerPixel
        self.memory = memory
        self.offset = offset
        stride = size.width * bytesPerPixel
    }

    package init(uninitialized size: PixelSize, bytesPerPixel: Int) throws {
        self.init(size: size, bytesPerPixel: bytesPerPixel, memory: try Memory(count: size.area * bytesPerPixel))
    }

    /// Copies rows that belong to a C library.
    package init(copying start: UnsafeRawPointer, stride: Int, size: PixelSize, bytesPerPixel: Int) throws {
        try self.init(uninitialized: size, bytesPerPixel: bytesPerPixel)
        copyRows(from: start, stride: stride, to: PixelRect(size: size))
    }

    private init(_ area: PixelRect, of whole: Plane) {
        size = area.size
        bytesPerPixel = whole.bytesPerPixel
        stride = whole.stride
        memory = whole.memory
        offset = whole.offset + area.y * whole.stride + area.x * whole.bytesPerPixel
    }

    /// Takes a rectangle within the plane, and copies nothing.
    package func cropped(to area: PixelRect) -> Plane {
        precondition(area.lies(within: size))
        return Plane(area, of: self)
    }

    package func cropped(toRows rows: Range<Int>) -> Plane { cropped(to: PixelRect(columns: 0..<width, rows: rows)) }

    /// Puts another plane's pixels into this one, within which they must lie.
    package mutating func paste(_ source: Plane, x: Int = 0, y: Int) throws {
        let area = PixelRect(x: x, y: y, size: source.size)
        precondition(area.lies(within: size) && source.bytesPerPixel == bytesPerPixel)
        try makeUnique()
        source.withUnsafePixels { start, stride in copyRows(from: start, stride: stride, to: area) }
    }

    /// Hands over the bytes of all the rows, without the gaps between them, in one piece or more.
    package func withPackedBytes(_ body: (UnsafeRawBufferPointer) throws -> Void) rethrows {
        let rowSize = width * bytesPerPixel
        try withUnsafePixels { start, stride in
            guard stride != rowSize else { return try body(.init(start: start, count: height * rowSize)) }
            for y in 0..<height { try body(.init(start: start + y * stride, count: rowSize)) }
        }
    }

    /// For kernels and C libraries. The pointer is to the top left pixel, and is valid only within `body`.
    @inlinable
    package func withUnsafePixels<Result>(_ body: (_ start: UnsafeRawPointer, _ stride: Int) throws -> Result) rethrows
        -> Result
    {
        try memory.withUnsafeStart { try body($0 + offset, rowStride) }
    }

    /// The same, for writing.
    @inlinable
    package mutating func withUnsafeMutablePixels<Result>(
        _ body: (_ start: UnsafeMutableRawPointer, _ stride: Int) throws -> Result
    ) throws -> Result {
        try makeUnique()
        return try memory.withUnsafeStart { try body($0 + offset, rowStride) }
    }

    @usableFromInline var rowStride: Int { stride }

    @usableFromInline
    mutating func makeUnique() throws {
        guard !isKnownUniquelyReferenced(&memory) else { return }
        self = try withUnsafePixels { try Plane(copying: $0, stride: $1, size: size, bytesPerPixel: bytesPerPixel) }
    }

    private func copyRows(from source: UnsafeRawPointer, stride sourceStride: Int, to area: PixelRect) {
        let rowSize = area.size.width * bytesPerPixel
        memory.withUnsafeStart { start in
            let target = start + offset + area.y * stride + area.x * bytesPerPixel
            for y in 0..<area.size.height {
                (target + y * stride).copyMemory(from: source + y * sourceStride, byteCount: rowSize)
            }
        }
    }
}

extension [Plane] {
    /// For kernels: the top left pixel of each plane. They are valid only within `body`, which may write only to a plane
    /// that nothing else shares.
    package func withUnsafeStarts<Result>(_ body: ([UnsafeMutableRawPointer]) throws -> Result) rethrows -> Result {
        // This keeps every plane alive, as nesting their own scopes would.
        defer { extendLifetime(self) }
        return try body(map { plane in plane.memory.withUnsafeStart { $0 + plane.offset } })
    }

    /// The same for the start of each row of each plane, in order.
    func withUnsafeRows(_ body: (UnsafePointer<UnsafeRawPointer?>) throws -> Void) rethrows {
        try withUnsafeStarts { starts in
            try body(
                zip(self, starts).flatMap { plane, start in
                    (0..<plane.height).map { UnsafeRawPointer?(start + $0 * plane.stride) }
                })
        }
    }
}
