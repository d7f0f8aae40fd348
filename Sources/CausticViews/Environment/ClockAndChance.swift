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

/// The time of one picture. It notes whether anything depends on it.
package final class FrameClock {
    private let time: Double
    package private(set) var hasBeenRead = false

    package init(time: Double) { self.time = time }

    func read() -> Date {
        hasBeenRead = true
        return Date(timeIntervalSinceReferenceDate: time)
    }
}

extension EnvironmentValues {
    private enum ClockKey: EnvironmentKey {
        static var defaultValue: FrameClock { FrameClock(time: 0) }
    }

    package var clock: FrameClock {
        get { self[ClockKey.self] }
        set { self[ClockKey.self] = newValue }
    }

    private enum RandomKey: EnvironmentKey {
        static var defaultValue: SeededRandom { SeededRandom(seed: 0) }
    }

    /// The picture's time, in seconds from the start of 2001. Nothing reads the machine's clock.
    public var date: Date {
        get { clock.read() }
        set { clock = FrameClock(time: newValue.timeIntervalSinceReferenceDate) }
    }

    /// It starts again from the renderer's seed for each picture.
    public package(set) var random: SeededRandom {
        get { self[RandomKey.self] }
        set { self[RandomKey.self] = newValue }
    }
}
