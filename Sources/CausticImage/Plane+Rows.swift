import CausticSupport

// A row is seen as elements of any type that divides it: whole pixels, or their samples.
extension Plane {
    @inlinable @inline(__always)
    package func withRow<Element: BitwiseCopyable, Result>(
        _ y: Int, as _: Element.Type, _ body: (Span<Element>) throws -> Result
    ) rethrows -> Result {
        precondition(y >= 0 && y < height)
        let count = count(of: Element.self)
        return try withUnsafePixels { start, stride in
            let row = UnsafeBufferPointer(
                start: (start + y * stride).assumingMemoryBound(to: Element.self), count: count)
            return try body(row.span)
        }
    }

    /// Has `body` write each row, on any thread.
    @inlinable @inline(__always)
    package mutating func updateRows<Element: BitwiseCopyable>(
        as _: Element.Type, _ body: @Sendable (_ y: Int, _ row: inout MutableSpan<Element>) -> Void
    ) throws {
        let count = count(of: Element.self)
        let width = width
        let height = height
        try withUnsafeMutablePixels { start, stride in
            nonisolated(unsafe) let start = start
            Self.forEachBand(width: width, height: height) { band in
                for y in band {
                    let first = (start + y * stride).assumingMemoryBound(to: Element.self)
                    let buffer = UnsafeMutableBufferPointer(start: first, count: count)
                    var row = buffer.mutableSpan
                    body(y, &row)
                }
            }
        }
    }

    /// Replaces each element, in place unless the memory is shared.
    @inlinable @inline(__always)
    package mutating func update<Element: BitwiseCopyable>(_ transform: @Sendable (Element) -> Element) throws {
        try updateRows(as: Element.self) { _, row in
            for x in row.indices { row[unchecked: x] = transform(row[unchecked: x]) }
        }
    }

    /// Replaces each element by what it makes with the element at the same place in a plane of this size.
    @inlinable @inline(__always)
    package mutating func update<Element: BitwiseCopyable, Other: BitwiseCopyable>(
        with other: Plane, _ combine: @Sendable (Element, Other) -> Element
    ) throws {
        precondition(other.count(of: Other.self) == count(of: Element.self))
        try updateRows(as: Element.self) { y, row in
            other.withRow(y, as: Other.self) { others in
                for x in row.indices { row[unchecked: x] = combine(row[unchecked: x], others[unchecked: x]) }
            }
        }
    }

    /// A new plane, whose elements may be of another size.
    @inlinable @inline(__always)
    package func map<Element: BitwiseCopyable, Other: BitwiseCopyable>(_ transform: @Sendable (Element) -> Other) throws
        -> Plane
    {
        var result = try blank(bytesPerPixel: bytesPerPixel * MemoryLayout<Other>.stride / MemoryLayout<Element>.stride)
        try result.update(with: self) { (_: Other, element: Element) in transform(element) }
        return result
    }

    @inlinable
    func count<Element>(of _: Element.Type) -> Int { width * bytesPerPixel / MemoryLayout<Element>.stride }

    @usableFromInline
    func blank(bytesPerPixel: Int) throws -> Plane { try Plane(uninitialized: size, bytesPerPixel: bytesPerPixel) }

    @usableFromInline
    static func forEachBand(width: Int, height: Int, _ body: @Sendable (Range<Int>) -> Void) {
        PixelSize(width: width, height: height).forEachBand(body)
    }
}

extension Plane {
    /// Whether every sample is at its maximum.
    package var isWhite: Bool {
        (0..<height).allSatisfy { y in
            withRow(y, as: UInt8.self) { row in row.indices.reduce(UInt8.max) { $0 & row[unchecked: $1] } == .max }
        }
    }
}
