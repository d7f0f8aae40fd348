import CausticDrawing
import CausticSupport
import Foundation

// Each does what `Path`'s method of its name does. Both shapes are given the same frame, and the first one sizes it.
extension Shape {
    public func union(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(base: self, operation: .union, other: other, eoFill: eoFill)
    }

    public func intersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(base: self, operation: .intersection, other: other, eoFill: eoFill)
    }

    public func subtracting(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(base: self, operation: .subtraction, other: other, eoFill: eoFill)
    }

    public func symmetricDifference(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(base: self, operation: .symmetricDifference, other: other, eoFill: eoFill)
    }

    public func lineIntersection(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(base: self, operation: .lineIntersection, other: other, eoFill: eoFill)
    }

    public func lineSubtraction(_ other: some Shape, eoFill: Bool = false) -> some Shape {
        CombinedShape(base: self, operation: .lineSubtraction, other: other, eoFill: eoFill)
    }
}

private struct CombinedShape: DerivedShape, CompoundShape {
    /// A shape that is combined with itself again and again doubles its parts each time.
    private static let mostOperations = 10_000
    /// Those so far for the outermost shape's path.
    @TaskLocal private static var operationCount: Locked<Int>?

    let base: any Shape
    let operation: Path.Operation
    let other: any Shape
    let eoFill: Bool

    func path(in rect: CGRect) -> Path {
        guard let count = Self.operationCount else {
            return Self.$operationCount.withValue(Locked(0)) { path(in: rect) }
        }
        return Path.reportingFailure {
            guard count.withLock({ exchange(&$0, with: $0 + 1) }) < Self.mostOperations else {
                throw CausticError(
                    .limit, "a shape is past the limit of \(Self.mostOperations) unions and other operations")
            }
            return try base.path(in: rect).result(of: operation, with: other.path(in: rect), eoFill: eoFill)
        }
    }

    func animated(in context: inout Context) -> Self {
        guard context.rendering.admitView(atDepth: context.depth) else {
            return Self(base: Path(), operation: operation, other: Path(), eoFill: eoFill)
        }
        return Self(
            base: context.animatedPart(0) { $0.animated(shape: base) }, operation: operation,
            other: context.animatedPart(1) { $0.animated(shape: other) }, eoFill: eoFill)
    }
}
