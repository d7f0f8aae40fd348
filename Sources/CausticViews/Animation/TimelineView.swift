import CausticEffects
import CausticSupport
import CausticVideo
import Foundation

/// A view that is made again at the dates of a schedule, on the renderer's clock.
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View, PrimitiveView {
    public typealias Context = TimelineViewDefaultContext

    private let schedule: Schedule
    private let content: (Context) -> Content

    public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content) {
        (self.schedule, self.content) = (schedule, content)
    }

    package func expand(into children: inout [Child], in context: CausticViews.Context) {
        let follower = context.element(.content) { ScheduleFollower<Schedule>(on: context.tree) }
        var inner = context.entering(follower)
        guard let time = context.attempt({ try follower.time(on: schedule) }) else { return }
        let view = inner.evaluate(for: time) { content(Context(date: Date(timeIntervalSinceReferenceDate: time))) }
        inner.expand(view, at: .content, into: &children)
    }
}

public struct TimelineViewDefaultContext: Sendable {
    public enum Cadence: Comparable, Sendable {
        case live, seconds, minutes
    }

    public let date: Date
    /// Always live.
    public var cadence: Cadence { .live }
}

public enum TimelineScheduleMode: Sendable {
    case normal, lowFrequency
}

public protocol TimelineSchedule {
    associatedtype Entries: Sequence<Date>
    typealias Mode = TimelineScheduleMode

    /// In order. It is asked once, when the view appears.
    func entries(from startDate: Date, mode: Mode) -> Entries
}

/// Dates at even steps.
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
    /// A start that is later than this can only be the machine's own `Date()`.
    private static let latestStart = 10 * AnimationLimit.seconds

    /// Nil starts when the view appears.
    private var start: Double?
    fileprivate var interval: Double
    fileprivate var isPaused = false

    public init(from startDate: Date, by interval: Double) {
        self.init(start: startDate.timeIntervalSinceReferenceDate, interval: interval)
    }

    fileprivate init(start: Double?, interval: Double) {
        (self.start, self.interval) = (start.flatMap { abs($0) < Self.latestStart ? $0 : nil }, interval.nonNegative)
    }

    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        let first = entry(
            by: startDate.timeIntervalSinceReferenceDate, appearingAt: startDate.timeIntervalSinceReferenceDate)
        let step = interval > 0 ? interval : 1 / Moment.standardRate
        return (0..<(isPaused ? 1 : .max)).lazy.map { Date(timeIntervalSinceReferenceDate: first + Double($0) * step) }
    }

    /// The latest that is not after a time.
    fileprivate func entry(by time: Double, appearingAt appearance: Double) -> Double {
        let start = start ?? appearance
        guard interval > ViewTree.tolerance else { return time }
        return interval.isFinite
            ? start + ((time - start + ViewTree.tolerance) / interval).rounded(.down) * interval : start
    }
}

public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
    private let dates: Entries

    public init(_ dates: Entries) { self.dates = dates }

    public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
    /// Every frame.
    public static var animation: Self { animation() }
    public static var everyMinute: Self { Self(start: 0, interval: 60) }

    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
        var schedule = Self(start: nil, interval: minimumInterval ?? 0)
        schedule.isPaused = paused
        return schedule
    }

    public static func periodic(from startDate: Date, by interval: Double) -> Self {
        Self(from: startDate, by: interval)
    }
}

extension TimelineSchedule {
    public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
        Self(dates)
    }
}

private final class ScheduleFollower<Schedule: TimelineSchedule>: Element {
    private let tree: ViewTree
    private let appearance: Double
    private var shown: Double
    /// The frame in which it was last moved on.
    private var frame: Int?
    private var rest: (next: Date?, entries: Schedule.Entries.Iterator)?

    init(on tree: ViewTree) {
        self.tree = tree
        appearance = tree.time
        shown = tree.time
    }

    override func didRemove() { tree.setDeadline(nil, for: self) }

    func time(on schedule: Schedule) throws -> Double {
        let periodic = schedule as? PeriodicTimelineSchedule
        guard periodic?.isPaused != true else {
            tree.setDeadline(nil, for: self)
            return shown
        }
        let interval = periodic?.interval ?? 0
        defer { tree.setDeadline(interval > ViewTree.tolerance ? shown + interval : -.infinity, for: self) }
        guard exchange(&frame, with: tree.frame) != frame else { return shown }
        if appearance != tree.start { tree.note(.drawing) }
        shown = try periodic?.entry(by: tree.time, appearingAt: appearance) ?? advance(along: schedule, to: tree.time)
        return shown
    }

    private func advance(along schedule: Schedule, to time: Double) throws -> Double {
        var entries =
            rest?.entries
            ?? schedule.entries(from: Date(timeIntervalSinceReferenceDate: time), mode: .normal).makeIterator()
        var next = rest.map(\.next) ?? entries.next()
        var latest = rest == nil ? next?.timeIntervalSinceReferenceDate ?? shown : shown
        defer { rest = (next, entries) }
        for _ in 0..<ViewLimits.views {
            guard let due = next?.timeIntervalSinceReferenceDate, due <= time + ViewTree.tolerance else {
                return latest
            }
            (latest, next) = (due, entries.next())
        }
        throw CausticError(.limit, "a timeline's schedule is past the limit of \(ViewLimits.views) dates in one frame")
    }
}
