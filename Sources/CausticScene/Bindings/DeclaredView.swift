import CausticViews

/// A view, a modifier or a style that the scene declares. Its body is run once its place is known.
struct DeclaredView: PrimitiveView {
    let instance: Instance
    let interpreter: Interpreter
    /// For a modifier or a transition, the view that it is applied to.
    var content: (any View)?
    /// For a body that is a function. The content comes before these arguments.
    var method: (name: String, arguments: [Argument])?

    func expand(into nodes: inout [Node], in context: Context) {
        var context = context.at(.type(ObjectIdentifier(instance.type)))
        if context.identity.name == nil { context.identity.name = { [name = instance.type.name] in name } }
        let placeholder = content.map { ContentPlaceholder(for: $0, in: context) }
        guard
            let (shown, hasChanged) = interpreter.attempt(
                at: offset, { try interpreter.prepare(instance, in: &context) })
        else { return }
        let mayBeKept = !hasChanged && (method?.arguments.isEmpty != false)
        let body = context.evaluate(shown) { [isFresh = context.isFresh] in
            mayBeKept && (!isFresh || interpreter.areSame(.instance($0), .instance(shown)))
        } _: {
            interpreter.attempt(at: offset) { try self.body(of: .instance(shown), around: placeholder) }
        }
        if let body { context.expand(body, into: &nodes) }
    }

    private var offset: Int { instance.type.syntax.offset }

    private func body(of owner: Value, around content: ContentPlaceholder?) throws -> any View {
        if let content, instance.type.kinds.contains("GeometryEffect") {
            return content.projected { size in
                interpreter.attempt(at: offset) {
                    let transform = try interpreter.call(
                        "effectValue", of: owner, with: [Argument(label: "size", value: .native(size))])
                    return try interpreter.require(transform, as: ProjectionTransform.self)
                } ?? ProjectionTransform()
            }
        }
        let first = content.map { [Argument(label: "content", value: .view($0))] } ?? []
        let body =
            try method.map { try interpreter.call($0.name, of: owner, with: first + $0.arguments) }
            ?? interpreter.member("body", of: owner)
        return try interpreter.require(body, as: SomeView.self).view
    }
}

/// A value of one of the scene's types that conforms to a protocol.
struct Conforming<Requirement: SceneType>: SceneArgument {
    static var sceneName: String { Requirement.sceneName }

    private let instance: Instance
    private let interpreter: Interpreter

    init?(_ value: Value, in interpreter: Interpreter) {
        guard case .instance(let instance) = value, instance.type.kinds.contains(Self.sceneName) else { return nil }
        (self.instance, self.interpreter) = (instance, interpreter)
    }

    func view(from method: String, around content: (any View)? = nil, _ arguments: Argument...) -> DeclaredView {
        DeclaredView(instance: instance, interpreter: interpreter, content: content, method: (method, arguments))
    }
}

enum ModifierProtocol: SceneType {
    static let sceneName = "ViewModifier"
}
