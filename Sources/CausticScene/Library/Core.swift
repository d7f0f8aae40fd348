import CausticLanguage
import CausticSupport

extension NativeLibrary {
    /// Optionals, Booleans, and what Swift writes for a type that conforms to a protocol.
    static func core(_ key: String) -> Routine? {
        switch key {
        case "Optional.none": { _ in .nil }
        case "Optional.some(_:)", "Optional.init(_:)": { $0[0].wrapped }
        case "Optional.map(_:)":
            { call in Value(optional: try call.receiver.unwrapped.map { try call.callback(0)($0) }) }
        case "Optional.flatMap(_:)": { call in try call.receiver.unwrapped.map { try call.callback(0)($0) } ?? .nil }
        case "Bool.init()": { _ in .bool(false) }
        case "Bool.init(_:)": { call in try call[0].text.map { try call.give(Bool(String($0))) } ?? call[0] }
        case "Bool.toggle()":
            { call in
                call.receiver = .bool(try !call.receiver(as: Bool.self))
                return .void
            }
        case "min(_:_:_:)": { call in try call.extreme { try call.runtime.compare($0, .less, $1) } }
        case "max(_:_:_:)": { call in try call.extreme { try call.runtime.compare($0, .greaterOrEqual, $1) } }
        case "swap(_:_:)":
            { call in
                call.arguments.swapAt(0, 1)
                return .void
            }
        case "_type(of:declaredAs:)":
            { call in
                // Only an object, or a value behind a protocol, can have another type than the declared one.
                let declared = try call[1, RuntimeType.self]
                return .type(
                    declared.type.nominal == nil || declared.isClass ? call.runtime.type(of: call[0]) : declared)
            }
        case "fatalError(_:)": { throw CausticError("fatal error: \(try $0.runtime.describe($0.callback(0)()))") }
        case "print(_:separator:terminator:)": { try $0.print(quoting: false) }
        case "debugPrint(_:separator:terminator:)": { try $0.print(quoting: true) }
        case "#interpolation(_:)", "CustomStringConvertible.description":
            { .string(try $0.runtime.describe($0.arguments.first ?? $0.receiver)) }
        case "AnyHashable.init(_:)": { $0[0] }
        case "AnyHashable.base": { $0.receiver }
        case "ObjectIdentifier.init(_:)", "Identifiable.id":
            { call in
                let subject = call.arguments.first ?? call.receiver
                return switch subject {
                case .object(let object): .native(Fingerprint.other(object.identity))
                case .type(let type): .native(Fingerprint.other(type))
                default: throw CausticError("\(subject.summary) needs 'id' to conform to Identifiable")
                }
            }
        case "Hasher.init()": { _ in .native(SceneHasher()) }
        case "Hasher.combine(_:)":
            { call in
                try call.changeReceiver(as: SceneHasher.self) { hasher, call in
                    hasher.parts.append(try call[0, Fingerprint.self])
                    return .void
                }
            }
        case "Hasher.finalize()": { .int(Fingerprint.list(try $0.receiver(as: SceneHasher.self).parts).stableHash) }
        case "Hashable.hashValue": { .int(try $0.receiver(as: Fingerprint.self).stableHash) }
        case "Hashable.hash(into:)":
            { call in
                let part = try call.receiver(as: Fingerprint.self)
                try SceneHasher.modify(&call.arguments[0], in: call.runtime) { $0.parts.append(part) }
                return .void
            }
        case "CaseIterable.allCases": { .array(try $0.receiver(as: RuntimeType.self).allCases(in: $0.runtime)) }
        case "RawRepresentable.rawValue", "CodingKey.stringValue": { try $0.runtime.rawValue(of: $0.receiver) }
        case "RawRepresentable.init(rawValue:)":
            { Value(optional: try $0.receiver(as: RuntimeType.self).enumCase(rawValue: $0[0], in: $0.runtime)) }
        case "Error.localizedDescription": { .string(try $0.runtime.localizedDescription(of: $0.receiver)) }
        case "_areSame(_:_:)": { .bool($0.runtime.areSame($0[0], $0[1])) }
        case "_unsupported(_:)": { throw CausticError.unsupported(try $0[0, String.self]) }
        default: nil
        }
    }

    /// The standard operators go by the values of their operands, whichever protocol declares them.
    static func standardOperator(_ declaration: ValueDeclaration, operands: Int) -> Routine? {
        let name = declaration.name
        guard operands == 2 else {
            return unaryOperator(name, isPostfix: declaration.syntax.modifiers.contains(.postfix))
        }
        if let operation = Arithmetic(rawValue: name) { return { try $0.runtime.apply(operation, $0[0], $0[1]) } }
        if let comparison = Comparison(rawValue: name) {
            return { .bool(try $0.runtime.compare($0[0], comparison, $0[1])) }
        }
        if let operation = Arithmetic(assigning: name) {
            return { call in
                let operand = call[1]
                try call.runtime.update(&call.arguments[0], operation, operand)
                return .void
            }
        }
        return switch name {
        case "...", "..<": { try $0.runtime.range(from: $0[0], to: $0[1], isClosed: name == "...") }
        case "===", "!==": { .bool($0.runtime.areSame($0[0], $0[1]) == (name == "===")) }
        case "~=":
            { call in
                guard case .range(let range) = call[0], Interval(call[1], in: call.runtime) == nil else {
                    return .bool(try call.runtime.areEqual(call[0], call[1]))
                }
                return .bool(try range.contains(call[1], in: call.runtime))
            }
        default: nil
        }
    }

    private static func unaryOperator(_ name: String, isPostfix: Bool) -> Routine? {
        switch name {
        case "-": { try $0.runtime.negate($0[0]) }
        case "+": { $0[0] }
        case "~":
            { call in
                guard let (value, format) = try call[0].plain.integer() else {
                    throw call[0].mismatch(expecting: "Int")
                }
                return format.truncating(~value)
            }
        case "..." where isPostfix: { .range(Interval(lower: $0[0].plain, upper: nil, isClosed: false)) }
        case "...", "..<": { .range(Interval(lower: nil, upper: $0[0].plain, isClosed: name == "...")) }
        default: nil
        }
    }
}

extension Call {
    /// What a `print` costs beside its text, in steps.
    private static let printingCost = 1000

    fileprivate func print(quoting: Bool) throws -> Value {
        let items = try runtime.elements(of: self[0]).map { try runtime.describe($0, quoting: quoting) }
        let line = try runtime.join(items.map(Value.string), separator: self[1, String.self])
        try runtime.budget.spend(Self.printingCost + line.utf8.count)
        runtime.warn("\(runtime.program.checked.source.name) prints: \(line)")
        return .void
    }

    /// Of two arguments and a variadic rest.
    fileprivate func extreme(by replaces: (_ new: Value, _ old: Value) throws -> Bool) throws -> Value {
        let rest = try [self[1]] + runtime.elements(of: self[2])
        let found = try rest.reduce(self[0]) { try replaces($1, $0) ? $1 : $0 }.plain
        // Dynamic numbers may differ in type, and the wider one wins.
        let hasReal = (rest + [self[0]]).contains { if case .real = $0.plain { true } else { false } }
        return hasReal ? found.asReal.map(Value.real) ?? found : found
    }
}

extension Runtime {
    fileprivate func range(from start: Value, to end: Value, isClosed: Bool) throws -> Value {
        let (lower, upper) = try operands(start, end)
        guard try compare(lower, .lessOrEqual, upper) else {
            throw CausticError("a range cannot go from \(try describe(lower)) down to \(try describe(upper))")
        }
        return try holding([lower, upper]) { .range(Interval(lower: $0[0], upper: $0[1], isClosed: isClosed)) }
    }

    /// The name of a case that has no raw value stands in for one, as it does in a coding key.
    func rawValue(of value: Value) throws -> Value {
        if case .record(let record) = value, let index = record.caseIndex {
            return try record.type.rawValues(in: self).dropFirst(index).first ?? .string(record.type.cases[index].name)
        }
        guard case .native(let native as any RawRepresentable) = value, let raw = native.rawValue as? any SceneResult
        else {
            throw CausticError("\(value.summary) has no raw value")
        }
        return try raw.sceneValue(in: self)
    }

    fileprivate func localizedDescription(of error: Value) throws -> String {
        let type = type(of: error)
        if type.conforms(to: "LocalizedError"), let text = try get("errorDescription", of: error).text {
            return String(text)
        }
        let code = if case .record(let record) = error { record.caseIndex ?? 1 } else { 1 }
        return "The operation could not be completed. (\(type.name) error \(code).)"
    }
}

extension Interval {
    func contains(_ value: Value, in runtime: Runtime) throws -> Bool {
        try !value.isNull && lower.map { try runtime.compare($0, .lessOrEqual, value) } ?? true
            && upper.map { try runtime.compare(value, isClosed ? .lessOrEqual : .less, $0) } ?? true
    }
}

extension RuntimeType {
    fileprivate func allCases(in runtime: Runtime) throws -> [Value] {
        try runtime.budget.allocate(Storage.element, times: cases.count)
        guard !isDeclaredInCode else { return cases.indices.map { .record(Record(self, caseIndex: $0, fields: [])) } }
        // An interface lists the cases by name, and only the type itself knows their order.
        guard let first = cases.first,
            case .native(let sample as any CaseIterable) = try runtime.get(first.name, of: .type(self))
        else { return [] }
        func all<Enum: CaseIterable>(like _: Enum) -> [Value] {
            Enum.allCases.compactMap { ($0 as? any Native).map(Value.native) }
        }
        return all(like: sample)
    }
}

extension Fingerprint {
    /// Swift's own hashes change from run to run. This is FNV-1a.
    fileprivate var stableHash: Int {
        let parts: [Int] =
            switch self {
            case .int(let integer): [integer]
            case .real(let real): [Int(truncatingIfNeeded: real.bitPattern)]
            case .text(let text): text.utf8.map(Int.init)
            case .list(let parts): parts.map(\.stableHash)
            case .table(let entries): entries.map { Fingerprint.list([$0, $1]).stableHash }.sorted()
            case .other(let other):
                (other.base as? CustomKey).map { [$0.hash.stableHash] } ?? "\(other)".utf8.map(Int.init)
            }
        return parts.reduce(Int(truncatingIfNeeded: 0xcbf2_9ce4_8422_2325 as UInt64)) { ($0 ^ $1) &* 0x100_0000_01b3 }
    }
}
