import CausticSupport
import CausticViews

extension Interpreter {
    func element(of base: Value, at arguments: [Argument]) throws -> Value {
        if arguments.count == 1, arguments[0].label == "keyPath" { return try call(arguments[0].value, with: [base]) }
        switch base.isOpen ? try conform(base, to: .named("String")) : base {
        case .array(let elements) where arguments.isOneIndex:
            guard case .range(let range) = arguments[0].value else {
                return elements[try index(arguments[0], count: elements.count)]
            }
            let bounds = try bounds(of: range, count: elements.count)
            try budget.allocate(Storage.element, times: bounds.count)
            return .array(Array(elements[bounds]))
        case .string where arguments.isOneIndex:
            let part = try element(of: .array(elements(of: base)), at: arguments)
            return try part.kinds.contains("Array")
                ? instantiate("String", with: [Argument(value: part)], at: nil) : part
        case .dictionary(let table) where arguments.isOneIndex || arguments.hasDefault:
            return try table[fingerprint(of: key(arguments[0].value, in: table))] ?? fallback(arguments, in: table)
        case .native(let binding as SceneBinding):
            return try adopt(
                binding.appending(.index(arguments), known: try? arguments.map { try fingerprint(of: $0.value) }))
        default: return try call("subscript", of: base, with: arguments)
        }
    }

    /// Changes an element or a field where it is. False if the step leads to something that is computed.
    ///
    /// A part that is being replaced keeps its type.
    func changeStoredPart(
        _ step: Place.Step, of owner: inout Value, replacing: Bool, _ change: (inout Value) throws -> Void
    ) throws -> Bool {
        func keepingType(_ part: inout Value) throws {
            let type = replacing ? try type(of: part) : .any
            try change(&part)
            if replacing { part = try cast(part, to: type) ?? part }
        }
        // A `switch` would keep the owner alive, so that each change copied it.
        if var instance = owner.take(\.instance) {
            defer { owner = .instance(instance) }
            guard case .member(let name) = step, let index = instance.type.fieldIndex(name) else { return false }
            try budget.scan(instance.fields.count)
            try change(&instance.fields[index])
            if !instance.fields[index].isVoid {
                let (value, field) = (instance.fields[index], instance.type.fields[index])
                instance.fields[index] = try storing(value, in: field) ?? conform(value, to: type(of: field))
            }
        } else if var tuple = owner.take(\.tuple) {
            defer { owner = .tuple(tuple.parts, labels: tuple.labels) }
            guard case .member(let name) = step, let index = tupleIndex(name, labels: tuple.labels) else {
                return false
            }
            try keepingType(&tuple.parts[index])
        } else if var elements = owner.take(\.elements) {
            defer { owner = .array(elements) }
            guard case .index(let arguments) = step, arguments.isOneIndex, !arguments[0].value.kinds.contains("Range")
            else { return false }
            try keepingType(&elements[try index(arguments[0], count: elements.count)])
        } else if var table = owner.take(\.table) {
            defer { owner = .dictionary(table) }
            let arguments: [Argument] =
                switch step {
                case .index(let arguments): arguments
                case .member(let name): table.isRecord ? [Argument(value: .string(name))] : []
                }
            guard arguments.isOneIndex || arguments.hasDefault else { return false }
            try changeEntry(at: arguments, of: &table, change)
        } else {
            return false
        }
        return true
    }

    func index(_ argument: Argument, count: Int) throws -> Int {
        let index = try at(argument.offset) { try require(argument.value, as: Int.self) }
        return try checked(index, count: count)
    }

    func checked(_ index: Int, count: Int) throws -> Int {
        guard (0..<count).contains(index) else {
            throw CausticError(
                "the index \(index) is out of range: there \(count == 1 ? "is 1 element" : "are \(count) elements")")
        }
        return index
    }

    func table(of pairs: some Sequence<(Value, Value)>) throws -> Table {
        var table = Table()
        for (key, value) in pairs { table.set(value, for: key, try fingerprint(of: key)) }
        return table
    }

    /// Of the type of those that are there.
    func key(_ key: Value, in table: Table) throws -> Value {
        try cast(key, to: table.entries.first.map { try type(of: $0.key) } ?? .any) ?? key
    }

    private func changeEntry(at arguments: [Argument], of table: inout Table, _ change: (inout Value) throws -> Void)
        throws
    {
        let key = try settled(key(arguments[0].value, in: table))
        let (fingerprint, model) = (
            try fingerprint(of: key), try table.entries.first.map { try type(of: $0.value) } ?? .any
        )
        var value = try table[fingerprint] ?? fallback(arguments, in: table)
        table.set(.void, for: key, fingerprint)
        try change(&value)
        guard value.isNull else {
            return table.set(try cast(value, to: model)?.lasting ?? value, for: key, fingerprint)
        }
        try budget.spend(table.entries.count)
        table.remove(fingerprint)
    }

    private func fallback(_ arguments: [Argument], in table: Table) throws -> Value {
        guard arguments.hasDefault else { return .null }
        return try cast(arguments[1].value, to: table.entries.first.map { try type(of: $0.value) } ?? .any)?.lasting
            ?? arguments[1].value
    }

    private func bounds(of range: Interval, count: Int) throws -> Range<Int> {
        let lower = try range.lower.map { try require($0, as: Int.self) } ?? 0
        let upper =
            try range.upper.map { try Operator.add.applied(to: require($0, as: Int.self), range.isClosed ? 1 : 0) }
            ?? count
        guard 0 <= lower, lower <= upper, upper <= count else {
            throw CausticError("the range \(lower)..<\(upper) is out of range: there are \(count) elements")
        }
        return lower..<upper
    }
}

extension [Argument] {
    fileprivate var isOneIndex: Bool { count == 1 && self[0].label == nil }
    fileprivate var hasDefault: Bool { count == 2 && self[0].label == nil && self[1].label == "default" }
}

extension Value {
    fileprivate var instance: Instance? { if case .instance(let instance) = self { instance } else { nil } }
    fileprivate var tuple: (parts: [Value], labels: [String?])? {
        if case .tuple(let parts, let labels) = self { (parts, labels) } else { nil }
    }
    fileprivate var elements: [Value]? { if case .array(let elements) = self { elements } else { nil } }
    fileprivate var table: Table? { if case .dictionary(let table) = self { table } else { nil } }

    /// Moves the contents out, if it has such.
    @inline(never)
    fileprivate mutating func take<Contents>(_ contents: (Value) -> Contents?) -> Contents? {
        guard let taken = contents(self) else { return nil }
        self = .void
        return taken
    }
}
