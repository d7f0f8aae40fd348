import CausticDrawing
import CausticEffects
import CausticSupport
import Foundation

/// One run of a view from the start of its clock: its passes, and the actions between them.
final class ViewHost {
    struct Root {
        let view: any View
        let proposal: ProposedViewSize
        let environment: EnvironmentValues
    }

    /// It never leaves the thread that set it.
    private struct Acting: @unchecked Sendable {
        let host: ViewHost
    }

    @TaskLocal private static var acting: Acting?

    /// The one whose action is running.
    static var current: ViewHost? { acting?.host }

    let tree: ViewTree
    private(set) var picture: ViewGraph.Picture = (DisplayList(), .zero)
    private let rendering: Rendering
    private let random: SeededRandom
    private var root: Root
    private var isRootFresh = true
    private var isSchemeFresh = false
    private var isPassWanted = true
    /// The size about whose centre the view is placed.
    private var firstSize: CGSize?
    private var passesNow = 0
    private var rootNode: Node?
    private(set) var preferredColorScheme: ColorScheme?

    init(of root: Root, startingAt time: Double, settings: ViewGraph.Settings, assets: AssetCache) {
        self.root = root
        tree = ViewTree(startingAt: time)
        random = SeededRandom(seed: settings.seed)
        rendering = Rendering(settings: settings, assets: assets, tree: tree)
        assets.forgetFiles()
        schedule(settings.taps)
    }

    func replace(_ root: Root, settings: ViewGraph.Settings) {
        self.root = root
        rendering.settings = settings
        isRootFresh = true
        if tree.history != .state {
            firstSize = nil
            random.state = SeededRandom(seed: settings.seed).state
        }
        refresh()
    }

    func refresh() {
        rendering.assets.forgetFiles()
        tree.markEverything()
        isPassWanted = true
    }

    func end() {
        rootNode = nil
        tree.dismantle()
    }

    func frames(until moment: Moment) -> Double { (moment.time - tree.time) * moment.frameRate }

    /// Shows what has been changed from outside, at the time that the clock has.
    func catchUp() throws {
        move(to: tree.time, isFrame: false)
        try settle()
        try ringAlarms(by: tree.time + ViewTree.tolerance)
    }

    func showFrame(at time: Double) throws {
        try ringAlarms(by: time - ViewTree.tolerance)
        let readsClock = tree.frames.hasReaders
        move(to: time, isFrame: true)
        // What time alone has changed is shown first, so that no transaction animates it.
        isPassWanted = readsClock || tree.isAnimating
        try settle()
        try ringAlarms(by: time + ViewTree.tolerance)
    }

    /// Shows the changes so far, so that they keep their own transaction apart from what follows.
    func commit() {
        guard !tree.isInPass else { return }
        if tree.unsettled != nil { runPass() } else { tree.forgetTransaction() }
    }

    private func schedule(_ taps: [Tap]) {
        guard taps.count <= Tap.limit else { return rendering.fail(Tap.tooMany) }
        let finger = Finger()
        for tap in taps {
            tree.schedule(at: tap.time - Finger.pressDuration) { [unowned self] in
                if let rootNode { finger.press(tap, on: rootNode) }
            }
            tree.schedule(at: tap.time) { [unowned self] in
                // Of two taps at one time, the second sees what the first has done.
                commit()
                if let rootNode { rendering.attempt(at: nil) { try finger.lift(tap, on: rootNode) } }
            }
        }
    }

    private func move(to time: Double, isFrame: Bool) {
        tree.move(to: time, isFrame: isFrame)
        passesNow = 0
    }

    private func ringAlarms(by time: Double) throws {
        var count = 0
        while let alarm = tree.agenda.takeAlarm(by: time) {
            count += 1
            guard max(count, tree.agenda.alarmCount) <= ViewLimits.alarms else { throw ViewLimits.tooManyAlarms }
            if alarm.time > tree.time + ViewTree.tolerance {
                move(to: alarm.time, isFrame: false)
                isPassWanted = tree.isInFlight
                try settle()
            }
            act([alarm.action].compactMap(\.self))
            if tree.agenda.nextAlarmTime ?? .infinity > tree.time + ViewTree.tolerance { try settle() }
        }
    }

    private func settle() throws {
        for _ in 0..<ViewLimits.rounds {
            if isPassWanted || tree.unsettled != nil { runPass() }
            if let failure = rendering.failure { throw failure }
            let actions = tree.agenda.takeActions()
            if actions.isEmpty, tree.unsettled == nil { return }
            act(actions)
        }
        let culprit = tree.unsettled ?? "its state"
        throw rendering.failure
            ?? CausticError(
                .limit,
                "the view never settles: \(culprit) still changes after the limit of \(ViewLimits.rounds) rounds")
    }

    private func act(_ actions: [() -> Void]) {
        Self.$acting.withValue(Acting(host: self)) {
            for action in actions where !rendering.hasFailed { action() }
        }
    }

    private func runPass() {
        for _ in 0..<ViewLimits.rounds {
            runPassOnce()
            guard tree.isIncomplete, !rendering.hasFailed else { return }
        }
        rendering.fail(ViewLimits.neverComplete)
    }

    private func runPassOnce() {
        passesNow += 1
        if passesNow > ViewLimits.transactions { rendering.fail(ViewLimits.tooManyTransactions) }
        guard !rendering.hasFailed else { return }
        var environment = root.environment
        environment.clock = .tree(tree)
        environment.random = random
        environment.colorScheme = preferredColorScheme ?? environment.colorScheme
        let scope = Scope(rendering: rendering, environment: environment)
        var context = Context(scope, at: tree.root, isFresh: exchange(&isRootFresh, with: false))
        if exchange(&isSchemeFresh, with: false) { context.isEnvironmentFresh = true }
        let randomState = random.state
        isPassWanted = false
        rendering.beginPass()
        tree.runPass {
            tree.update { updateRoot(in: context.entering(tree.root)) }
            guard let rootNode else { return }
            let frame = layOut(rootNode)
            guard !tree.isIncomplete else { return }
            firstSize = firstSize ?? (frame.isFinite ? frame.size : nil)
            picture = (DisplayList(rootNode.emit), frame)
        }
        rendering.assets.endPass()
        if random.state != randomState { tree.note(.drawing) }
    }

    private func updateRoot(in context: Context) {
        let inbox = context.element(.state) { Inbox<ColorScheme>(on: tree) }
        let schemes = inbox.gather(in: context) { rootNode = $0.node(joining: root.view, by: VStackLayout()) }.reports
        let agreed = Set(schemes).count == 1 ? schemes.first : nil
        let standard = root.environment.colorScheme
        guard exchange(&preferredColorScheme, with: agreed) ?? standard != agreed ?? standard else { return }
        isSchemeFresh = true
        tree.requestCompletion(updating: tree.root)
    }

    private func layOut(_ node: Node) -> CGRect {
        let slot = node.slot(at: origin(for: node.size(for: root.proposal)), for: root.proposal)
        let toGlobal = CGAffineTransform(translation: slot.frame.origin * -1)
        let known = node.placement.flatMap { $0.spaces.toGlobal == toGlobal ? $0.spaces : nil }
        node.place(at: Placement(slot, spaces: known ?? CoordinateSpaces(.init(toGlobal: toGlobal))))
        return slot.frame
    }

    private func origin(for size: CGSize) -> CGPoint {
        guard let firstSize, CGPoint(size).isFinite else { return .zero }
        return CGRect(origin: (CGPoint(firstSize) - CGPoint(size)) * 0.5, size: size).snapped(
            scale: root.environment.displayScale
        ).origin
    }
}
