import Foundation

/// The outline of a shape. An element with a NaN or infinite coordinate is left out.
public struct Path: Equatable, Sendable {
    public enum Element: Equatable, Sendable {
        case move(to: CGPoint)
        case line(to: CGPoint)
        case quadCurve(to: CGPoint, control: CGPoint)
        case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
        case closeSubpath
    }

    /// Every subpath starts with a move.
    package private(set) var elements: [Element] = []
    private var subpathStart: CGPoint?

    /// The end of the last element.
    public private(set) var currentPoint: CGPoint?
    public var isEmpty: Bool { elements.isEmpty }

    public init() {}

    public init(_ build: (inout Path) -> Void) {
        build(&self)
    }

    public func forEach(_ body: (Element) -> Void) {
        for element in elements { body(element) }
    }

    public mutating func move(to point: CGPoint) {
        guard point.isFinite else { return }
        elements.append(.move(to: point))
        (subpathStart, currentPoint) = (point, point)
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
        guard let last = elements.last, last != .closeSubpath else { return }
        elements.append(.closeSubpath)
        currentPoint = subpathStart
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
        return Path {
            $0.elements.reserveCapacity(elements.count)
            $0.addPath(self, transform: transform)
        }
    }

    public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }

    /// With no current point, the element's end becomes one.
    private mutating func extend(with element: Element, to end: CGPoint) {
        guard let currentPoint, end.isFinite else { return move(to: end) }
        if case .closeSubpath? = elements.last { move(to: currentPoint) }
        elements.append(element)
        self.currentPoint = end
    }
}
