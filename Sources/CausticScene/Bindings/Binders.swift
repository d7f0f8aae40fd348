import CausticViews

// Each makes a `BuiltIn` from a signature and a closure, whose types say how the arguments are converted. An optional
// parameter may be left out. A last parameter of `Interpreter`, which the signature does not name, receives it.

/// A global function, an initialiser, or a static function or property.
func function<each Input: SceneArgument, Output: SceneResult>(
    _ signature: String, _ body: @escaping @Sendable (repeat each Input) throws -> Output
) -> BuiltIn {
    BuiltIn(signature, parameters: parameters(repeat (each Input).self), result: Output.sceneName) {
        _, arguments, interpreter in
        let reader = ArgumentReader(arguments, interpreter)
        return try interpreter.adopt(body(repeat reader.next((each Input).self)))
    }
}

/// The initialiser of a view that has no members of its own.
func view<each Input: SceneArgument>(
    _ signature: String, _ body: @escaping @Sendable (repeat each Input) throws -> any View
) -> BuiltIn {
    BuiltIn(signature, parameters: parameters(repeat (each Input).self), result: SomeView.sceneName) {
        _, arguments, interpreter in
        let reader = ArgumentReader(arguments, interpreter)
        return try interpreter.adopt(SomeView(body(repeat reader.next((each Input).self))))
    }
}

/// A method, or without brackets a property, of the closure's first parameter.
func member<Receiver: SceneArgument, each Input: SceneArgument, Output: SceneResult>(
    _ signature: String, _ body: @escaping @Sendable (Receiver, repeat each Input) throws -> Output
) -> BuiltIn {
    var member = BuiltIn(signature, owner: Receiver.sceneName, parameters: parameters(repeat (each Input).self)) {
        receiver, arguments, interpreter in
        let reader = ArgumentReader(arguments, interpreter)
        return try interpreter.adopt(
            body(reader.receiver(receiver, as: Receiver.self), repeat reader.next((each Input).self)))
    }
    member.mayBeNil = Output.mayBeNil
    return member
}

/// A method that gives nothing, and leaves its receiver as it is.
func command<Receiver: SceneArgument, each Input: SceneArgument>(
    _ signature: String, _ body: @escaping @Sendable (Receiver, repeat each Input) throws -> Void
) -> BuiltIn {
    BuiltIn(signature, owner: Receiver.sceneName, parameters: parameters(repeat (each Input).self)) {
        receiver, arguments, interpreter in
        let reader = ArgumentReader(arguments, interpreter)
        try body(reader.receiver(receiver, as: Receiver.self), repeat reader.next((each Input).self))
        return .void
    }
}

func modifier<each Input: SceneArgument>(
    _ signature: String, _ body: @escaping @Sendable (any View, repeat each Input) throws -> any View
) -> BuiltIn {
    BuiltIn(signature, owner: SomeView.sceneName, parameters: parameters(repeat (each Input).self)) {
        receiver, arguments, interpreter in
        let reader = ArgumentReader(arguments, interpreter)
        return try interpreter.adopt(
            SomeView(body(reader.receiver(receiver, as: SomeView.self).view, repeat reader.next((each Input).self))))
    }
}

/// A mutating method that gives nothing.
func mutator<Receiver: Bridged, each Input: SceneArgument>(
    _ signature: String, _ body: @escaping @Sendable (inout Receiver, repeat each Input) throws -> Void
) -> BuiltIn {
    var method = BuiltIn(signature, owner: Receiver.sceneName, parameters: parameters(repeat (each Input).self)) {
        receiver, arguments, interpreter in
        let reader = ArgumentReader(arguments, interpreter)
        try Receiver.modify(&receiver, in: interpreter) { try body(&$0, repeat reader.next((each Input).self)) }
        return .void
    }
    method.isMutating = true
    return method
}

/// A mutating method that also gives a value, such as what it takes out.
func yieldingMutator<Receiver: Bridged, each Input: SceneArgument>(
    _ signature: String, _ body: @escaping @Sendable (inout Receiver, repeat each Input) throws -> Value?
) -> BuiltIn {
    var method = BuiltIn(signature, owner: Receiver.sceneName, parameters: parameters(repeat (each Input).self)) {
        receiver, arguments, interpreter in
        let reader = ArgumentReader(arguments, interpreter)
        return try Receiver.modify(&receiver, in: interpreter) { try body(&$0, repeat reader.next((each Input).self)) }
            ?? .null
    }
    method.isMutating = true
    return method
}

func properties<Receiver: SceneArgument, Part: SceneResult>(
    _ paths: KeyValuePairs<String, any KeyPath<Receiver, Part> & Sendable>
) -> [BuiltIn] {
    paths.map { name, path in member(name) { (receiver: Receiver) in receiver[keyPath: path] } }
}

/// Properties that can be assigned to.
func fields<Receiver: Bridged, Part: Bridged>(
    _ paths: KeyValuePairs<String, any WritableKeyPath<Receiver, Part> & Sendable>
) -> [BuiltIn] {
    paths.map { name, path in
        var field = member(name) { (receiver: Receiver) in receiver[keyPath: path] }
        field.setter = { receiver, value, interpreter in
            try Receiver.modify(&receiver, in: interpreter) {
                $0[keyPath: path] = try interpreter.require(value, as: Part.self)
            }
        }
        return field
    }
}

func constants<Constant: SceneResult & Sendable>(of _: Constant.Type, _ values: KeyValuePairs<String, Constant>)
    -> [BuiltIn]
{
    values.map { name, value in BuiltIn("\(Constant.sceneName).\(name)") { _, _, _ in value.sceneValue } }
}

func cases<Constant: SceneResult & CaseIterable & Sendable>(of _: Constant.Type) -> [BuiltIn] {
    Constant.allCases.map { value in BuiltIn("\(Constant.sceneName).\(value)") { _, _, _ in value.sceneValue } }
}

/// Methods that give their receiver back, whatever their arguments.
func inert(on owner: String, _ names: String...) -> [BuiltIn] {
    names.map { name in
        var method = BuiltIn("\(name)()", owner: owner) { receiver, _, _ in receiver }
        method.ignoresArguments = true
        return method
    }
}

private func parameters<each Input: SceneArgument>(_ types: repeat (each Input).Type) -> [Parameter] {
    var parameters: [Parameter] = []
    for type in repeat each types { parameters.append(type.parameter) }
    return parameters
}
