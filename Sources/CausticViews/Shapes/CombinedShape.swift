import CausticDrawing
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
    let base: any Shape
    let operation: Path.Operation
    let other: any Shape
    let eoFill: Bool

    func path(in rect: CGRect) -> Path { base.path(in: rect).applying(operation, other.path(in: rect), eoFill: eoFill) }

    func animated(in context: inout Context) -> Self {
        // A shape that is combined with itself again and again doubles its parts each time.
        guard context.rendering.admitView(atDepth: context.depth) else {
            return Self(base: Path(), operation: operation, other: Path(), eoFill: eoFill)
        }
        return Self(
            base: context.animatedPart(0) { $0.animated(shape: base) }, operation: operation,
            other: context.animatedPart(1) { $0.animated(shape: other) }, eoFill: eoFill)
    }
}
