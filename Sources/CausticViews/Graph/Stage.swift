import CausticSupport

/// What lasts from the start of a view's clock: the time, the views' identities, and whatever is waiting to happen.
///
/// A pass reads the views and makes a display list. Actions run between passes, and what they change calls for another.
package final class Stage {
    /// How far a picture may depend on the frames before it.
    enum History: Comparable {
        case none
        /// Through a canvas or the random numbers.
        case drawing
        case state
    }

    /// Times this close are one time.
    static let tolerance = 1e-9

    let root = Identity()
    package private(set) var time: Double
    /// When the clock started.
    let start: Double
    private(set) var pass = 0
    /// Counts the times at which anything has happened.
    package private(set) var instant = 0
    private(set) var history = History.none
    /// It changes with each frame, and not at the times between.
    private(set) lazy var frames = Dependency(on: self)

    /// What the body that is running has read.
    var reads: Reads?
    var rosters = Memo()
    var matches: [GeometryMatch.Key: GeometryMatch] = [:]
    /// The matches that this pass has looked for so far.
    var followers: Set<GeometryMatch.Key> = []
    let agenda = Agenda()
    /// Whether the pass under way follows a change of state, and not only of time.
    private(set) var followsChange = false
    private(set) var isInPass = false
    private(set) var isInFlight = false

    /// When a timeline that skips frames is next due.
    private var expectedChange = Double.infinity
    /// That of the pass under way.
    private var passing = Transaction()
    private var changes = Changes()
    /// Models may change on any thread.
    let modelChanges = Locked<(transaction: Transaction, culprit: String)?>(nil)
    /// The roots of what has been cut from the tree, and is kept for a transition.
    private var departed: [Identity] = []
    private var stillDrawn: Set<Identity> = []

    private struct Changes {
        var transaction: Transaction?
        /// Each says whether it is still a change, and what to call it.
        var causes: [() -> String?] = []
    }

    /// Whether the next frame may differ although nothing happens.
    var isRestless: Bool { isInFlight || frames.lastUse == pass || expectedChange <= time + Self.tolerance }
    /// The earliest time at which the picture may differ.
    var nextChange: Double { isRestless ? time : min(expectedChange, agenda.nextAlarmTime ?? .infinity) }
    /// What calls for another pass, if anything does.
    var unsettled: String? { changes.causes.lazy.compactMap { $0() }.first ?? modelChanges.withLock { $0?.culprit } }

    init(startingAt time: Double) { (self.time, start) = (time, time) }

    func move(to time: Double, isFrame: Bool) {
        (self.time, instant) = (max(time, self.time), instant + 1)
        if isFrame { frames.invalidate() }
    }

    func note(_ history: History) { self.history = max(self.history, history) }
    func noteFlight() { isInFlight = true }
    func expectChange(at time: Double) { expectedChange = min(expectedChange, time) }

    /// When the changes so far have come to nothing.
    func forgetTransaction() { changes.transaction = nil }

    /// A change that is made during a pass, as by a layout, goes with that pass's transaction.
    func noteChange(_ cause: (() -> String?)?) {
        changes.transaction = Transaction.current ?? (isInPass ? passing : changes.transaction ?? Transaction())
        if let cause { changes.causes.append(cause) }
    }

    /// For a transition or a match, which brings its own animation.
    func requestPass() { changes.causes.append { "a transition" } }

    /// `body` gets the transaction of the changes that it shows.
    func runPass(_ body: (Transaction) -> Void) {
        let transaction = modelChanges.withLock { $0.take()?.transaction } ?? changes.transaction
        (passing, followsChange) = (transaction ?? Transaction(), transaction != nil)
        (changes, pass, isInFlight, expectedChange, isInPass) = (Changes(), pass + 1, false, .infinity, true)
        Transaction.$current.withValue(nil) { body(passing) }
        isInPass = false
        rosters = rosters.successor
        (matches, followers) = (matches.filter { $0.value.pass == pass }, [])
        guard pass > 1 else { return }
        let (cut, drawn) = (departed + root.sweep(after: pass), exchange(&stillDrawn, with: []))
        for identity in cut where !drawn.contains(identity) { identity.dismantle() }
        departed = cut.filter(drawn.contains)
    }

    /// For a view that has been removed, and is still drawn.
    func keepAfterRemoval(_ identity: Identity) {
        for identity in identity.lineage {
            guard stillDrawn.insert(identity).inserted else { return }
        }
    }

    func dismantle() {
        for identity in departed + [root] { identity.dismantle() }
        (departed, rosters, matches, changes) = ([], Memo(), [:], Changes())
        agenda.clear()
    }
}
