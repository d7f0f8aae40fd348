import CausticDrawing
import CausticSupport
import Foundation

/// What fills a shape or a text. A style of your own resolves to one of the built-in ones.
public protocol ShapeStyle: Sendable {
    associatedtype Resolved: ShapeStyle = Never

    func resolve(in environment: EnvironmentValues) -> Resolved
}

extension Never: ShapeStyle {}

/// A style that makes its own paint.
protocol PrimitiveStyle: ShapeStyle {
    func paint(in frame: CGRect, _ context: Context) throws -> Paint
}

extension ShapeStyle where Resolved == Never {
    public func resolve(in environment: EnvironmentValues) -> Never {
        preconditionFailure("\(Self.self) resolves no further")
    }
}

extension Context {
    func paint(of style: any ShapeStyle, in frame: CGRect) throws -> Paint { try paint(resolving: style, in: frame) }

    private func paint<Style: ShapeStyle>(resolving style: Style, in frame: CGRect) throws -> Paint {
        guard rendering.admitMeasurement() else { return Paint(.color(.clear)) }
        if let primitive = style as? any PrimitiveStyle { return try primitive.paint(in: frame, self) }
        guard Style.Resolved.self != Never.self else {
            throw CausticError(.failure, "the style \(Style.self) has no resolve(in:)")
        }
        return try paint(of: style.resolve(in: environment), in: frame)
    }
}

public struct AnyShapeStyle: ShapeStyle, PrimitiveStyle {
    private let base: any ShapeStyle

    public init(_ style: some ShapeStyle) { base = (style as? AnyShapeStyle)?.base ?? style }

    func paint(in frame: CGRect, _ context: Context) throws -> Paint { try context.paint(of: base, in: frame) }
}

extension ShapeStyle {
    @_disfavoredOverload
    public func opacity(_ opacity: Double) -> some ShapeStyle { FadedStyle(base: self, opacity: opacity) }

    /// The style as it would fill this rectangle of the view, and not the whole view.
    public func `in`(_ rect: CGRect) -> some ShapeStyle { ConfinedStyle(base: self, rect: rect) }
}

private struct FadedStyle: PrimitiveStyle {
    let base: any ShapeStyle
    let opacity: Double

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        var paint = try context.paint(of: base, in: frame)
        paint.opacity *= context.animated(opacity).saturated
        return paint
    }
}

private struct ConfinedStyle: PrimitiveStyle {
    let base: any ShapeStyle
    let rect: CGRect

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        try context.paint(of: base, in: CGRect(origin: frame.origin + rect.origin, size: rect.size))
    }
}

/// A style that is also a view, which it fills.
protocol FillingStyle: PrimitiveStyle, SingleView {}

extension FillingStyle {
    func node(in context: Context) -> Node {
        LeafNode(context) { node, placement, list in
            let frame = node.shownFrame(of: placement)
            list.add(.fill(Path(frame)), with: try context.paint(of: self, in: frame))
        }
    }
}
