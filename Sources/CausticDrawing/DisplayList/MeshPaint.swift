import CausticImage
import Foundation

/// A grid of coloured points, joined by Bézier curves into patches.
package struct MeshPaint: Equatable, Sendable {
    /// A point of the grid, and the control points of the four curves that leave it. The frame's corners are 0 and 1.
    package struct Vertex: Equatable, Sendable {
        package var position, leading, top, trailing, bottom: SIMD2<Double>

        /// Takes them in the order of `points`.
        package init(_ points: [SIMD2<Double>]) {
            position = points[0]
            leading = points[1]
            top = points[2]
            trailing = points[3]
            bottom = points[4]
        }

        package var points: [SIMD2<Double>] { [position, leading, top, trailing, bottom] }
    }

    /// Both are at least 2.
    package let columns, rows: Int
    /// Row by row.
    package var vertices: [Vertex]
    /// One for each vertex.
    package var colors: [RGBA]
    /// For whatever no patch covers.
    package var background: RGBA
    /// Whether colours follow a cubic spline, and not straight lines.
    package let smoothsColors: Bool
    package let colorSpace: MixingSpace

    package init(
        columns: Int, vertices: [Vertex], colors: [RGBA], background: RGBA, smoothsColors: Bool, colorSpace: MixingSpace
    ) {
        self.columns = columns
        rows = vertices.count / columns
        self.vertices = vertices
        self.colors = colors
        self.background = background
        self.smoothsColors = smoothsColors
        self.colorSpace = colorSpace
    }

    /// Vertices whose curves are Catmull–Rom splines through the points.
    package static func vertices(through points: [SIMD2<Double>], columns: Int) -> [Vertex] {
        let rows = points.count / columns
        return points.indices.map { index in
            let (row, column) = index.quotientAndRemainder(dividingBy: columns)
            let across = slope(at: column, of: columns) { points[row * columns + $0] } / 3
            let down = slope(at: row, of: rows) { points[$0 * columns + column] } / 3
            let point = points[index]
            return Vertex([point, point - across, point - down, point + across, point + down])
        }
    }

    /// That of a Catmull–Rom spline through some values. At either end it points at the neighbour.
    @inlinable package static func slope<Value: SIMD<Double>>(at index: Int, of count: Int, _ value: (Int) -> Value)
        -> Value
    {
        let before = max(index - 1, 0)
        let after = min(index + 1, count - 1)
        return (value(after) - value(before)) / Double(after - before)
    }
}
