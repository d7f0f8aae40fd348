/// Turns a view into display lists at later and later times, and keeps from one to the next what its identities own. It
/// serves one thread at a time.
package final class ViewGraph {
    package struct Settings {
        package var resources = Resources()
        package var limit = PixelLimit.standard
        package var warn: WarningHandler = { _ in }
        package var deadline = Deadline.never
        package var seed = 0

        var effects: EffectLoader { EffectLoader(resources: resources, limit: limit, warn: warn) }
        var decoder: PictureDecoder { PictureDecoder(limit: limit, warn: warn) }

        package init() {}
    }

    /// A view that changes its size stays centred, so its frame need not start at the origin.
    package typealias Picture = (list: DisplayList, frame: CGRect)

    /// Past this many frames, a view that still moves is taken to move for ever.
    private static let framesToComeToRest = 1000

    package var settings = Settings()
    private var root = Performance.Root(view: EmptyView(), proposal: .unspecified, environment: EnvironmentValues())
    private var performance: Performance?
    /// Shaped text and decoded files outlast a restart.
    private var memo = Memo()

    package init() {}

    deinit { restart() }

    /// Several views are stacked. State is kept wherever identities are the same as before.
    package func show(_ view: some View, proposal: ProposedViewSize, environment: EnvironmentValues) {
        root = Performance.Root(view: view, proposal: proposal, environment: environment)
        performance?.replace(root, settings: settings)
    }

    /// Has the next picture look at its files again.
    package func refresh() { performance?.refresh() }

    /// Drops all state.
    package func restart() { memo = performance.take()?.end() ?? memo }

    /// The frames before it are run first, unless they can make no difference. Going back starts again.
    package func picture(at moment: Moment) throws -> Picture {
        do {
            if let performance, moment.time < performance.stage.time - Stage.tolerance { restart() }
            var performance = try current(by: moment)
            if performance.stage.history == .none, performance.frames(until: moment) > 1.5 {
                try performance.showFrame(at: moment.time)
                guard performance.stage.history != .none else { return performance.picture }
                restart()
                performance = try current(by: moment)
            }
            try run(performance, upTo: moment)
            return performance.picture
        } catch {
            restart()
            throw error
        }
    }

    private func current(by moment: Moment) throws -> Performance {
        let performance =
            performance
            ?? Performance(
                of: root, startingAt: min(moment.time, 0), settings: settings, memo: exchange(&memo, with: Memo()))
        self.performance = performance
        try performance.catchUp()
        return performance
    }

    private func run(_ performance: Performance, upTo moment: Moment) throws {
        let (stage, rate) = (performance.stage, moment.frameRate)
        var count = 0
        while true {
            let wake = stage.isRestless ? stage.time : stage.agenda.nextAlarmTime ?? moment.time
            let frame = max(
                (stage.time * rate + 0.5).rounded(.down) + 1, ((wake - Stage.tolerance) * rate).rounded(.up))
            let left = moment.time * rate - frame
            guard left > 0.5, stage.history == .state || left <= Double(Moment.longestHistory) else { break }
            guard
                count < Self.framesToComeToRest || Double(count) + left <= Double(Moment.longestHistory)
                    || !stage.isRestless && count < Moment.longestHistory
            else {
                throw CausticError(
                    .limit,
                    "the view keeps changing, and the time is past the limit of \(Moment.longestHistory) frames from its start"
                )
            }
            try performance.showFrame(at: frame / rate)
            count += 1
        }
        if moment.time > stage.time + Stage.tolerance { try performance.showFrame(at: moment.time) }
    }
}
