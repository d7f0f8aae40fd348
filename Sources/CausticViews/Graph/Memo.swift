/// Values that last for as long as each pass uses them.
package struct Memo {
    private var previous: [AnyHashable: Any] = [:]
    private var current: [AnyHashable: Any] = [:]

    /// What the next pass starts with.
    var successor: Memo { Memo(previous: current) }

    mutating func keep(_ value: Any, for key: some Hashable) {
        current[key] = value
    }

    /// What the last pass left. Only the first to ask gets it.
    mutating func take<Value>(_ key: some Hashable) -> Value? {
        previous.removeValue(forKey: key).flatMap { $0 as? Value }
    }

    /// What this pass or the last left, which then lasts into the next.
    mutating func renew<Value>(_ key: some Hashable) -> Value? {
        let key = AnyHashable(key)
        if let value = current[key] { return value as? Value }
        guard let value = previous.removeValue(forKey: key) else { return nil }
        current[key] = value
        return value as? Value
    }
}
