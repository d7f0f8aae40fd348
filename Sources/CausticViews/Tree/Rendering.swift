import CausticSupport

/// What every view of one host shares, and how much of the limits the pass under way has used.
///
/// Bodies and layouts cannot throw, so the first error waits here, and all later work is skipped.
package final class Rendering {
    /// Reading the clock takes longer than most measurements.
    private static let stepsBetweenClockReadings = 64

    package internal(set) var settings: ViewGraph.Settings
    let tree: ViewTree
    let assets: AssetCache
    /// False where models report their own changes, which spares looking out for them.
    package var hasModels = true
    /// Gives an error the place that a context's site stands for.
    package var locate: (any Error, _ site: Int) -> any Error = { error, _ in error }
    package private(set) var failure: (any Error)?
    package private(set) var hasFailed = false

    private var stack = CallStack()
    private var views = 0
    /// The most that any pass has had. Later ones may pass most of them by, and still measure them.
    private var mostViews = 0
    private var measurements = 0
    private var steps = 0
    private var types: [ObjectIdentifier: TypeTraits] = [:]
    private var lastType: (id: ObjectIdentifier, traits: TypeTraits)?

    init(settings: ViewGraph.Settings, assets: AssetCache, tree: ViewTree) {
        self.settings = settings
        self.assets = assets
        self.tree = tree
    }

    func beginPass() {
        stack = CallStack()
        mostViews = max(mostViews, views)
        views = 0
        measurements = 0
        steps = 0
    }

    package func fail(_ error: any Error, at site: Int? = nil) {
        guard !hasFailed else { return }
        failure = site.map { locate(error, $0) } ?? error
        hasFailed = true
    }

    func attempt<Value>(at site: Int?, _ work: () throws -> Value) -> Value? {
        do {
            return try work()
        } catch {
            fail(error, at: site)
            return nil
        }
    }

    func traits(of type: Any.Type) -> TypeTraits {
        let id = ObjectIdentifier(type)
        if let lastType, lastType.id == id { return lastType.traits }
        let traits = types[id] ?? TypeTraits(of: type)
        types[id] = traits
        lastType = (id, traits)
        return traits
    }

    func admitView(atDepth depth: Int, countingAs count: Int = 1) -> Bool {
        views += min(count, ViewLimits.views + 1)
        // A tree may grow over many passes, and its old nodes last until the new ones are made.
        if views > ViewLimits.views || tree.nodeCount > 2 * ViewLimits.views { fail(ViewLimits.tooManyViews) }
        if depth > ViewLimits.depth { fail(ViewLimits.tooDeep) }
        return mayDescend()
    }

    func admitMeasurement() -> Bool {
        measurements += 1
        let limit = ViewLimits.measurements(forViews: max(views, mostViews))
        if measurements > limit, !hasFailed {
            fail(CausticError(.limit, "the layout is past the limit of \(limit) measurements"))
        }
        return mayDescend()
    }

    package func mayDescend() -> Bool {
        if !stack.hasRoom { fail(CallStack.overflow) }
        if steps.isMultiple(of: Self.stepsBetweenClockReadings), settings.deadline.secondsLeft == 0 {
            fail(settings.deadline.error)
        }
        steps += 1
        return !hasFailed
    }
}
