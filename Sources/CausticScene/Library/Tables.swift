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
        try runtime.budget.pay(forChangeFrom: before, to: Storage(of: receiver))
        if before.size == 0 { try runtime.budget.allocate(Budget.link) }
        return .void
    }
}
