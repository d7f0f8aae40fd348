import CausticCodecs
import CausticDialects
import CausticDrawing
import CausticEffects
import CausticImage
import CausticSupport
import Foundation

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
        var decoder: PictureDecoder { PictureDecoder(limit: limit, deadline: deadline, warn: warn) }

        package init() {}
    }

    /// A view that changes its size stays centred, so its frame need not start at the origin.
    package typealias Picture = (list: DisplayList, frame: CGRect)

    /// Past this many frames, a view that still moves is taken to move for ever.
    private static let manyFrames = 1000.0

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
            // A far time is tried directly, since the view may be a function of the time alone.
            if performance.stage.history == .none, performance.frames(until: moment) > Self.manyFrames {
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
        let longest = Double(Moment.longestHistory)
        for count in stride(from: 0.0, to: .infinity, by: 1) {
            let frame = max(
                (stage.time * rate + 0.5).rounded(.down) + 1, ((stage.nextChange - Stage.tolerance) * rate).rounded(.up)
            )
            let left = moment.time * rate - frame
            let canBeSkipped = stage.history != .state && left > longest
            guard left > 0.5, !canBeSkipped else { break }
            let movesForEver = stage.isRestless && count >= Self.manyFrames
            guard (movesForEver ? count + left : count) <= longest else { throw ViewLimits.tooFar }
            try performance.showFrame(at: frame / rate)
        }
        if moment.time > stage.time + Stage.tolerance { try performance.showFrame(at: moment.time) }
    }
}
