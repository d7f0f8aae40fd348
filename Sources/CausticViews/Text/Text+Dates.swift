import Foundation

extension Text {
    @nonexhaustive public enum DateStyle: Sendable {
        case date, time
        /// The time between the date and the environment's, as in "2 hours, 23 minutes".
        case relative
        /// The same in one unit, with a plus once the date has passed and a minus before.
        case offset
        /// The same as a clock shows it, as in "2:32".
        case timer
    }

    /// In the environment's locale and time zone.
    public init(_ date: Date, style: DateStyle) {
        switch style {
        case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
        case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
        case .relative: self.init { $0.describeTime(to: date, units: 2) }
        case .offset: self.init { ($0.date < date ? "-" : "+") + $0.describeTime(to: date, units: 1) }
        case .timer: self.init { $0.clockFace(seconds: date.timeIntervalSince($0.date), showsHours: true) }
        }
    }

    /// A timer that runs only within the interval, and stops at `pauseTime` if there is one.
    public init(
        timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
        self.init { environment in
            let now = min(environment.date, pauseTime ?? .distantFuture).clamped(to: timerInterval)
            let goal = countsDown ? timerInterval.upperBound : timerInterval.lowerBound
            return environment.clockFace(seconds: goal.timeIntervalSince(now), showsHours: showsHours)
        }
    }

    private init(readingClock format: @escaping @Sendable (EnvironmentValues) -> String) {
        self.init(runs: [Run(content: .formatted(format))])
    }
}

extension EnvironmentValues {
    /// A countdown shows 0 only once it has ended.
    fileprivate func clockFace(seconds: Double, showsHours: Bool) -> String {
        let whole = abs((seconds - ViewTree.tolerance).rounded(.up))
        let duration = Duration.seconds(whole.isNaN ? 0 : min(whole, 1e15))
        return duration.formatted(
            .time(pattern: showsHours && whole >= 3600 ? .hourMinuteSecond : .minuteSecond).locale(locale))
    }

    fileprivate func describeTime(to other: Date, units: Int) -> String {
        let whole = abs((other.timeIntervalSince(date) - ViewTree.tolerance).rounded(.up))
        let style = Duration.UnitsFormatStyle(
            allowedUnits: [.days, .hours, .minutes, .seconds], width: .wide, maximumUnitCount: units,
            fractionalPart: .hide(rounded: .towardZero))
        return Duration.seconds(whole.isNaN ? 0 : min(whole, 1e15)).formatted(style.locale(locale))
    }
}
