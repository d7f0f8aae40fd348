import Foundation

/// Where `date` comes from.
enum DateSource {
    case fixed(Date)
    case tree(ViewTree)
}

extension ViewTree {
    /// Whatever reads it is run again in each frame.
    package var date: Date {
        frames.noteRead()
        return Date(timeIntervalSinceReferenceDate: time)
    }
}

extension EnvironmentValues {
    private enum ClockKey: EnvironmentKey {
        static var defaultValue: DateSource { .fixed(Date(timeIntervalSinceReferenceDate: 0)) }
    }

    var clock: DateSource {
        get { self[ClockKey.self] }
        set { self[ClockKey.self] = newValue }
    }

    /// The picture's time, in seconds from the start of 2001. Nothing reads the machine's clock.
    public var date: Date {
        get {
            switch clock {
            case .fixed(let date): date
            case .tree(let tree): tree.date
            }
        }
        set { clock = .fixed(newValue) }
    }
}
