/// How a change of state is shown.
public struct Transaction: Hashable, Sendable {
    @TaskLocal static var current: Transaction?

    public var animation: Animation?
    /// Keeps `animation(_:value:)` from putting its own in.
    public var disablesAnimations = false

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
    Performance.current?.commit()
    defer { Performance.current?.commit() }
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
    if let stage = Performance.current?.stage {
        stage.schedule(
            at: stage.time + ((criteria.isLogical ? animation?.perceivedDuration : animation?.duration) ?? 0),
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
        changingTransaction(transform) { context in
            context.stage.note(.state)
            return context.stage.followsChange
        }
    }

    public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
        changingTransaction(transform) { $0.hasChanged(to: value) }
    }

    func changingTransaction(
        _ transform: @escaping (inout Transaction) -> Void, if applies: @escaping (Context) -> Bool
    ) -> some View {
        Scoped(content: self) { context in
            if applies(context) { transform(&context.transaction) }
            // The step records the animation, for the views that are inserted or removed inside.
            context = context.at(.content)
        }
    }
}
