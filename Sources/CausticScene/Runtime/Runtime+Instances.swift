import CausticLanguage
import CausticSupport
import CausticViews

// Making values, and using their members by name.
extension Runtime {
    /// Pays for a value that holds these.
    func holding(_ parts: [Value], _ make: ([Value]) -> Value) throws -> Value {
        try budget.allocate(holding: parts)
        return make(parts)
    }

    func instance(of type: RuntimeType, fields: [Value]) throws -> Value {
        guard type.isClass else { return try holding(fields) { .record(Record(type, fields: $0)) } }
        let object = try newObject(of: type)
        object.fields = fields
        return .object(object)
    }

    /// The `self` with which an initialiser starts. The receiver is a type, or an object that another initialiser has begun.
    func blankInstance(for receiver: Value, of owner: RuntimeType) throws -> Value {
        guard case .type(let given) = receiver else { return receiver }
        let type = given.type.nominal == nil ? owner : given
        guard type.isDeclaredInCode, !type.isEnum else { return .void }
        try type.checkConformances()
        if type.isClass { return .object(try newObject(of: type)) }
        return try instance(of: type, fields: type.fields.map { _ in .void })
    }

    /// Gives their first values to the fields that have none, but for those of the owner's superclasses.
    func setDefaults(of instance: inout Value, from owner: RuntimeType) throws {
        guard let fields = instance.declaredType?.fields else { return }
        for index in fields.indices.dropFirst(owner.superclass?.fields.count ?? 0)
        where try instance.field(index).isVoid {
            let value = try fields[index].initialValue(in: self)
            try instance.modifyField(index, in: self) { $0 = value }
        }
        // Any field but a number may come to hold another value.
        if !fields.allSatisfy({ program.type($0.type).isNumber }) { try budget.allocate(Budget.link) }
    }

    /// What is not known of it, such as the type of an array's elements, is dynamic.
    func type(of value: Value) -> RuntimeType {
        switch value {
        case .record(let record): record.type
        case .object(let object): object.type
        case .type(let type): program.type(.metatype(type.type))
        case .null: program.type(named: "Optional")
        case .implicit, .shared: program.type(.dynamic)
        case .function: program.type(.function([], .dynamic))
        case .tuple(let parts, let labels):
            program.type(
                .tuple(parts.indices.map { .init(label: $0 < labels.count ? labels[$0] : nil, type: .dynamic) }))
        default: program.type(named: value.typeName)
        }
    }

    func call(_ routine: Routine, changing receiver: inout Value, with arguments: [Value]) throws -> Value {
        var call = Call(receiver: receiver.take(), arguments: arguments, runtime: self)
        defer { receiver = call.receiver.take() }
        return try routine(&call)
    }

    /// A method of a value, or a static one of a type. The signature has its labels, as in `path(in:)`.
    @discardableResult
    func call(_ signature: String, on receiver: Value, _ arguments: Value...) throws -> Value {
        try call(signature, on: receiver, with: arguments)
    }

    private func call(_ signature: String, on receiver: Value, with arguments: [Value]) throws -> Value {
        var call = Call(receiver: receiver, arguments: arguments, runtime: self)
        return try method(signature, of: receiver)(&call)
    }

    func method(_ signature: String, of receiver: Value) throws -> Routine {
        guard let method = owner(of: receiver).method(signature) else {
            throw CausticError("\(receiver.summary) needs \(signature)")
        }
        return method
    }

    func get(_ name: String, of base: Value) throws -> Value {
        guard let property = owner(of: base).property(name) else {
            throw CausticError("\(base.summary) needs '\(name)'")
        }
        return try property.get(base, [], self)
    }

    func make(_ type: RuntimeType, _ signature: String, _ arguments: Value...) throws -> Value {
        try call(signature, on: .type(type), with: arguments)
    }

    /// An error of one of the library's types, which a scene can catch.
    func thrown(_ type: String, _ signature: String, _ arguments: Value...) throws -> ThrownError {
        ThrownError(value: try call(signature, on: .type(program.type(named: type)), with: arguments))
    }

    // MARK: Models

    /// Without a field, it is the whole object that is read.
    func noteRead(of model: Value, field: Int?) {
        guard case .object(let object) = model else { return }
        if object.sources[field] == nil {
            let name = field.map { "'\(object.type.fields[$0].name)' in \(object.type.name)" } ?? "a model"
            object.sources[field] = StateSource(named: name, on: context.tree)
        }
        object.sources[field]?.noteRead()
    }

    func noteChange(of model: Value, field: Int?) {
        if case .object(let object) = model { object.sources[field]?.noteChange() }
    }

    private func owner(of value: Value) -> RuntimeType {
        if case .type(let type) = value { type } else { type(of: value) }
    }

    private func newObject(of type: RuntimeType) throws -> Object {
        try budget.allocate(Budget.link + type.fields.count * Storage.element)
        objectCount += 1
        let object = Object(type, number: objectCount)
        try track(object)
        return object
    }
}
