import CausticSupport

/// What runs for a function, a method or an accessor.
typealias Routine = (inout Call) throws -> Value

/// One call. A routine leaves the last values of a mutating receiver and of `inout` arguments in it.
struct Call {
    /// For a static member or an initialiser, the type.
    var receiver = Value.void
    /// One for each parameter. A setter's new value comes last.
    var arguments: [Value]
    let runtime: Runtime

    subscript(index: Int) -> Value { arguments[index] }

    subscript<Wanted: SceneArgument>(index: Int, type: Wanted.Type) -> Wanted {
        get throws { try runtime.require(arguments[index], as: type) }
    }

    func receiver<Wanted: SceneArgument>(as type: Wanted.Type) throws -> Wanted {
        try runtime.require(receiver, as: type)
    }

    func callback(_ index: Int) throws -> Callback { try self[index, Callback.self] }

    /// Hands a result of the library's to the scene, and pays for it.
    func give(_ result: some SceneResult) throws -> Value { try runtime.adopt(result) }
    func give(_ result: Void) throws -> Value { try runtime.adopt(Value.void) }

    /// Changes the receiver where it is. The closure is given the call too, for its arguments.
    mutating func changeReceiver<Receiver: Bridged>(
        as type: Receiver.Type, _ change: (inout Receiver, Call) throws -> Value
    ) throws
        -> Value
    {
        var subject = receiver.take()
        defer { receiver = subject }
        return try Receiver.modify(&subject, in: runtime) { try change(&$0, self) }
    }
}

extension Value {
    /// Calls a closure, or follows a key path.
    func invoke(_ call: inout Call) throws -> Value {
        switch self {
        case .function(let closure): try closure.run(&call)
        case .keyPath(let path) where call.arguments.count == 1: try path.get(call[0])
        default: throw mismatch(expecting: "a closure")
        }
    }
}

/// A closure or a key path that the library calls.
struct Callback: SceneArgument {
    static let typeName = "a closure"

    let function: Value
    let runtime: Runtime

    init?(_ value: Value, in runtime: Runtime) {
        switch value {
        case .function, .keyPath: function = value
        default: return nil
        }
        self.runtime = runtime
    }

    @discardableResult
    func callAsFunction(_ arguments: Value...) throws -> Value { try call(with: arguments) }

    func call(with arguments: [Value]) throws -> Value {
        var call = Call(arguments: arguments, runtime: runtime)
        return try function.invoke(&call)
    }

    func test(_ arguments: Value...) throws -> Bool { try runtime.require(call(with: arguments), as: Bool.self) }

    /// Its first parameter is `inout`.
    func update(_ subject: inout Value, _ others: [Value] = []) throws {
        var call = Call(arguments: [subject.take()] + others, runtime: runtime)
        defer { subject = call.arguments.first ?? .void }
        _ = try function.invoke(&call)
    }

    func update<Subject: Bridged>(_ subject: inout Subject, with others: [any SceneResult]) throws {
        var value = try subject.sceneValue(in: runtime)
        try update(&value, others.map { try $0.sceneValue(in: runtime) })
        subject = try runtime.require(value, as: Subject.self)
    }

    // The views make these calls where nothing can be thrown. A failure waits in the rendering.

    func perform(_ arguments: any SceneResult...) {
        runtime.attempt { try call(with: arguments.map { try $0.sceneValue(in: runtime) }) }
    }

    func perform(changing subject: inout some Bridged, _ others: any SceneResult...) {
        runtime.attempt { try update(&subject, with: others) }
    }

    func result<Result: CallbackResult>(_ arguments: any SceneResult..., as type: Result.Type) -> Result {
        let result = runtime.attempt {
            try runtime.require(call(with: arguments.map { try $0.sceneValue(in: runtime) }), as: type)
        }
        return result ?? .standIn(in: runtime)
    }
}
