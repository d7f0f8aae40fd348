/// The part of a clip that is kept, in seconds.
package struct Excerpt: Sendable {
    package var start = 0.0
    /// Nil runs to the end.
    package var duration: Double?

    var isWhole: Bool { start == 0 && duration == nil }
    var end: Double { start + (duration ?? .infinity) }
}
