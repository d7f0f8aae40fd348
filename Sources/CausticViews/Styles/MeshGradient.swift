import CausticDrawing
import CausticSupport
import Foundation

/// Colours at the points of a grid, which blend across the curved patches between them.
///
/// Points and colours are listed row by row. A point runs from 0 to 1 across the frame, and down it.
public struct MeshGradient: Equatable, View, ShapeStyle, FillingStyle {
    /// A point with the control points of the four curves that leave it, all in the same coordinates.
    public struct BezierPoint: Equatable, Sendable {
        public var position: SIMD2<Float>
        public var leadingControlPoint: SIMD2<Float>
        public var topControlPoint: SIMD2<Float>
        public var trailingControlPoint: SIMD2<Float>
        public var bottomControlPoint: SIMD2<Float>

        public init(
            position: SIMD2<Float>, leadingControlPoint: SIMD2<Float>, topControlPoint: SIMD2<Float>,
            trailingControlPoint: SIMD2<Float>, bottomControlPoint: SIMD2<Float>
        ) {
            self.position = position
            self.leadingControlPoint = leadingControlPoint
            self.topControlPoint = topControlPoint
            self.trailingControlPoint = trailingControlPoint
            self.bottomControlPoint = bottomControlPoint
        }
    }

    @nonexhaustive public enum Locations: Equatable, Sendable {
        /// Smooth curves join them.
        case points([SIMD2<Float>])
        case bezierPoints([MeshGradient.BezierPoint])
    }

    @nonexhaustive public enum Colors: Equatable, Sendable {
        case colors([Color])
        case resolvedColors([Color.Resolved])
    }

    private static let mostPoints = 65_536

    /// The number of points in a row.
    public var width: Int
    /// The number of rows.
    public var height: Int
    public var locations: Locations
    public var colors: Colors
    /// Fills whatever the mesh leaves uncovered.
    public var background: Color
    /// Whether colours follow a cubic spline from point to point, and not straight lines.
    public var smoothsColors: Bool
    public var colorSpace: Gradient.ColorSpace

    public init(
        width: Int, height: Int, locations: Locations, colors: Colors, background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.width = width
        self.height = height
        self.locations = locations
        self.colors = colors
        self.background = background
        self.smoothsColors = smoothsColors
        self.colorSpace = colorSpace
    }

    public init(
        width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .points(points), colors: .colors(colors), background: background,
            smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    public init(
        width: Int, height: Int, points: [SIMD2<Float>], resolvedColors: [Color.Resolved], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .points(points), colors: .resolvedColors(resolvedColors),
            background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    public init(
        width: Int, height: Int, bezierPoints: [BezierPoint], colors: [Color], background: Color = .clear,
        smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .bezierPoints(bezierPoints), colors: .colors(colors),
            background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
    }

    public init(
        width: Int, height: Int, bezierPoints: [BezierPoint], resolvedColors: [Color.Resolved],
        background: Color = .clear, smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
    ) {
        self.init(
            width: width, height: height, locations: .bezierPoints(bezierPoints),
            colors: .resolvedColors(resolvedColors), background: background, smoothsColors: smoothsColors,
            colorSpace: colorSpace)
    }

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        guard width >= 2, height >= 2 else {
            throw CausticError(.failure, "a MeshGradient needs at least 2 by 2 points, and not \(width) by \(height)")
        }
        guard width <= Self.mostPoints / height else {
            throw CausticError(.limit, "a MeshGradient is past the limit of \(Self.mostPoints) points")
        }
        let environment = context.environment
        let mesh = MeshPaint(
            columns: width, vertices: try vertices(), colors: try vertexColors().map { try $0.rgba(in: environment) },
            background: try background.rgba(in: environment), smoothsColors: smoothsColors, colorSpace: colorSpace.space
        )
        return ResolvedStyle(.mesh(mesh))
    }

    private func vertices() throws -> [MeshPaint.Vertex] {
        switch locations {
        case .points(let points):
            MeshPaint.vertices(through: try oneForEachVertex(points, "points").map(finite), columns: width)
        case .bezierPoints(let points):
            try oneForEachVertex(points, "points").map {
                let parts = [
                    $0.position, $0.leadingControlPoint, $0.topControlPoint, $0.trailingControlPoint,
                    $0.bottomControlPoint,
                ]
                return MeshPaint.Vertex(try parts.map(finite))
            }
        }
    }

    private func vertexColors() throws -> [Color] {
        switch colors {
        case .colors(let colors): try oneForEachVertex(colors, "colours")
        case .resolvedColors(let colors): try oneForEachVertex(colors, "colours").map { Color($0) }
        }
    }

    private func oneForEachVertex<Element>(_ elements: [Element], _ name: String) throws -> [Element] {
        guard elements.count != width * height else { return elements }
        throw CausticError(
            .failure,
            "a MeshGradient of \(width) by \(height) needs \(width * height) \(name), and has \(elements.count)")
    }

    private func finite(_ point: SIMD2<Float>) throws -> SIMD2<Double> {
        guard point.x.isFinite, point.y.isFinite else {
            throw CausticError(.failure, "a MeshGradient cannot have a point at (\(point.x), \(point.y))")
        }
        return SIMD2<Double>(point)
    }
}

extension MeshPaint {
    /// The background comes last.
    var stops: ColorStops {
        get { ColorStops(colors: colors + [background]) }
        set {
            colors = newValue.colors
            background = colors.removeLast()
        }
    }

    var numbers: NumberVector {
        get { NumberVector(vertices.flatMap(\.points).flatMap { [$0.x, $0.y] }) }
        set {
            vertices = vertices.indices.map { index in
                Vertex((5 * index..<5 * index + 5).map { SIMD2(newValue[2 * $0], newValue[2 * $0 + 1]) })
            }
        }
    }
}
