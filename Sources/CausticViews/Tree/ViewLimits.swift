import CausticEffects
import CausticSupport

/// How much one picture's views may ask for.
package enum ViewLimits {
    /// A modifier counts as a view.
    package static let views = 1_000_000
    package static let depth = 2000
    /// Pixels to a point.
    package static let scales = 0.001...1000.0
    /// The clips and filters of one graphics context, each of which is applied to everything that it draws.
    static let canvasEffects = 100

    /// Of passes and actions, in which a frame must settle.
    static let rounds = 100
    /// At one time.
    static let transactions = 10_000
    /// That wait, or that run between two frames.
    static let alarms = 100_000

    /// How often views may be asked for a size or a guide that they have not given before. Ordinary layouts need a few
    /// for each view.
    static func measurements(forViews count: Int) -> Int { 2_000_000 + 50 * count }

    package static let tooManyViews = CausticError(
        .limit, "the picture is past the limit of \(views) views and modifiers")
    static let tooManyCanvasEffects = CausticError(
        .limit, "a graphics context is past the limit of \(canvasEffects) clips and filters; add them to a copy")
    static let tooManyTransactions = CausticError(
        .limit, "one moment is past the limit of \(transactions) transactions")
    static let neverComplete = CausticError(
        .limit,
        "the view never settles: its colour scheme, bars or scroll views still change after the limit of \(rounds) rounds"
    )
    static let tooManyAlarms = CausticError(
        .limit, "the view is past the limit of \(alarms) timed actions that wait, or that run between two frames")
    static let tooFar = CausticError(
        .limit,
        "the view keeps changing, and the time is past the limit of \(Moment.longestHistory) frames from its start")
    package static let tooDeep = CausticError(.limit, "the views are nested past the limit of \(depth) levels")
}
