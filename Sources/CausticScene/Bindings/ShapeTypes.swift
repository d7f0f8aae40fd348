import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// Any shape. Only one that is insettable itself is ever inset.
struct SceneShape: Native, InsettableShape, ErasedShape, CompoundShape {
    static let sceneName = "Shape"

    let base: any Shape
    var kinds: [String] { ["Shape", "View"] }
    var mayHoldOthers: Bool { true }
    var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    private let isInsettable: Bool

    init(_ base: any Shape, isInsettable: Bool? = nil) {
        self.base = base
        self.isInsettable = isInsettable ?? (base is any InsettableShape)
    }

    init?(_ value: Value, in interpreter: Interpreter) {
        switch value {
        case .native(let shape as SceneShape): self = shape
        case .native(let path as Path): self.init(path)
        case .instance(let instance) where instance.type.kinds.contains("Shape"):
            self.init(
                DeclaredShape(instance: instance, interpreter: interpreter),
                isInsettable: instance.type.kinds.contains("InsettableShape"))
        default: return nil
        }
    }

    func path(in rect: CGRect) -> Path { base.path(in: rect) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
    func inset(by amount: CGFloat) -> SceneShape {
        (base as? any InsettableShape).map { SceneShape($0.inset(by: amount)) } ?? self
    }

    func animated(in context: inout Context) -> SceneShape {
        SceneShape(context.animated(shape: base), isInsettable: isInsettable)
    }

    func insettable() throws -> SceneShape {
        guard isInsettable else { throw CausticError("this shape is not an InsettableShape; use stroke") }
        return self
    }

    /// A shape that has been moved, scaled or turned is as insettable as it was.
    func transformed(_ change: (SceneShape) -> TransformedShape<SceneShape>) -> SceneShape {
        SceneShape(change(self), isInsettable: isInsettable)
    }
}

typealias SceneShapeView = _PaintedShape<SceneShape>

extension _PaintedShape: SceneType, SceneArgument, SceneResult, Native where Content == SceneShape {
    static var sceneName: String { "ShapeView" }

    var kinds: [String] { ["ShapeView", "View"] }
    var mayHoldOthers: Bool { true }
}

private struct DeclaredShape: InsettableShape, CompoundShape {
    let instance: Instance
    let interpreter: Interpreter

    func path(in rect: CGRect) -> Path { call("path", Argument(label: "in", value: .native(rect))) ?? Path() }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        let isDeclared = interpreter.members(named: "sizeThatFits").declared.contains { $0.owner == instance.type.name }
        return (isDeclared ? call("sizeThatFits", Argument(value: .native(proposal))) : nil)
            ?? proposal.replacingUnspecifiedDimensions()
    }

    func inset(by amount: CGFloat) -> SceneShape {
        call("inset", Argument(label: "by", value: amount.sceneValue)) ?? SceneShape(Path())
    }

    func animated(in context: inout Context) -> DeclaredShape {
        let prepared = interpreter.attempt(at: instance.type.syntax.offset) {
            try interpreter.prepare(instance, in: &context)
        }
        if prepared?.hasChanged == true { context.isFresh = true }
        return DeclaredShape(instance: prepared?.shown ?? instance, interpreter: interpreter)
    }

    /// The library has these methods too, for any shape, and those would come back here.
    private func call<Result: SceneArgument>(_ name: String, _ argument: Argument) -> Result? {
        interpreter.attempt(at: instance.type.syntax.offset) {
            var overloads = Overloads(
                Members(name: name, declared: interpreter.members(named: name).declared, builtIn: []), [argument])
            var receiver = Value.instance(instance)
            guard let result = try interpreter.choose(&overloads, on: &receiver) else {
                throw CausticError(
                    "'\(instance.type.name)' needs a function \([Parameter(label: argument.label)].signature(of: name))"
                )
            }
            return try interpreter.require(result, as: Result.self)
        }
    }
}

/// Any style. Some are views too.
struct SceneStyle: Native {
    static let sceneName = "ShapeStyle"

    let style: any ShapeStyle
    let asView: (any View)?
    var asStyle: (any ShapeStyle)? { style }
    var mayHoldOthers: Bool { true }
    var kinds: [String] { asView == nil ? ["ShapeStyle"] : ["ShapeStyle", "View"] }

    /// For where the library needs a concrete type.
    var erased: AnyShapeStyle { AnyShapeStyle(style) }

    init(_ style: any ShapeStyle, view: (any View)? = nil) { (self.style, asView) = (style, view) }
    init(filling both: some ShapeStyle & View) { self.init(both, view: both) }

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .native(let native) = value, let style = native.asStyle else { return nil }
        self.init(style, view: native.asView)
    }
}
