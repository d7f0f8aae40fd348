import CausticSupport

extension NativeLibrary {
    /// Dictionaries and sets. The prelude builds the rest on these.
    static func tables(_ key: String) -> Routine? {
        switch key {
        case "Dictionary.init()": { _ in .dictionary(Table()) }
        case "Dictionary.keys": { try $0.give($0.table.entries.map(\.key) as [Value]) }
        case "Dictionary.values": { try $0.give($0.table.entries.map(\.value) as [Value]) }
        case "Dictionary.subscript(_:)": { Value(optional: try $0.table[$0[0, Fingerprint.self]]?.value) }
        case "Dictionary.subscript(_:default:)": { try $0.table[$0[0, Fingerprint.self]]?.value ?? $0.callback(1)() }
        case "Dictionary.subscript(_:)=": { try $0.setEntry(to: $0[1].unwrapped) }
        case "Dictionary.subscript(_:default:)=": { try $0.setEntry(to: $0[2]) }
        case "Set.init()": { _ in .set(Table()) }
        case "Set.init(_:)": { .set(try $0.runtime.set(of: $0.runtime.elements(of: $0[0]))) }
        case "Set.insert(_:)":
            { call in
                let old = try call.table[call[0, Fingerprint.self]]?.key
                if old == nil { _ = try call.setEntry(to: .void) }
                return .tuple([.bool(old == nil), old ?? call[0]], labels: ["inserted", "memberAfterInsert"])
            }
        case "Set.remove(_:)":
            { call in
                let old = try call.table[call[0, Fingerprint.self]]?.key
                _ = try call.setEntry(to: nil)
                return Value(optional: old)
            }
        default: nil
        }
    }
}

extension Runtime {
    /// Changes a dictionary's value where it is. The indices are the key, and perhaps a default. Without that, the change is to an optional.
    func modifyEntry(of dictionary: inout Value, at indices: [Value], _ change: Change) throws {
        let fingerprint = try fingerprint(of: indices[0])
        let before = Storage(of: dictionary)
        guard case .dictionary(var table) = dictionary else { throw dictionary.mismatch(expecting: "a dictionary") }
        dictionary = .void
        do {
            defer { dictionary = .dictionary(table) }
            if indices.count == 1 {
                try modifyOptionalEntry(of: &table, for: indices[0], fingerprint, change)
            } else if try !table.modify(fingerprint, change) {
                var value = try require(indices[1], as: Callback.self)()
                try change(&value)
                table.set(value, for: indices[0], fingerprint)
            }
        }
        try budget.pay(forChangeFrom: before, to: Storage(of: dictionary))
        if before.size == 0 { try budget.allocate(Budget.link) }
    }

    private func modifyOptionalEntry(
        of table: inout Table, for key: Value, _ fingerprint: Fingerprint, _ change: Change
    ) throws {
        var optional = Value.nil
        _ = try table.modify(fingerprint) { optional = $0.take().wrapped }
        defer {
            if let value = optional.unwrapped {
                table.set(value, for: key, fingerprint)
            } else {
                table.remove(fingerprint)
            }
        }
        try change(&optional)
    }
}

extension Call {
    fileprivate var table: Table {
        get throws {
            guard let table = receiver.table else { throw receiver.mismatch(expecting: "a dictionary or a set") }
            return table
        }
    }

    /// The key is the first argument. Nil removes it.
    fileprivate mutating func setEntry(to value: Value?) throws -> Value {
        let fingerprint = try self[0, Fingerprint.self]
        let before = Storage(of: receiver)
        let isSet = if case .set = receiver { true } else { false }
        var changed = try table
        receiver = .void
        if let value { changed.set(value, for: self[0], fingerprint) } else { changed.remove(fingerprint) }
        receiver = isSet ? .set(changed) : .dictionary(changed)
        try runtime.budget.pay(forChangeFrom: before, to: Storage(of: receiver), storing: value ?? .void)
        if before.size == 0 { try runtime.budget.allocate(Budget.link) }
        return .void
    }
}
