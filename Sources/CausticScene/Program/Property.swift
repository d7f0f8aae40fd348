import CausticSupport

/// How a property or a subscript is read and changed. A property has no indices.
final class Property {
    typealias Getter = (_ base: Value, _ indices: [Value], Runtime) throws -> Value
    typealias Setter = (_ base: inout Value, _ indices: [Value], _ new: Value, Runtime) throws -> Void
    typealias Modifier = (_ base: inout Value, _ indices: [Value], Runtime, Change) throws -> Void

    let get: Getter
    let set: Setter
    let modify: Modifier
    /// For a getter that may change its base, as a lazy property's does.
    var getChanging: (inout Value, [Value], Runtime) throws -> Value
    /// Set if reading it is no more than reading the field with this index.
    var plainField: Int?

    /// Without a setter, a change reaches only what the value refers to.
    init(get: @escaping Getter, set: Setter? = nil, modify: Modifier? = nil) {
        let write =
            set
            ?? modify.map { modify in
                { base, indices, new, runtime in try modify(&base, indices, runtime) { $0 = new } }
            }
        self.get = get
        self.set = write ?? { _, _, _, _ in }
        self.modify =
            modify ?? { base, indices, runtime, change in
                var value = try get(base, indices, runtime)
                do {
                    try change(&value)
                } catch let error as ThrownError {
                    try write?(&base, indices, value, runtime)
                    throw error
                }
                try write?(&base, indices, value, runtime)
            }
        getChanging = { try get($0, $1, $2) }
    }

    convenience init(getter: @escaping Routine, setter: Routine?) {
        self.init(
            get: { base, indices, runtime in
                var call = Call(receiver: base, arguments: indices, runtime: runtime)
                return try getter(&call)
            },
            set: setter.map { setter in
                { base, indices, new, runtime in _ = try runtime.call(setter, changing: &base, with: indices + [new]) }
            })
        getChanging = { try $2.call(getter, changing: &$0, with: $1) }
    }
}
