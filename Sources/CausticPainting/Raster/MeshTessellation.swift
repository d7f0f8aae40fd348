import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// A mesh gradient as one grid of cells, so small that each is nearly flat and nearly linear in colour.
struct MeshTessellation: Sendable {
    struct Sample: Sendable {
        /// In pixels.
        var position: SIMD2<Double>
        /// Premultiplied.
        var color: SIMD4<Float>
    }

    /// Along a side of a patch. With these, colours are within a fifth of a level of the true ones.
    private static let mostSteps: Double = 48
    private static let mostCells: Double = 300_000

    /// Of samples.
    let columns, rows: Int
    private var samples: [Sample] = []

    /// The transform leads from the mesh's unit square to pixels.
    init(_ mesh: MeshPaint, through transform: CGAffineTransform, opacity: Double) {
        let steps = Self.steps(for: mesh, through: transform)
        columns = (mesh.columns - 1) * steps + 1
        rows = (mesh.rows - 1) * steps + 1
        let colors = mesh.colors.map(mesh.colorSpace.coordinates)
        let across = (0..<columns).map { Stop($0, steps: steps, vertices: mesh.columns) }
        samples.reserveCapacity(columns * rows)
        for row in 0..<rows {
            let down = Stop(row, steps: steps, vertices: mesh.rows)
            let rowColors = (0..<mesh.columns).map { column in
                down.interpolating(isSmooth: mesh.smoothsColors) { colors[$0 * mesh.columns + column] }
            }
            for stop in across {
                let unit = mesh.position(across: stop, down: down)
                let place = CGPoint(x: unit.x, y: unit.y).applying(transform)
                let color = mesh.colorSpace.color(
                    at: stop.interpolating(isSmooth: mesh.smoothsColors) { rowColors[$0] })
                samples.append(Sample(position: SIMD2(place.x, place.y), color: SIMD4(color.premultiplied * opacity)))
            }
        }
    }

    subscript(column: Int, row: Int) -> Sample { samples[row * columns + column] }

    /// The samples along its outer edge, ending where they begin.
    var rim: [Sample] {
        let top = (0..<columns).map { self[$0, 0] }
        let trailing = (1..<rows).map { self[columns - 1, $0] }
        let bottom = (0..<columns - 1).reversed().map { self[$0, rows - 1] }
        let leading = (0..<rows - 1).reversed().map { self[0, $0] }
        return top + trailing + bottom + leading
    }

    /// All patches have the same number, so that no cracks open between them.
    private static func steps(for mesh: MeshPaint, through transform: CGAffineTransform) -> Int {
        let patches = Double((mesh.columns - 1) * (mesh.rows - 1))
        let side = Double(transform.largestScale) / Double(min(mesh.columns, mesh.rows) - 1)
        return Int(max(1, min((side / 2).nonNegative.rounded(.up), mostSteps, (mostCells / patches).squareRoot())))
    }
}

/// A place along a row or a column of the mesh.
private struct Stop {
    /// Of the vertex before it.
    let index: Int
    /// Of the way to the next.
    let share: Double
    private let vertices: Int

    init(_ step: Int, steps: Int, vertices: Int) {
        index = min(step / steps, vertices - 2)
        share = Double(step - index * steps) / Double(steps)
        self.vertices = vertices
    }

    func line<Value: SIMD<Double>>(_ start: Value, _ end: Value) -> Value { start + (end - start) * share }

    func curve<Value: SIMD<Double>>(_ start: Value, _ first: Value, _ second: Value, _ end: Value) -> Value {
        let middle = line(first, second)
        return line(line(line(start, first), middle), line(middle, line(second, end)))
    }

    /// Between the values that the vertices have.
    func interpolating(isSmooth: Bool, _ value: (Int) -> SIMD4<Double>) -> SIMD4<Double> {
        let start = value(index)
        let end = value(index + 1)
        guard isSmooth else { return line(start, end) }
        let leaving = MeshPaint.slope(at: index, of: vertices, value)
        let arriving = MeshPaint.slope(at: index + 1, of: vertices, value)
        return curve(start, start + leaving / 3, end - arriving / 3, end)
    }
}

extension MeshPaint {
    /// On the Coons patch between four curves.
    fileprivate func position(across: Stop, down: Stop) -> SIMD2<Double> {
        let first = down.index * columns + across.index
        let topLeading = vertices[first]
        let topTrailing = vertices[first + 1]
        let bottomLeading = vertices[first + columns]
        let bottomTrailing = vertices[first + columns + 1]
        func horizontal(_ start: Vertex, _ end: Vertex) -> SIMD2<Double> {
            across.curve(start.position, start.trailing, end.leading, end.position)
        }
        func vertical(_ start: Vertex, _ end: Vertex) -> SIMD2<Double> {
            down.curve(start.position, start.bottom, end.top, end.position)
        }
        let betweenRows = down.line(horizontal(topLeading, topTrailing), horizontal(bottomLeading, bottomTrailing))
        let betweenColumns = across.line(vertical(topLeading, bottomLeading), vertical(topTrailing, bottomTrailing))
        let betweenCorners = down.line(
            across.line(topLeading.position, topTrailing.position),
            across.line(bottomLeading.position, bottomTrailing.position))
        return betweenRows + betweenColumns - betweenCorners
    }
}
