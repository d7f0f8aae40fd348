import CausticSupport

/// The elements of a view, its clock, and whatever is waiting to happen.
///
/// A pass updates what has changed, lays it out, and emits a display list. Actions run between passes, and what they
/// change calls for another.
package final class ViewTree {
    /// How far a picture may depend on the frames before it.
    enum History: Comparable {
        case none
        /// Through a canvas or the random numbers.
        case drawing
        case state
    }

    /// The first phase of a pass that has to reach an element.
    enum Phase {
        case update, layout
    }

    private struct Changes {
        var transaction: Transaction?
        /// Each says whether it is still a change, and what to call it.
        var causes: [() -> String?] = []
    }

    /// Refers to a tree until it is dismantled. A weak reference would slow down every other use of the tree.
    final class Handle {
        fileprivate(set) var tree: ViewTree?
    }

    /// Times this close are one time.
    static let tolerance = 1e-9

    let root = Element()
    let handle = Handle()
    var nodeCount = 0
    package private(set) var time: Double
    /// When the clock started.
    let start: Double
    private(set) var pass = 0
    /// Counts the runs of updates: one at the start of each pass, and one for each node that makes views in its layout.
    private(set) var round = 0
    private var roundBeforePass = 0
    /// Counts the times at which anything has happened.
    package private(set) var instant = 0
    private(set) var frame = 0
    private(set) var history = History.none
    /// It changes with each frame, and not at the times between.
    private(set) lazy var frames = Dependency(on: self)
    let agenda = Agenda()
    /// Models may change on any thread.
    let modelChanges = Locked<(transaction: Transaction, culprit: String)?>(nil)

    // Of the pass under way.
    private(set) var isInPass = false
    private(set) var transaction = Transaction()
    /// Whether it follows a change of state, and not only of time.
    private(set) var followsChange = false
    /// False for as long as no view in it can have an animation.
    var mayAnimate = false
    /// While a transition that is starting lays out its view, which is not under it among the elements.
    var imposedTransaction: Transaction?
    private(set) var updatesEverything = false
    /// What the code that is running has read. Nil where nothing keeps track.
    var reads: Reads?
    /// That of the lazy container whose rows are being made.
    var rowLimit: RowLimit?
    /// Whether the layout has found that its views are not yet the right ones, so that another pass has to complete it.
    private(set) var isIncomplete = false
    var matches = GeometryMatches()

    private(set) var isInFlight = false

    private var changes = Changes()
    private var marks: [(element: Element, phase: Phase)] = []
    private var isEverythingMarked = false
    /// When timelines are next due.
    private var deadlines: [Element: Double] = [:]
    /// Those of the round under way that may have children to lose.
    private var updated: [Element] = []

    /// Whether the next frame may differ although nothing happens.
    var isAnimating: Bool { isInFlight || frames.hasReaders || nextDeadline <= time + Self.tolerance }
    /// The earliest time at which the picture may differ.
    var nextChange: Double { isAnimating ? time : min(nextDeadline, agenda.nextAlarmTime ?? .infinity) }
    /// What calls for another pass, if anything does.
    var unsettled: String? { changes.causes.lazy.compactMap { $0() }.first ?? modelChanges.withLock { $0?.culprit } }

    private var nextDeadline: Double { deadlines.values.min() ?? .infinity }

    init(startingAt time: Double) {
        self.time = time
        start = time
        handle.tree = self

    }

    func move(to time: Double, isFrame: Bool) {
        self.time = max(time, self.time)
        instant += 1
        guard isFrame else { return }
        frame += 1
        frames.invalidate()
    }

    func isOlderThanPass(_ element: Element) -> Bool { element.firstRound <= roundBeforePass }

    func note(_ history: History) { self.history = max(self.history, history) }

    func dismantle() {
        root.removeChildren()
        changes = Changes()
        matches = GeometryMatches()
        marks = []
        deadlines = [:]
        agenda.clear()
        handle.tree = nil
    }
}

// MARK: What the next pass has to do

extension ViewTree {
    func mark(_ element: Element, for phase: Phase) { marks.append((element, phase)) }
    func markEverything() { isEverythingMarked = true }

    /// The element has a value on its way, so there will be a pass in the next frame.
    func noteFlight(of element: Element, in phase: Phase) {
        isInFlight = true
        mark(element, for: phase)
    }

    /// The element is updated in every pass from this time on, until it is given another.
    func setDeadline(_ time: Double?, for element: Element) { deadlines[element] = time }

    /// When the changes so far have come to nothing.
    func forgetTransaction() { changes.transaction = nil }

    /// A change that is made during a pass, as by a layout, goes with that pass's transaction.
    func noteChange(_ cause: (() -> String?)?) {
        changes.transaction = Transaction.current ?? (isInPass ? transaction : changes.transaction ?? Transaction())
        if let cause { changes.causes.append(cause) }
    }

    /// For a transition or a match, which brings its own animation.
    func requestPass() { changes.causes.append { "a transition" } }

    /// The pass under way is not shown, and the next one, at the same time, updates the element.
    func requestCompletion(updating element: Element) {
        isIncomplete = true
        mark(element, for: .update)
    }
}

// MARK: Passes

extension ViewTree {
    func runPass(_ body: () -> Void) {
        let modelTransaction = modelChanges.withLock { $0.take()?.transaction }
        if modelTransaction != nil { root.forEachDescendant { if $0.hasModelChanged { mark($0, for: .update) } } }
        let given = modelTransaction ?? changes.transaction
        transaction = given ?? Transaction()
        followsChange = given != nil
        mayAnimate = followsChange
        changes = Changes()
        pass += 1
        if !exchange(&isIncomplete, with: false) { roundBeforePass = round }

        isInFlight = false
        applyMarks()

        isInPass = true
        Transaction.$current.withValue(nil, operation: body)
        isInPass = false
        matches.forgetAll(notSeenIn: pass)
    }

    /// Runs a round of updates, and then removes the elements that were not asked for.
    func update<Result>(_ body: () -> Result) -> Result {
        round += 1
        let result = body()
        for element in exchange(&updated, with: []) { element.removeChildren(notVisitedSince: round) }
        return result
    }

    func beginUpdate(of element: Element) {
        element.needsUpdate = false
        element.updatedRound = round
        if element.hasChildren { updated.append(element) }
    }

    private func applyMarks() {
        updatesEverything = exchange(&isEverythingMarked, with: false)
        for (element, deadline) in deadlines where deadline <= time + Self.tolerance { element.setNeedsUpdate() }
        for (element, phase) in exchange(&marks, with: []) {
            if phase == .update { element.setNeedsUpdate() } else { element.setNeedsLayout() }
        }
    }
}
