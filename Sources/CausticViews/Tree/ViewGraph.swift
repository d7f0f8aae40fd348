import CausticCodecs
import CausticDialects
import CausticDrawing
import CausticEffects
import CausticImage
import CausticSupport
import Foundation

/// Turns a view into display lists at later and later times, and keeps from one to the next the tree of its elements. It
/// serves one thread at a time.
package final class ViewGraph {
    package struct Settings {
        package var resources = Resources()
        package var limit = PixelLimit.standard
        package var warn: WarningHandler = { _ in }
        package var deadline = Deadline.never
        package var seed = 0
        package var taps: [Tap] = []

        var effects: EffectLoader { EffectLoader(resources: resources, limit: limit, warn: warn) }
        var decoder: PictureDecoder { PictureDecoder(limit: limit, deadline: deadline, warn: warn) }

        package init() {}
    }

    /// A view that changes its size stays centred, so its frame need not start at the origin.
    package typealias Picture = (list: DisplayList, frame: CGRect)

    /// Past this many frames, a view that still moves is taken to move for ever.
    private static let manyFrames = 1000.0

    package var settings = Settings()
    private var root = ViewHost.Root(view: EmptyView(), proposal: .unspecified, environment: EnvironmentValues())
    private var host: ViewHost?
    private let assets = AssetCache()

    package init() {}

    deinit { restart() }

    /// The one that the last picture's views asked for.
    package var preferredColorScheme: ColorScheme? { host?.preferredColorScheme }

    /// Several views are stacked. State is kept wherever identities are the same as before.
    package func show(_ view: some View, proposal: ProposedViewSize, environment: EnvironmentValues) {
        root = ViewHost.Root(view: view, proposal: proposal, environment: environment)
        host?.replace(root, settings: settings)
    }

    /// Has the next picture look at its files again.
    package func refresh() { host?.refresh() }

    /// Drops all state.
    package func restart() { host.take()?.end() }

    /// The frames before it are run first, unless they can make no difference. Going back starts again.
    package func picture(at moment: Moment) throws -> Picture {
        do {
            if let host, moment.time < host.tree.time - ViewTree.tolerance { restart() }
            var host = try current(by: moment)
            // A view that may be a function of the time alone is shown only the frames in which a transition might start.
            if host.tree.history == .none, host.frames(until: moment) > 2 * Self.manyFrames {
                let frame = (moment.time * moment.frameRate).rounded(.down) - Self.manyFrames
                try host.showFrame(at: frame / moment.frameRate)
                if host.tree.history == .none { try run(host, upTo: moment) }
                guard host.tree.history != .none else { return host.picture }
                restart()
                host = try current(by: moment)
            }
            try run(host, upTo: moment)
            return host.picture
        } catch {
            restart()
            throw error
        }
    }

    private func current(by moment: Moment) throws -> ViewHost {
        let host =
            host
            ?? ViewHost(
                of: root, startingAt: min(moment.time, 0), settings: settings, assets: assets)
        self.host = host
        try host.catchUp()
        return host
    }

    private func run(_ host: ViewHost, upTo moment: Moment) throws {
        let (tree, rate) = (host.tree, moment.frameRate)
        let longest = Double(Moment.longestHistory)
        for count in stride(from: 0.0, to: .infinity, by: 1) {
            let frame = max(
                (tree.time * rate + 0.5).rounded(.down) + 1,
                ((tree.nextChange - ViewTree.tolerance) * rate).rounded(.up)
            )
            let left = moment.time * rate - frame
            let canBeSkipped = tree.history != .state && left > longest
            guard left > 0.5, !canBeSkipped else { break }
            let movesForEver = tree.isAnimating && count >= Self.manyFrames
            guard (movesForEver ? count + left : count) <= longest else { throw ViewLimits.tooFar }
            try host.showFrame(at: frame / rate)
        }
        if moment.time > tree.time + ViewTree.tolerance { try host.showFrame(at: moment.time) }
    }
}
