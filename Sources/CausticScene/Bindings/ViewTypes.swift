import CausticViews

/// Any view, as an argument or a result. Nil is an empty one.
struct SomeView: Bridged, PrimitiveView {
    static let sceneName = "View"

    let view: any View
    var sceneValue: Value { .view(view) }

    init(_ view: any View) { self.view = view }

    init?(_ value: Value, in interpreter: Interpreter) {
        switch value {
        case .view(let view): self.view = view
        case .null: view = EmptyView()
        case .native(let native):
            guard let view = native.asView else { return nil }
            self.view = view
        case .instance(let instance) where instance.type.isView:
            view =
                if let shape = SceneShape(value, in: interpreter) { shape } else {
                    DeclaredView(instance: instance, interpreter: interpreter)
                }
        default: return nil
        }
    }

    func expand(into nodes: inout [Node], in context: Context) { context.expand(self.view, into: &nodes) }
}

/// What a view builder makes. As an argument, it is a closure that is run at once.
struct ViewBlock: SceneArgument, PrimitiveView {
    struct Child {
        /// What the view is known by, from one picture to the next.
        let key: Int
        let site: Int?
        let view: any View
    }

    static let sceneName = "a closure"
    static let parameter = Parameter(takesClosure: true)

    let children: [Child]

    init(children: [Child]) { self.children = children }

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard value.isCallable else { return nil }
        try self.init(building: value, with: [], in: interpreter)
    }

    init(building function: Value, with values: [Value], in interpreter: Interpreter) throws {
        let view = try interpreter.require(interpreter.call(function.asViewBuilder, with: values), as: SomeView.self)
            .view
        self = view as? ViewBlock ?? ViewBlock(children: [Child(key: 0, site: nil, view: view)])
    }

    func expand(into nodes: inout [Node], in context: Context) {
        for child in children {
            var inner = context.at(.position(child.key))
            inner.site = child.site ?? context.site
            inner.expand(child.view, into: &nodes)
        }
    }
}

/// A view, a modifier or a label style that the scene declares. Its body is run once its environment is known.
struct DeclaredView: PrimitiveView {
    let instance: Instance
    let interpreter: Interpreter
    /// For a body that is a function.
    var method: (name: String, argument: Argument)?

    func expand(into nodes: inout [Node], in context: Context) {
        var instance = instance
        for (index, field) in instance.type.fields.enumerated() {
            if case .environment = field.storage { instance.fields[index] = .native(context.environment) }
        }
        let body = interpreter.attempt(at: instance.type.syntax.offset) {
            let body =
                try method.map { try interpreter.call($0.name, of: .instance(instance), with: [$0.argument]) }
                ?? interpreter.member("body", of: .instance(instance))
            return try interpreter.require(body, as: SomeView.self).view
        }
        if let body { context.at(.type(ObjectIdentifier(instance.type))).expand(body, into: &nodes) }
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

    func view(from method: String, _ label: String, _ value: Value) -> DeclaredView {
        DeclaredView(
            instance: instance, interpreter: interpreter, method: (method, Argument(label: label, value: value)))
    }
}
