import Foundation

/// The outline of a shape. An element with a NaN or infinite coordinate is left out.
public struct Path: Equatable, Sendable {
    public enum Element: Equatable, Sendable {
        case move(to: CGPoint)
        case line(to: CGPoint)
        case quadCurve(to: CGPoint, control: CGPoint)
        case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
        case closeSubpath

        fileprivate var end: CGPoint? {
            switch self {
            case .move(let end), .line(let end), .quadCurve(let end, _), .curve(let end, _, _): end
            case .closeSubpath: nil
            }
        }
    }

    /// Nil once anything has been added to it.
    package private(set) var standardShape: StandardShape?
    /// Empty for a standard shape.
    private var stored: [Element] = []
    private var subpathStart = 0

    /// Every subpath starts with a move.
    package var elements: [Element] { standardShape?.outline.stored ?? stored }

    /// The end of the last element.
    public var currentPoint: CGPoint? {
        if let standardShape { return standardShape.outline.currentPoint }
        return stored.last.flatMap { $0.end ?? stored[subpathStart].end }
    }

    public var isEmpty: Bool { standardShape == nil && stored.isEmpty }

    public init() {}

    public init(_ build: (inout Path) -> Void) {
        build(&self)
    }

    init(_ shape: StandardShape) {
        if shape.frame.suitsStandardShape { standardShape = shape } else { self = shape.outline }
    }

    public func forEach(_ body: (Element) -> Void) {
        for element in elements { body(element) }
    }

    public mutating func move(to point: CGPoint) {
        guard point.isFinite else { return }
        if let standardShape { self = standardShape.outline }
        subpathStart = stored.count
        stored.append(.move(to: point))
    }

    public mutating func addLine(to end: CGPoint) {
        extend(with: .line(to: end), to: end)
    }

    public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
        if control.isFinite { extend(with: .quadCurve(to: end, control: control), to: end) }
    }

    public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        guard control1.isFinite, control2.isFinite else { return }
        extend(with: .curve(to: end, control1: control1, control2: control2), to: end)
    }

    public mutating func closeSubpath() {
        if stored.last?.end != nil { stored.append(.closeSubpath) }
    }

    /// Starts a subpath through the points.
    public mutating func addLines(_ points: [CGPoint]) {
        let points = points.filter(\.isFinite)
        guard let first = points.first else { return }
        move(to: first)
        for point in points.dropFirst() { addLine(to: point) }
    }

    public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
        for element in path.elements {
            switch element {
            case .move(let point): move(to: point.applying(transform))
            case .line(let end): addLine(to: end.applying(transform))
            case .quadCurve(let end, let control):
                addQuadCurve(to: end.applying(transform), control: control.applying(transform))
            case .curve(let end, let first, let second):
                addCurve(
                    to: end.applying(transform), control1: first.applying(transform),
                    control2: second.applying(transform))
            case .closeSubpath: closeSubpath()
            }
        }
    }

    public func applying(_ transform: CGAffineTransform) -> Path {
        guard !transform.isIdentity else { return self }
        if let moved = standardShape?.applying(transform) { return Path(moved) }
        return Path {
            $0.stored.reserveCapacity(stored.count)
            $0.addPath(self, transform: transform)
        }
    }

    public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }

    public static func == (left: Path, right: Path) -> Bool {
        left.standardShape == right.standardShape ? left.stored == right.stored : left.elements == right.elements
    }

    /// With no current point, the element's end becomes one.
    private mutating func extend(with element: Element, to end: CGPoint) {
        if let standardShape { self = standardShape.outline }
        guard let last = stored.last, end.isFinite else { return move(to: end) }
        if last.end == nil, let currentPoint { move(to: currentPoint) }
        stored.append(element)
    }
}
