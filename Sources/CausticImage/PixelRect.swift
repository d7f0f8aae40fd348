/// A part of a picture, from its top left corner.
struct PixelRect: Equatable, Sendable {
    var x = 0
    var y = 0
    var size: PixelSize
}

extension Bitmap {
    /// The smallest rectangle outside which two 8-bit pictures of one size are the same. Nil if they are everywhere.
    func difference(from other: Bitmap) -> PixelRect? {
        guard memory !== other.memory else { return nil }
        defer { extendLifetime((self, other)) }
        var (left, right, top, bottom) = (width, 0, height, 0)
        for y in 0..<height {
            let (own, others) = (words(inRow: y), other.words(inRow: y))
            // The first loop is vectorised, and the others stop early.
            guard own.indices.reduce(0, { $0 | (own[$1] ^ others[$1]) }) != 0 else { continue }
            left = (0..<left).first { own[$0] != others[$0] } ?? left
            right = (right..<width).last { own[$0] != others[$0] }.map { $0 + 1 } ?? right
            (top, bottom) = (min(top, y), y + 1)
        }
        return top < bottom
            ? PixelRect(x: left, y: top, size: PixelSize(width: right - left, height: bottom - top)) : nil
    }

    /// How many pixels have a sample that is further than this share of white from the other picture's, of one size.
    package func pixelCount(differingFrom other: Bitmap, byMoreThan tolerance: Double) throws -> Int {
        let own = try premultiplied()
        let other = try other.premultiplied()
        return (0..<height).reduce(0) { count, y in
            count
                + (0..<width).count { x in
                    let difference = own[x, y] - other[x, y]
                    return max(difference.max(), -difference.min()) > tolerance + 1e-9
                }
        }
    }

    func cropped(to area: PixelRect) throws -> Bitmap {
        area.size == size ? self : try cropped(x: area.x, y: area.y, size: area.size)
    }

    /// Each 8-bit pixel as one number, with red in its lowest bits.
    func words(inRow y: Int) -> UnsafeMutableBufferPointer<UInt32> {
        UnsafeMutableBufferPointer(start: memory.start.assumingMemoryBound(to: UInt32.self) + y * width, count: width)
    }
}
