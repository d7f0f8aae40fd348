import CausticSupport

/// What every view of one performance shares, and how much of the limits the pass under way has used.
///
/// Bodies and layouts cannot throw, so the first error waits here, and all later work is skipped.
package final class Rendering {
    package internal(set) var settings: ViewGraph.Settings
    let stage: Stage
    /// A scene's models report their own changes, so it is spared looking out for them.
    package var hasModels = true
    package var memo: Memo
    /// Gives an error the place that a context's site stands for.
    package var locate: (any Error, _ site: Int) -> any Error = { error, _ in error }
    var preferences = Preferences()
    package private(set) var failure: (any Error)?

    private var stack = CallStack()
    private var views = 0
    private var measurements = 0
    private var lookups: [AnyHashable: Any] = [:]
    private var fields: [ObjectIdentifier: [DynamicField]] = [:]

    package var hasFailed: Bool { failure != nil }

    init(settings: ViewGraph.Settings, memo: Memo, stage: Stage) {
        (self.settings, self.memo, self.stage) = (settings, memo, stage)
    }

    func beginPass() { (stack, views, measurements, preferences) = (CallStack(), 0, 0, Preferences()) }
    func forgetLookups() { lookups = [:] }

    package func fail(_ error: any Error) {
        failure = failure ?? error
    }

    /// What this pass or the last made for the key, or else a new value.
    package func remembered<Value>(_ key: some Hashable, orMake make: () throws -> Value) rethrows -> Value {
        if let known: Value = memo.renew(key) { return known }
        let value = try make()
        memo.keep(value, for: key)
        return value
    }

    /// For what is found on disk, which is not looked at again until the renderer is asked for another picture.
    func rememberedOnce<Value>(_ key: some Hashable, orMake make: () throws -> Value) rethrows -> Value {
        if let known = lookups[key].flatMap({ $0 as? Value }) { return known }
        let value = try make()
        lookups[key] = value
        return value
    }

    func dynamicFields(of type: Any.Type) -> [DynamicField] {
        if let known = fields[ObjectIdentifier(type)] { return known }
        let found = DynamicField.all(in: type)
        fields[ObjectIdentifier(type)] = found
        return found
    }

    func admitView(atDepth depth: Int, countingAs count: Int = 1) -> Bool {
        views += min(count, ViewLimits.views + 1)
        if views > ViewLimits.views { fail(ViewLimits.tooManyViews) }
        if depth > ViewLimits.depth { fail(ViewLimits.tooDeep) }
        return mayDescend()
    }

    func admitMeasurement() -> Bool {
        measurements += 1
        let limit = ViewLimits.measurements(forViews: views)
        if measurements > limit, !hasFailed {
            fail(CausticError(.limit, "the layout is past the limit of \(limit) measurements"))
        }
        return mayDescend()
    }

    func mayDescend() -> Bool {
        if !stack.hasRoom { fail(CallStack.overflow) }
        if settings.deadline.secondsLeft == 0 { fail(settings.deadline.error) }
        return !hasFailed
    }
}
