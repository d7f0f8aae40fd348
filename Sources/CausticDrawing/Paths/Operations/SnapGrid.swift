import Foundation

/// A point with whole coordinates, about which every question has an exact answer. Points are ordered by x, then y.
struct GridPoint: Hashable, Comparable {
    let x, y: Int

    static func - (left: Self, right: Self) -> Self { Self(x: left.x - right.x, y: left.y - right.y) }
    static func < (left: Self, right: Self) -> Bool { (left.x, left.y) < (right.x, right.y) }

    /// Positive if `other` points clockwise from this, with y pointing down.
    func cross(_ other: GridPoint) -> Int128 { Int128(x) &* Int128(other.y) &- Int128(y) &* Int128(other.x) }
    func dot(_ other: GridPoint) -> Int128 { Int128(x) &* Int128(other.x) &+ Int128(y) &* Int128(other.y) }
}

/// A straight line between two grid points.
struct GridLine: Hashable {
    let start, end: GridPoint

    var direction: GridPoint { end - start }
    var reversed: GridLine { GridLine(start: end, end: start) }

    /// Positive on its right, negative on its left, and 0 in line with it.
    func side(of point: GridPoint) -> Int128 { direction.cross(point - start) }

    /// The centre of the cell in which the two cross. Nil if they only touch, overlap or miss each other.
    func crossing(with other: GridLine) -> GridPoint? {
        let before = other.side(of: start)
        let after = other.side(of: end)
        guard before.signum() * after.signum() < 0, side(of: other.start).signum() * side(of: other.end).signum() < 0
        else { return nil }
        let whole = abs(before - after)
        // Halves round up, since a cell includes its low edges.
        func share(of length: Int) -> Int {
            let (quotient, rest) = (2 * Int128(length) * abs(before) + whole).quotientAndRemainder(
                dividingBy: 2 * whole)
            return Int(rest < 0 ? quotient - 1 : quotient)
        }
        return GridPoint(x: start.x + share(of: direction.x), y: start.y + share(of: direction.y))
    }

    /// Whether it enters the cell of any point in the box. A cell is the unit square around a point, without its high
    /// edges.
    func enters(_ box: GridBox) -> Bool {
        guard box.overlaps(GridBox(self)) else { return false }
        let rises = direction.y > 0
        let advances = direction.x > 0
        let leftmost = side(ofCornerAtHighX: rises, highY: !advances, of: box)
        let rightmost = side(ofCornerAtHighX: !rises, highY: advances, of: box)
        return leftmost < 0 && rightmost > 0
    }

    /// Coordinates are doubled, which makes the corners of cells whole. The side is never 0: a corner that is in line
    /// counts as moved a little towards low x, and by far less towards low y.
    private func side(ofCornerAtHighX highX: Bool, highY: Bool, of box: GridBox) -> Int128 {
        let corner = GridPoint(
            x: highX ? 2 * box.high.x + 1 : 2 * box.low.x - 1, y: highY ? 2 * box.high.y + 1 : 2 * box.low.y - 1)
        let side = direction.cross(corner - start - start)
        return side != 0 ? side : Int128(direction.y != 0 ? direction.y : -direction.x)
    }
}

/// The grid points of a rectangle, with those on its edges.
struct GridBox {
    let low, high: GridPoint

    func overlaps(_ other: GridBox) -> Bool {
        low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y
    }

    func union(_ other: GridBox) -> GridBox {
        GridBox(
            low: GridPoint(x: min(low.x, other.low.x), y: min(low.y, other.low.y)),
            high: GridPoint(x: max(high.x, other.high.x), y: max(high.y, other.high.y)))
    }
}

extension GridBox {
    init(_ point: GridPoint) { self.init(low: point, high: point) }
    init(_ line: GridLine) { self = GridBox(line.start).union(GridBox(line.end)) }
}

/// Leads between points and the grid.
struct SnapGrid {
    /// The product of three coordinates has to fit in 128 bits.
    private static let bits = 38

    /// A power of two, so whole numbers stay exactly as they are.
    let spacing: CGFloat

    /// The finest that holds coordinates up to this size.
    init(reaching reach: CGFloat) {
        spacing = CGFloat(sign: .plus, exponent: max(reach, 1e-30).exponent + 1 - Self.bits, significand: 1)
    }

    func snapping(_ point: CGPoint) -> GridPoint {
        GridPoint(x: Int((point.x / spacing).rounded()), y: Int((point.y / spacing).rounded()))
    }

    func place(of point: GridPoint) -> CGPoint { CGPoint(x: CGFloat(point.x), y: CGFloat(point.y)) * spacing }
}
