/// Names a value of your own that a transaction carries.
public protocol TransactionKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

extension Transaction {
    public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
        get { entries[ObjectIdentifier(key)].flatMap { $0.value as? Key.Value } ?? Key.defaultValue }
        set { entries[ObjectIdentifier(key)] = Entry(value: newValue as Any) }
    }

    /// It is read only where views are updated, one at a time.
    final class Entry: Hashable, @unchecked Sendable {
        let value: Any

        init(value: Any) { self.value = value }

        static func == (left: Entry, right: Entry) -> Bool { left === right || areSame(left.value, right.value) }
        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(type(of: value))) }
    }
}

/// Changes one property of the current transaction, for what `body` changes.
public func withTransaction<Result, Value>(
    _ keyPath: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
    var transaction = Transaction.current ?? Transaction()
    transaction[keyPath: keyPath] = value
    return try withTransaction(transaction, body)
}
