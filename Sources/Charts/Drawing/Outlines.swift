import CausticDrawing
import CausticViews
import Foundation

/// A path in the plot's coordinates, made from numbers that can be animated.
protocol Outline: Animatable {
    var path: Path { get }
}

/// An outline that fills a frame.
protocol FramedOutline: Outline where AnimatableData == CGRect.AnimatableData {
    var frame: CGRect { get set }
}

extension FramedOutline {
    var animatableData: CGRect.AnimatableData {
        get { frame.animatableData }
        set { frame.animatableData = newValue }
    }
}

struct Box: FramedOutline, Equatable {
    var frame: CGRect
    let radii: RectangleCornerRadii
    let style: RoundedCornerStyle

    var path: Path {
        radii == RectangleCornerRadii()
            ? Path(frame.standardized) : Path(roundedRect: frame.standardized, cornerRadii: radii, style: style)
    }
}

struct SymbolOutline: FramedOutline {
    let shape: AnyChartSymbolShape
    var frame: CGRect

    var path: Path { frame.isEmpty ? Path() : shape.outline(in: shape.frame(matching: frame)) }
}

struct FramedShape: FramedOutline {
    let shape: AnyShape
    var frame: CGRect

    var path: Path { shape.path(in: CGRect(size: frame.size)).offsetBy(dx: frame.minX, dy: frame.minY) }
}

struct Segment: Outline, Equatable {
    var start: CGPoint
    var end: CGPoint

    var path: Path { Path { $0.addLines([start, end]) } }
    var isFinite: Bool { start.isFinite && end.isFinite }
    var middle: CGPoint { (start + end) * 0.5 }
    var bounds: CGRect { CGRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y).standardized }

    var animatableData: AnimatablePair<CGPoint.AnimatableData, CGPoint.AnimatableData> {
        get { AnimatablePair(start.animatableData, end.animatableData) }
        set {
            start.animatableData = newValue.first
            end.animatableData = newValue.second
        }
    }

    /// Through its middle, and parallel to the axis.
    func flattened(along axis: Axis) -> Segment {
        axis == .horizontal
            ? Segment(start: CGPoint(x: start.x, y: middle.y), end: CGPoint(x: end.x, y: middle.y))
            : Segment(start: CGPoint(x: middle.x, y: start.y), end: CGPoint(x: middle.x, y: end.y))
    }
}

struct Line: Outline, Equatable {
    var points: PointList
    let curve: Curve

    var animatableData: PointList {
        get { points }
        set { points = newValue }
    }

    /// A single point is shown as a dot.
    var path: Path {
        guard let first = points.points.first else { return Path() }
        guard points.points.count > 1 else { return Path(ellipseIn: CGSize(width: 2, height: 2).centered(on: first)) }
        return Path {
            $0.move(to: first)
            curve.extend(&$0, through: points.points)
        }
    }
}

struct Area: Outline, Equatable {
    var starts: PointList
    var ends: PointList
    let curve: Curve

    var animatableData: AnimatablePair<PointList, PointList> {
        get { AnimatablePair(starts, ends) }
        set {
            starts = newValue.first
            ends = newValue.second
        }
    }

    var path: Path {
        guard let first = ends.points.first, let last = starts.points.last else { return Path() }
        // A single point has no width, so it is shown as a thin bar.
        guard ends.points.count > 1 else {
            return Segment(start: last, end: first).path.strokedPath(StrokeStyle(lineWidth: 2))
        }
        return Path {
            $0.move(to: first)
            curve.extend(&$0, through: ends.points)
            $0.addLine(to: last)
            curve.reversed.extend(&$0, through: starts.points.reversed())
            $0.closeSubpath()
        }
    }
}

/// All but the insides of a line's hollow symbols, by the even-odd rule.
struct Holes: Outline {
    let shape: AnyChartSymbolShape
    let size: CGSize
    var centers: PointList

    var animatableData: PointList {
        get { centers }
        set { centers = newValue }
    }

    var path: Path {
        var path = Path(CGRect.zero.insetBy(dx: -1e5, dy: -1e5))
        var last = CGRect.null
        for center in centers.points {
            // Two holes that overlap would cancel.
            let frame = size.centered(on: center)
            guard !frame.intersects(last) else { continue }
            path.addPath(SymbolOutline(shape: shape, frame: frame).path)
            last = frame
        }
        return path
    }
}

/// Any count of points. The last stands in for those that another list has more, so new points grow out of a line's end.
struct PointList: VectorArithmetic {
    static let zero = PointList([])

    private(set) var points: [CGPoint]

    var magnitudeSquared: Double { points.reduce(0) { $0 + Double($1.x * $1.x + $1.y * $1.y) } }

    init(_ points: [CGPoint]) { self.points = points }

    static func + (left: Self, right: Self) -> Self { left.combined(with: right, +) }
    static func - (left: Self, right: Self) -> Self { left.combined(with: right, -) }

    static func == (left: Self, right: Self) -> Bool {
        (0..<max(left.points.count, right.points.count)).allSatisfy { left[$0] == right[$0] }
    }

    mutating func scale(by factor: Double) { points = points.map { $0 * factor } }

    private subscript(index: Int) -> CGPoint { index < points.count ? points[index] : points.last ?? .zero }

    private func combined(with other: Self, _ combine: (CGPoint, CGPoint) -> CGPoint) -> Self {
        Self((0..<max(points.count, other.points.count)).map { combine(self[$0], other[$0]) })
    }
}

extension CGSize {
    func centered(on point: CGPoint) -> CGRect { CGRect(origin: point - CGPoint(self) * 0.5, size: self) }
}
