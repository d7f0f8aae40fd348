import CausticSupport
import CausticViews

extension Runtime {
    func compare(_ left: Value, _ comparison: Comparison, _ right: Value) throws -> Bool {
        if let result = try comparison.holds(numbers: left, right) { return result }
        let (left, right) = try operands(left, right)
        if let result = try comparison.holds(numbers: left, right) { return result }
        if let first = left.text, let second = right.text {
            try budget.scan(min(first.utf8.count, second.utf8.count))
            return comparison.holds(first, second)
        }
        return switch comparison {
        case .equal: try areEqual(settled: left, right)
        case .unequal: try !areEqual(settled: left, right)
        case .less: try isLess(left, right)
        case .greater: try isLess(right, left)
        case .lessOrEqual: try !isLess(right, left)
        case .greaterOrEqual: try !isLess(left, right)
        }
    }

    func areEqual(_ left: Value, _ right: Value) throws -> Bool { try compare(left, .equal, right) }

    func areEqual(_ left: some Collection<Value>, _ right: some Collection<Value>) throws -> Bool {
        try left.count == right.count && zip(left, right).allSatisfy { a, b in try descending { try areEqual(a, b) } }
    }

    /// Whether one value can stand for the other in a view. It runs none of the scene's code.
    func areSame(_ left: Value, _ right: Value) -> Bool {
        func all(_ left: [Value], _ right: [Value]) -> Bool {
            left.count == right.count
                && (Storage(left[...]).address == Storage(right[...]).address || zip(left, right).allSatisfy(areSame))
        }
        let answer = try? descending {
            switch (left, right) {
            case (.void, .void): true
            case (.null(let a), .null(let b)), (.int(let a), .int(let b)): a == b
            case (.bool(let a), .bool(let b)): a == b
            case (.sized(let a), .sized(let b)): a == b
            case (.real(let a), .real(let b)): a.bitPattern == b.bitPattern
            case (.float(let a), .float(let b)): a.bitPattern == b.bitPattern
            case (.number(let a), .number(let b)): a.real == b.real
            case (.string(let a), .string(let b)), (.datum(let a, _), .datum(let b, _)): a == b
            case (.substring(let a), .substring(let b)): a.startIndex == b.startIndex && a == b
            case (.array(let a), .array(let b)), (.tuple(let a, _), .tuple(let b, _)): all(a, b)
            case (.slice(let a), .slice(let b)): a.startIndex == b.startIndex && all(Array(a), Array(b))
            case (.dictionary(let a), .dictionary(let b)), (.set(let a), .set(let b)):
                all(a.entries.map(\.key), b.entries.map(\.key)) && all(a.entries.map(\.value), b.entries.map(\.value))
            case (.range(let a), .range(let b)): all(a.parts, b.parts)
            case (.record(let a), .record(let b)):
                a.type === b.type && a.caseIndex == b.caseIndex && all(a.fields, b.fields)
            case (.object(let a), .object(let b)): a === b
            case (.function(let a), .function(let b)): a === b
            case (.keyPath(let a), .keyPath(let b)): a.identity == b.identity
            case (.type(let a), .type(let b)): a === b
            case (.native(let a), .native(let b)): a.isSame(as: b)
            default: false
            }
        }
        return answer == true
    }

    func fingerprint(of value: Value) throws -> Fingerprint {
        switch value {
        case .int(let integer): return .int(integer)
        case .number(let number): return .int(try number.integer())
        case .sized(let integer): return .int(Int(truncatingIfNeeded: integer.value))
        case .real, .float: return value.asReal.map { Int(exactly: $0).map(Fingerprint.int) ?? .real($0) } ?? .list([])
        case .bool(let flag): return .other(flag)
        case .void: return .list([])
        case .null(let wrappings): return .list([.other(false), .int(wrappings)])
        case .string(let text), .datum(let text, _):
            try budget.scan(text.utf8.count)
            return .text(text)
        case .substring(let text): return try fingerprint(of: .string(String(text)))
        case .keyPath(let path): return path.identity
        case .type(let type): return .other(type)
        case .implicit(let member): return .text(member.name)
        case .native(let native): if let hashable = native.asHashable { return .other(hashable) }
        case .array(let parts), .tuple(let parts, _): return try fingerprint(ofParts: parts)
        case .slice(let parts): return try fingerprint(ofParts: Array(parts))
        case .range(let range): return try fingerprint(ofParts: range.parts)
        case .dictionary(let table), .set(let table):
            let pairs = try descending {
                try table.entries.map { try (fingerprint(of: $0.key), fingerprint(of: $0.value)) }
            }
            return .table(Dictionary(pairs) { $1 })
        case .record, .object: return try fingerprint(ofInstance: value)
        case .function, .view, .shared: break
        }
        throw CausticError("\(value.summary) is not Hashable")
    }

    private func fingerprint(ofParts parts: [Value]) throws -> Fingerprint {
        try descending { .list(try parts.map(fingerprint(of:))) }
    }

    private func fingerprint(ofInstance value: Value) throws -> Fingerprint {
        let type = type(of: value)
        func comparing(by hash: Fingerprint) -> Fingerprint {
            .other(CustomKey(hash: hash, value: EquatableValue(value, in: self)))
        }
        if let hash = type.method("hash(into:)", isOwn: true) {
            var call = Call(receiver: value, arguments: [.native(SceneHasher())], runtime: self)
            _ = try hash(&call)
            return comparing(by: .list(try call[0, SceneHasher.self].parts))
        }
        if case .object(let object) = value { return .other(object.identity) }
        guard case .record(let record) = value else { throw CausticError("\(value.summary) is not Hashable") }
        let kind: [Fingerprint] = [.text(type.name), .int(record.caseIndex ?? 0)]
        // A type's own `==` may ignore any of its fields.
        return type.equality == nil
            ? .list(kind + [try fingerprint(ofParts: record.fields)]) : comparing(by: .list(kind))
    }

    private func areEqual(settled left: Value, _ right: Value) throws -> Bool {
        switch (left, right) {
        case (.null(let a), .null(let b)): return a == b
        case (.null, _), (_, .null): return false
        case (.void, .void): return true
        case (.bool(let a), .bool(let b)): return a == b
        case (.array(let a), .array(let b)), (.tuple(let a, _), .tuple(let b, _)): return try areEqual(a, b)
        case (.array, .slice), (.slice, .array), (.slice, .slice):
            return try areEqual(elements(of: left), elements(of: right))
        case (.range(let a), .range(let b)): return try areEqual(a.parts, b.parts)
        case (.dictionary(let a), .dictionary(let b)), (.set(let a), .set(let b)):
            return try a.count == b.count
                && a.entries.allSatisfy { key, value in
                    try b[fingerprint(of: key)].map { try areEqual([$0.value], [value]) } == true
                }
        case (.keyPath, .keyPath), (.type, .type): return areSame(left, right)
        case (.native(let a), .native(let b)): if let result = a.isEqual(to: b) { return result }
        default: break
        }
        if let type = left.declaredType, right.declaredType?.type.nominal === type.type.nominal || type.isClass {
            if let equality = type.equality { return try test(equality, of: type, left, right) }
            if case .record(let a) = left, case .record(let b) = right {
                return try a.caseIndex == b.caseIndex && areEqual(a.fields, b.fields)
            }
            return areSame(left, right)
        }
        // An `AnyHashable` may hold anything.
        guard left.typeName == right.typeName else { return false }
        return try require(apply(declared: "==", to: [left, right]), as: Bool.self)
    }

    private func isLess(_ left: Value, _ right: Value) throws -> Bool {
        func isLess(_ left: [Value], _ right: [Value]) throws -> Bool {
            guard let (a, b) = try zip(left, right).first(where: { try !areEqual([$0], [$1]) }) else { return false }
            return try descending { try compare(a, .less, b) }
        }
        if let type = left.declaredType, let ordering = type.ordering {
            return try test(ordering, of: type, left, right)
        }
        switch (left, right) {
        case (.tuple(let a, _), .tuple(let b, _)): return try isLess(a, b)
        case (.record(let a), .record(let b)) where a.type.isEnum && a.type === b.type:
            return a.caseIndex == b.caseIndex ? try isLess(a.fields, b.fields) : a.caseIndex ?? 0 < b.caseIndex ?? 0
        case (.native(let a), .native(let b)): if let result = a.isLess(than: b) { return result }
        default: break
        }
        return try require(apply(declared: "<", to: [left, right]), as: Bool.self)
    }

    private func test(_ routine: Routine, of type: RuntimeType, _ left: Value, _ right: Value) throws -> Bool {
        var call = Call(receiver: .type(type), arguments: [left, right], runtime: self)
        return try require(routine(&call), as: Bool.self)
    }
}

/// It keeps all that it is given, so that its result is the same on every run.
struct SceneHasher: Native {
    static let typeName = "Hasher"

    var parts: [Fingerprint] = []
}

/// A value whose type has its own `==` or `hash(into:)`.
struct CustomKey: Hashable {
    let hash: Fingerprint
    let value: EquatableValue

    func hash(into hasher: inout Hasher) { hasher.combine(hash) }
}

extension Interval {
    fileprivate var parts: [Value] { [lower ?? .nil, upper ?? .nil, .bool(isClosed)] }
}
