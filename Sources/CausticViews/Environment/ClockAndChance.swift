/// Random numbers that are the same whenever a picture is made with the same seed. Copies go on with one sequence.
public struct SeededRandom: RandomNumberGenerator {
    private final class Shared {
        var state: UInt64 = 0
    }

    private let shared = Shared()

    package var state: UInt64 {
        get { shared.state }
        nonmutating set { shared.state = newValue }
    }

    package init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

    /// SplitMix64.
    public func next() -> UInt64 {
        state &+= 0x9e37_79b9_7f4a_7c15
        var mixed = (state ^ state >> 30) &* 0xbf58_476d_1ce4_e5b9
        mixed = (mixed ^ mixed >> 27) &* 0x94d0_49bb_1331_11eb
        return mixed ^ mixed >> 31
    }
}

/// Where `date` comes from.
enum DateSource {
    case fixed(Date)
    case stage(Stage)
}

extension Stage {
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

    private enum RandomKey: EnvironmentKey {
        static var defaultValue: SeededRandom { SeededRandom(seed: 0) }
    }

    /// The picture's time, in seconds from the start of 2001. Nothing reads the machine's clock.
    public var date: Date {
        get {
            switch clock {
            case .fixed(let date): date
            case .stage(let stage): stage.date
            }
        }
        set { clock = .fixed(newValue) }
    }

    /// It starts from the renderer's seed when the clock starts, and goes on from frame to frame.
    public package(set) var random: SeededRandom {
        get { self[RandomKey.self] }
        set { self[RandomKey.self] = newValue }
    }
}
