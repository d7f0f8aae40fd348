/// The part of a clip that is kept, in seconds.
package struct Excerpt: Sendable {
    let start: Double
    /// Nil runs to the end.
    let duration: Double?

    var isWhole: Bool { start == 0 && duration == nil }
    var end: Double { start + (duration ?? .infinity) }

    package init(start: Double = 0, duration: Double? = nil) {
        self.start = start
        self.duration = duration
    }
}
