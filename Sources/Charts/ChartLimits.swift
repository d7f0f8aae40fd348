import CausticSupport

/// How much one chart may ask for.
enum ChartLimits {
    static let marks = 1_000_000
    /// Of one `AxisMarks`.
    static let ticks = 10_000
    /// A legend counts those past this many in one last entry.
    static let legendEntries = 24

    static let tooManyMarks = CausticError(.limit, "the chart is past the limit of \(marks) marks")
    static let tooManyTicks = CausticError(
        .limit, "an axis is past the limit of \(ticks) values; give AxisMarks a longer stride")
}
