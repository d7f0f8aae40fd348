import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// Any shape. The checker sees to it that only an insettable one is inset.
struct SceneShape: Native, InsettableShape, ErasedShape, CompoundShape {
    static let typeName = "InsettableShape"

    let base: any Shape

    var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    init(_ shape: any Shape) { base = (shape as? SceneShape)?.base ?? shape }

    init?(_ value: Value, in runtime: Runtime) {
        switch value {
        case .native(let native):
            guard let shape = native.asShape else { return nil }
            self.init(shape)
        case .record(let record) where record.type.conforms(to: "Shape"):
            self.init(DeclaredShape(owner: value, runtime: runtime))
        default: return nil
        }
    }

    func path(in rect: CGRect) -> Path { base.path(in: rect) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
    func inset(by amount: CGFloat) -> SceneShape {
        (base as? any InsettableShape).map { SceneShape($0.inset(by: amount)) } ?? self
    }
    func animated(in context: inout Context) -> SceneShape { SceneShape(context.animated(shape: base)) }
}

extension _PaintedShape: SceneArgument, SceneResult, Native where Content == SceneShape {
    static var typeName: String { "_PaintedShape" }
}

private struct DeclaredShape: InsettableShape, CompoundShape {
    let owner: Value
    let runtime: Runtime

    var layoutDirectionBehavior: LayoutDirectionBehavior {
        guard let own = runtime.type(of: owner).property("layoutDirectionBehavior", isOwn: true) else {
            return .mirrors
        }
        return runtime.attempt(on: owner) {
            try runtime.require(own.get(owner, [], runtime), as: LayoutDirectionBehavior.self)
        } ?? .mirrors
    }

    func path(in rect: CGRect) -> Path { runtime.answer("path(in:)", of: owner, .native(rect)) ?? Path() }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        let isOwn = runtime.type(of: owner).method("sizeThatFits(_:)", isOwn: true) != nil
        return (isOwn ? runtime.answer("sizeThatFits(_:)", of: owner, .native(proposal)) : nil)
            ?? proposal.replacingUnspecifiedDimensions()
    }

    func inset(by amount: CGFloat) -> SceneShape {
        runtime.answer("inset(by:)", of: owner, .real(amount)) ?? SceneShape(Path())
    }

    func animated(in context: inout Context) -> DeclaredShape {
        var own = context.at(.type(ObjectIdentifier(runtime.type(of: owner))))
        let prepared = runtime.attempt(on: owner) { try runtime.prepare(owner, in: &own) }
        return DeclaredShape(owner: prepared?.shown ?? owner, runtime: runtime)
    }
}

/// Any style.
struct SomeStyle: Native {
    static let typeName = "ShapeStyle"

    let base: any ShapeStyle

    var asStyle: (any ShapeStyle)? { base }
    var mayHoldOthers: Bool { true }

    init(_ style: any ShapeStyle) { base = style }

    init?(_ value: Value, in runtime: Runtime) {
        switch value {
        case .native(let native):
            guard let style = native.asStyle else { return nil }
            base = style
        case .record(let record) where record.type.conforms(to: "ShapeStyle"):
            base = DeclaredStyle(owner: value, runtime: runtime)
        default: return nil
        }
    }
}

/// Styles are resolved on the thread that runs the scene.
private struct DeclaredStyle: ShapeStyle, @unchecked Sendable {
    let owner: Value
    let runtime: Runtime

    func resolve(in environment: EnvironmentValues) -> AnyShapeStyle {
        let resolved: SomeStyle? = runtime.answer("resolve(in:)", of: owner, .native(environment))
        let style: any ShapeStyle = resolved?.base ?? Color.clear
        return AnyShapeStyle(style)
    }
}
