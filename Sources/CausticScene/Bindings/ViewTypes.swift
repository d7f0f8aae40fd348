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
