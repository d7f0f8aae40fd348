import CausticViews

/// A value of a struct or an enum that is declared in code. Values share one until either of them changes.
final class Record {
    let type: RuntimeType
    let caseIndex: Int?
    /// For an enum, what its case holds.
    @exclusivity(unchecked) var fields: [Value]

    init(_ type: RuntimeType, caseIndex: Int? = nil, fields: [Value]) {
        self.type = type
        self.caseIndex = caseIndex
        self.fields = fields
    }
}

/// An instance of a class or an actor.
final class Object {
    /// Counted, since an address would differ from run to run.
    struct Identity: Hashable {
        let number: Int
    }

    let type: RuntimeType
    let identity: Identity
    @exclusivity(unchecked) var fields: [Value]
    /// What tells views of changes, by the index of a field. Under nil is that of the whole object.
    var sources: [Int?: StateSource] = [:]

    init(_ type: RuntimeType, number: Int) {
        self.type = type
        identity = Identity(number: number)
        fields = Array(repeating: .void, count: type.fields.count)
    }
}

/// A variable that outlives a call, or that several functions share.
final class Variable {
    @exclusivity(unchecked) var value: Value

    init(_ value: Value) { self.value = value }

    func modify(_ change: Change) throws {
        var lent = value.take()
        defer { value = lent }
        try change(&lent)
    }
}

/// A function as a value.
final class Closure {
    let run: Routine

    init(_ run: @escaping Routine) { self.run = run }
}

/// A key path.
final class PropertyPath {
    /// Two paths with one identity lead to the same place.
    let identity: Fingerprint
    let get: (Value) throws -> Value
    let modify: (inout Value, Change) throws -> Void

    init(
        identity: Fingerprint, get: @escaping (Value) throws -> Value,
        modify: @escaping (inout Value, Change) throws -> Void
    ) {
        self.identity = identity
        self.get = get
        self.modify = modify
    }
}

typealias Change = (inout Value) throws -> Void

extension Value {
    /// Changes a field of a struct or an object where it is.
    mutating func modifyField(_ index: Int, in runtime: Runtime, _ change: Change) throws {
        // A `switch` would hold on to the record, which would then never be unique.
        if case .record(var record) = self, index < record.fields.count {
            self = .void
            defer { self = .record(record) }
            if !isKnownUniquelyReferenced(&record) {
                try runtime.budget.allocate(holding: record.fields)
                record = Record(record.type, caseIndex: record.caseIndex, fields: record.fields)
            }
            return try change(&record.fields[index])
        }
        guard case .object(let object) = self, index < object.fields.count else {
            throw mismatch(expecting: "a value with properties")
        }
        // The change may use the object's other fields.
        var lent = object.fields[index].take()
        defer { object.fields[index] = lent }
        try change(&lent)
    }

    func field(_ index: Int) throws -> Value {
        switch self {
        case .record(let record) where index < record.fields.count: record.fields[index]
        case .object(let object) where index < object.fields.count: object.fields[index]
        default: throw mismatch(expecting: "a value with properties")
        }
    }

    /// Nil unless its type is declared in code.
    var declaredType: RuntimeType? {
        switch self {
        case .record(let record): record.type
        case .object(let object): object.type
        default: nil
        }
    }
}
