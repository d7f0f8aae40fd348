import CausticViews

extension NativeLibrary {
    static func transactions(_ key: String) -> Routine? {
        switch key {
        case "Transaction.subscript(_:)": { try $0.keyedValue(in: Transaction.self) }
        case "Transaction.subscript(_:)=": { try $0.setKeyedValue(in: Transaction.self) }
        case "withTransaction(_:_:_:)":
            { call in
                var transaction = Transaction.current ?? Transaction()
                try call.changing(Transaction.self) { [value = call[1]] in $0 = value }(&transaction)
                return try withTransaction(transaction) { try call.callback(2)() }
            }
        case "View.animation(_:body:)":
            { call in
                let body = try call.callback(1)
                let view = try ViewBlock(call.receiver, in: call.runtime).animation(call[0, Animation?.self]) {
                    body.result(SomeView($0), as: ViewBlock.self)
                }
                return try call.give(SomeView(view))
            }
        case "View.transaction(_:body:)":
            { call in
                let transform = try call.callback(0)
                let body = try call.callback(1)
                let view = ViewBlock(call.receiver, in: call.runtime).transaction {
                    transform.perform(changing: &$0)
                } body: {
                    body.result(SomeView($0), as: ViewBlock.self)
                }
                return try call.give(SomeView(view))
            }
        default: nil
        }
    }
}

private enum SceneTransactionKey: TransactionKey {
    static var defaultValue: [ObjectIdentifier: SceneValue] { [:] }
}

extension Transaction: KeyedValues {
    var sceneValues: [ObjectIdentifier: Value] {
        get { self[SceneTransactionKey.self] }
        set { self[SceneTransactionKey.self] = newValue }
    }

    var mayHoldOthers: Bool { true }
}
