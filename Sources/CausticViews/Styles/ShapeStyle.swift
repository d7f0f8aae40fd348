import CausticDrawing
import CausticSupport
import Foundation

/// What fills a shape or a text. A style of your own resolves to one of the built-in ones.
public protocol ShapeStyle: Sendable {
    associatedtype Resolved: ShapeStyle = Never

    func resolve(in environment: EnvironmentValues) -> Resolved

    /// Not for use outside the library.
    func _resolve(in context: _ViewContext) throws -> _ResolvedStyle
}

extension Never: ShapeStyle {}

extension ShapeStyle {
    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        guard Resolved.self != Never.self else {
            throw CausticError(.failure, "the style \(Self.self) has no resolve(in:)")
        }
        return try context.resolve(resolve(in: context.environment))
    }
}

extension ShapeStyle where Resolved == Never {
    public func resolve(in environment: EnvironmentValues) -> Never {
        preconditionFailure("\(Self.self) resolves no further")
    }
}

extension Context {
    func resolve(_ style: any ShapeStyle) throws -> ResolvedStyle {
        rendering.admitMeasurement() ? try style._resolve(in: self) : ResolvedStyle(.color(.clear))
    }
}

public struct AnyShapeStyle: ShapeStyle {
    private let base: any ShapeStyle

    public init(_ style: some ShapeStyle) { base = (style as? AnyShapeStyle)?.base ?? style }

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle { try context.resolve(base) }
}

extension ShapeStyle {
    @_disfavoredOverload
    public func opacity(_ opacity: Double) -> some ShapeStyle {
        ChangedStyle(base: self) { resolved, _ in resolved.opacity *= opacity.saturated }
    }

    /// The style as it would fill this rectangle of the view, and not the whole view.
    public func `in`(_ rect: CGRect) -> some ShapeStyle {
        ChangedStyle(base: self) { resolved, _ in resolved.source = .confined(resolved.source, to: rect) }
    }
}

struct ChangedStyle: ShapeStyle {
    let base: any ShapeStyle
    let change: @Sendable (inout ResolvedStyle, EnvironmentValues) throws -> Void

    func _resolve(in context: Context) throws -> ResolvedStyle {
        var resolved = try context.resolve(base)
        try change(&resolved, context.environment)
        return resolved
    }
}

/// A style that is also a view, which it fills.
protocol FillingStyle: ShapeStyle, SingleView {}

extension FillingStyle {
    func node(in context: Context) throws -> Node {
        try context.node {
            FillNode(in: context)
        } update: { node, context in
            node.style.set(try context.resolve(self), of: node)
        }
    }
}

private final class FillNode: LeafNode {
    var style = Animated<ResolvedStyle>()

    override func layOut(at placement: Placement) {
        super.layOut(at: placement)
        style.advance(self)
    }

    override func draw(in frame: CGRect, into list: inout DisplayList) {
        if let style = style.value { list.add(.fill(Path(frame)), with: style.paint(in: frame)) }
    }
}
