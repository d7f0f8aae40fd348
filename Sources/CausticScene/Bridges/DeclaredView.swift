import CausticSupport
import CausticViews

/// A view, a modifier or a style that a scene declares. Its body is run once its place is known.
struct DeclaredView: PrimitiveView {
    private let owner: Value
    private let runtime: Runtime
    /// For a modifier or a transition, the view that it is applied to.
    private let content: (any View)?
    /// For a body that is a method. The content comes before the arguments.
    private let method: String?
    private let arguments: [Value]

    init(
        _ owner: Value, in runtime: Runtime, method: String? = nil, around content: (any View)? = nil,
        with arguments: [Value] = []
    ) {
        self.owner = owner
        self.runtime = runtime
        self.method = method
        self.content = content
        self.arguments = arguments
    }

    init(modifier: Value, around content: any View, in runtime: Runtime) {
        self.init(modifier, in: runtime, method: "body(content:)", around: content)
    }

    func expand(into children: inout [Child], in context: Context) {
        let type = runtime.type(of: owner)
        var context = context.at(bodyOf: ObjectIdentifier(type)) { [name = type.name] in name }
        let placeholder = content.map { ContentPlaceholder(for: $0, in: context) }
        guard let (shown, hasChanged) = runtime.attempt(on: owner, { try runtime.prepare(owner, in: &context) }) else {
            return
        }
        let mayBeKept = !hasChanged && arguments.isEmpty
        let body = context.evaluate(shown) { [isFresh = context.isFresh] in
            mayBeKept && (!isFresh || runtime.areSame($0, shown))
        } _: {
            runtime.attempt(on: owner) { try self.body(of: shown, around: placeholder) }
        }
        if let body { context.expand(body, at: .content, into: &children) }
    }

    private func body(of owner: Value, around content: ContentPlaceholder?) throws -> any View {
        if let content, runtime.type(of: owner).conforms(to: "GeometryEffect") {
            return content.projected { [runtime] in
                runtime.answer("effectValue(size:)", of: owner, .native($0)) ?? ProjectionTransform()
            }
        }
        guard let method else { return try runtime.require(runtime.get("body", of: owner), as: SomeView.self).base }
        var call = Call(receiver: owner, arguments: (content.map { [.view($0)] } ?? []) + arguments, runtime: runtime)
        return try runtime.require(runtime.ownMethod(method, of: owner)(&call), as: SomeView.self).base
    }
}

extension Runtime {
    /// An error with no place of its own is given that of the value's type.
    func attempt<Result>(on value: Value, _ body: () throws -> Result) -> Result? {
        attempt(at: value.declaredType?.type.nominal?.declaration.span, body)
    }

    /// One that is written in the scene's language. The library's own would only come back to the bridge that asks.
    func ownMethod(_ signature: String, of value: Value) throws -> Routine {
        guard let method = type(of: value).method(signature, isOwn: true) else {
            throw CausticError("\(value.summary) needs a function \(signature)")
        }
        return method
    }

    /// What such a method gives to the views. Nil after a failure.
    func answer<Result: SceneArgument>(_ signature: String, of owner: Value, _ arguments: Value...) -> Result? {
        attempt(on: owner) {
            var call = Call(receiver: owner, arguments: arguments, runtime: self)
            return try require(ownMethod(signature, of: owner)(&call), as: Result.self)
        }
    }

    /// A view, a modifier, a shape or a layout with its data on its way, and its dynamic properties tied to its place.
    func prepare(_ value: Value, in context: inout Context) throws -> (shown: Value, hasChanged: Bool) {
        var shown = value
        let hasChanged = try connectFields(of: &shown, in: context)
        let type = type(of: value)
        if type.conforms(to: "Animatable"), let property = type.property("animatableData", isOwn: true) {
            let data = try property.get(shown, [], self)
            if let moving = context.animated(data: try vector(of: data)) {
                try property.set(&shown, [], self.value(like: data, from: moving), self)
            }
        }
        return (shown, hasChanged)
    }

    /// True if a body that reads the property has to run again, though it has read nothing that says so.
    func connect(_ property: inout Value, named name: String, in context: Context) throws -> Bool {
        switch property {
        case .native(let state as SceneState):
            property = .native(try state.connected(named: name, in: context, self))
            return false
        case .native(var reader as EnvironmentReader):
            defer { property = .native(reader) }
            return try reader.connect(named: name, in: context, self)
        case .native(is Namespace):
            property = .native(Namespace.ID(in: context))
            return false
        case .record(let record):
            let hasChanged = try descending { try connectFields(of: &property, in: context, named: name) }
            guard let update = record.type.method("update()", isOwn: true) else { return hasChanged }
            // What the update reads brings the view here again.
            var context = context
            _ = try context.track {
                Result { try call(update, changing: &property, with: []) }
            }.get()
            return true
        default: return false
        }
    }

    private func connectFields(of owner: inout Value, in context: Context, named name: String? = nil) throws
        -> Bool
    {
        guard let type = owner.declaredType else { return false }
        var hasChanged = false
        for index in type.dynamicFields {
            try owner.modifyField(index, in: self) {
                hasChanged =
                    try connect(&$0, named: name ?? type.fields[index].name, in: context.at(.field(index)))
                    || hasChanged
            }
        }
        return hasChanged
    }
}
