extension Bitmap {
    /// The smallest rectangle outside which two 8-bit pictures of one size are the same. Nil if they are everywhere.
    package func difference(from other: Bitmap) -> PixelRect? {
        guard plane.identity != other.plane.identity else { return nil }
        var bounds = Bounds(in: size)
        for y in 0..<height {
            plane.withRow(y, as: UInt32.self) { own in
                other.plane.withRow(y, as: UInt32.self) { others in
                    precondition(own.count == others.count)
                    bounds.include(row: y) { own[unchecked: $0] ^ others[unchecked: $0] }
                }
            }
        }
        return bounds.rect
    }

    /// How many pixels have a sample that is further than this share of white from the other picture's, of one size.
    package func pixelCount(differingFrom other: Bitmap, byMoreThan tolerance: Double) throws -> Int {
        let own = try premultiplied()
        let other = try other.premultiplied()
        return (0..<size.area).count { index in
            let (y, x) = index.quotientAndRemainder(dividingBy: width)
            let difference = own[x, y] - other[x, y]
            return max(difference.max(), -difference.min()) > tolerance + 1e-9
        }
    }

    /// The smallest rectangle outside which a premultiplied 8-bit picture is clear. Nil if it is everywhere.
    var coverage: PixelRect? {
        var bounds = Bounds(in: size)
        for y in 0..<height {
            plane.withRow(y, as: UInt32.self) { row in bounds.include(row: y) { row[unchecked: $0] } }
        }
        return bounds.rect
    }
}

/// The rectangle around the pixels that are marked, as rows come from the top.
private struct Bounds {
    private let width: Int
    private var left: Int
    private var top: Int
    private var right = 0
    private var bottom = 0

    var rect: PixelRect? { top < bottom ? PixelRect(columns: left..<right, rows: top..<bottom) : nil }

    init(in size: PixelSize) {
        width = size.width
        left = size.width
        top = size.height
    }

    /// A pixel is marked by any bit.
    @inline(__always)
    mutating func include(row y: Int, marks: (_ x: Int) -> UInt32) {
        // The first loop is vectorised, and the others stop early.
        guard (0..<width).reduce(0, { $0 | marks($1) }) != 0 else { return }
        left = (0..<left).first { marks($0) != 0 } ?? left
        right = (right..<width).last { marks($0) != 0 }.map { $0 + 1 } ?? right
        top = min(top, y)
        bottom = y + 1
    }
}
