import CausticDrawing
import CausticEffects
import CausticSupport
import Foundation

/// One run of a view from the start of its clock: its passes, and the actions between them.
final class Performance {
    struct Root {
        let view: any View
        let proposal: ProposedViewSize
        let environment: EnvironmentValues
    }

    /// It never leaves the thread that set it.
    private struct Acting: @unchecked Sendable {
        let performance: Performance
    }

    @TaskLocal private static var acting: Acting?

    /// The one whose action is running.
    static var current: Performance? { acting?.performance }

    let stage: Stage
    private(set) var picture: ViewGraph.Picture = (DisplayList(), .zero)
    private let rendering: Rendering
    private let random: SeededRandom
    private var root: Root
    private var isRootFresh = true
    private var isPassWanted = true
    /// The size about whose centre the view is placed.
    private var firstSize: CGSize?
    private var passesNow = 0

    init(of root: Root, startingAt time: Double, settings: ViewGraph.Settings, memo: Memo) {
        (self.root, stage, random) = (root, Stage(startingAt: time), SeededRandom(seed: settings.seed))
        rendering = Rendering(settings: settings, memo: memo, stage: stage)
    }

    func replace(_ root: Root, settings: ViewGraph.Settings) {
        (self.root, rendering.settings, isRootFresh) = (root, settings, true)
        if stage.history != .state { (firstSize, random.state) = (nil, SeededRandom(seed: settings.seed).state) }
        refresh()
    }

    func refresh() {
        rendering.forgetLookups()
        isPassWanted = true
    }

    /// Gives what the next may start with.
    func end() -> Memo {
        stage.dismantle()
        return exchange(&rendering.memo, with: Memo())
    }

    func frames(until moment: Moment) -> Double { (moment.time - stage.time) * moment.frameRate }

    /// Shows what has been changed from outside, at the time that the clock has.
    func catchUp() throws {
        move(to: stage.time, isFrame: false)
        try settle()
        try ringAlarms(by: stage.time + Stage.tolerance)
    }

    func showFrame(at time: Double) throws {
        try ringAlarms(by: time - Stage.tolerance)
        move(to: time, isFrame: true)
        // What time alone has changed is shown first, so that no transaction animates it.
        isPassWanted = stage.isRestless
        try settle()
        try ringAlarms(by: time + Stage.tolerance)
    }

    /// Shows the changes so far, so that they keep their own transaction apart from what follows.
    func commit() {
        guard !stage.isInPass else { return }
        if stage.unsettled != nil { runPass() } else { stage.forgetTransaction() }
    }

    private func move(to time: Double, isFrame: Bool) {
        stage.move(to: time, isFrame: isFrame)
        passesNow = 0
    }

    private func ringAlarms(by time: Double) throws {
        var count = 0
        while let alarm = stage.agenda.takeAlarm(by: time) {
            count += 1
            guard max(count, stage.agenda.alarmCount) <= ViewLimits.alarms else { throw ViewLimits.tooManyAlarms }
            if alarm.time > stage.time + Stage.tolerance {
                move(to: alarm.time, isFrame: false)
                isPassWanted = stage.isInFlight
                try settle()
            }
            act([alarm.action].compactMap(\.self))
            if stage.agenda.nextAlarmTime ?? .infinity > stage.time + Stage.tolerance { try settle() }
        }
    }

    private func settle() throws {
        for _ in 0..<ViewLimits.rounds {
            if isPassWanted || stage.unsettled != nil { runPass() }
            if let failure = rendering.failure { throw failure }
            let actions = stage.agenda.takeActions()
            if actions.isEmpty, stage.unsettled == nil { return }
            act(actions)
        }
        let culprit = stage.unsettled ?? "its state"
        throw rendering.failure
            ?? CausticError(
                .limit,
                "the view never settles: \(culprit) still changes after the limit of \(ViewLimits.rounds) rounds")
    }

    private func act(_ actions: [() -> Void]) {
        Self.$acting.withValue(Acting(performance: self)) {
            for action in actions where !rendering.hasFailed { action() }
        }
    }

    private func runPass() {
        passesNow += 1
        if passesNow > ViewLimits.transactions { rendering.fail(ViewLimits.tooManyTransactions) }
        guard !rendering.hasFailed else { return }
        var environment = root.environment
        (environment.clock, environment.random) = (.stage(stage), random)
        let (chance, isFresh) = (random.state, isRootFresh)
        (isPassWanted, isRootFresh) = (false, false)
        rendering.beginPass()
        stage.runPass { transaction in
            let node = Context(
                rendering: rendering, environment: environment, isFresh: isFresh, transaction: transaction
            )
            .node(for: root.view, joinedBy: VStackLayout())
            let slot = node.slot(at: origin(for: node.size(for: root.proposal)), for: root.proposal)
            let spaces = CoordinateSpaces(toGlobal: CGAffineTransform(translation: slot.frame.origin * -1))
            picture = (DisplayList { node.render(at: Placement(slot, spaces: spaces), into: &$0) }, slot.frame)
        }
        rendering.memo = rendering.memo.successor
        if random.state != chance { stage.note(.drawing) }
    }

    private func origin(for size: CGSize) -> CGPoint {
        guard let firstSize, CGPoint(size).isFinite else {
            firstSize = CGPoint(size).isFinite ? size : nil
            return .zero
        }
        return CGRect(origin: (CGPoint(firstSize) - CGPoint(size)) * 0.5, size: size).snapped(
            scale: root.environment.displayScale
        ).origin
    }
}
