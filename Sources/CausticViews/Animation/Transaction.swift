/// How a change of state is shown.
public struct Transaction: Hashable, Sendable {
    @TaskLocal package static var current: Transaction?

    public var animation: Animation?
    /// Keeps `animation(_:value:)` from putting its own in.
    public var disablesAnimations = false
    var entries: [ObjectIdentifier: Entry] = [:]

    public init() {}
    public init(animation: Animation?) { self.animation = animation }
}

public struct AnimationCompletionCriteria: Hashable, Sendable {
    /// When it looks done, though a spring may still be settling.
    public static let logicallyComplete = Self(isLogical: true)
    public static let removed = Self(isLogical: false)

    fileprivate let isLogical: Bool
}

/// What `body` changes is shown with the transaction, and what comes before and after it is not.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
    ViewHost.current?.commit()
    defer { ViewHost.current?.commit() }
    return try Transaction.$current.withValue(transaction, operation: body)
}

public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    var transaction = Transaction.current ?? Transaction()
    transaction.animation = animation
    return try withTransaction(transaction, body)
}

/// The completion runs on the view's clock. Outside a view's action there is none, and it runs at once.
public func withAnimation<Result>(
    _ animation: Animation? = .default, completionCriteria criteria: AnimationCompletionCriteria = .logicallyComplete,
    _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
    let result = try withAnimation(animation, body)
    if let tree = ViewHost.current?.tree {
        tree.schedule(
            at: tree.time + ((criteria.isLogical ? animation?.perceivedDuration : animation?.duration) ?? 0),
            completion)
    } else {
        completion()
    }
    return result
}

extension View {
    /// Animates what changes in this view whenever the value does, over any `withAnimation`.
    public func animation(_ animation: Animation?, value: some Equatable) -> some View {
        transaction(value: value) { if !$0.disablesAnimations { $0.animation = animation } }
    }

    /// Animates whatever a change of state changes in this view.
    public func animation(_ animation: Animation?) -> some View {
        transaction { if !$0.disablesAnimations { $0.animation = animation } }
    }

    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        changingTransaction(transform, followsEveryChange: true) { context in
            context.tree.note(.state)
            return false
        }
    }

    public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
        changingTransaction(transform) { $0.hasChanged(to: value) }
    }

    /// Animates only the modifiers that `body` applies. The view itself keeps the transaction that it had.
    public func animation(_ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> some View)
        -> some View
    {
        transaction({ if !$0.disablesAnimations { $0.animation = animation } }, body: body)
    }

    /// Changes the transaction only for the modifiers that `body` applies.
    public func transaction(
        _ transform: @escaping (inout Transaction) -> Void,
        @ViewBuilder body: (PlaceholderContentView<Self>) -> some View
    ) -> some View {
        let outer = Kept(Transaction())
        return body(PlaceholderContentView(content: transaction { $0 = outer.value })).transaction {
            outer.value = $0
            transform(&$0)
        }
    }

    /// The transform holds in each pass in which `applies` says so.
    func changingTransaction(
        _ transform: @escaping (inout Transaction) -> Void, followsEveryChange: Bool = false,
        if applies: @escaping (Context) -> Bool
    ) -> some View {
        Scoped(content: self) { context in
            let scope = context.element(.modifier, orMake: TransactionScope.init)
            let own = context.entering(scope)
            scope.transform = transform
            scope.followsEveryChange = followsEveryChange
            if applies(own) {
                scope.triggeredPass = context.tree.pass
                context.tree.mayAnimate = true
            }
            context = own.at(.content)
        }
    }
}

/// The place of a modifier that changes the transaction. Views that an update passes by may still move, so the transaction
/// is looked up, and not handed down.
private final class TransactionScope: Element {
    var transform: (inout Transaction) -> Void = { _ in }
    var followsEveryChange = false
    var triggeredPass: Int?
    private var resolved: (pass: Int, transaction: Transaction)?

    func resolve(in tree: ViewTree) -> Transaction {
        if let resolved, resolved.pass == tree.pass { return resolved.transaction }
        var transaction = parent?.transaction(in: tree) ?? tree.transaction
        if triggeredPass == tree.pass || followsEveryChange && tree.followsChange { transform(&transaction) }
        resolved = (tree.pass, transaction)
        return transaction
    }

    override func didRemove() { transform = { _ in } }
}

extension Element {
    /// The one that holds here in the pass under way. Nothing starts to move in a view that has been removed.
    func transaction(in tree: ViewTree) -> Transaction {
        if let imposed = tree.imposedTransaction { return imposed }
        guard tree.mayAnimate, !isRemoved else { return Transaction() }
        let scope = lineage.lazy.compactMap { $0 as? TransactionScope }.first
        return scope?.resolve(in: tree) ?? tree.transaction
    }
}
