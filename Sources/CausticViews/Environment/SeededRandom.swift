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

extension EnvironmentValues {
    private enum RandomKey: EnvironmentKey {
        static var defaultValue: SeededRandom { SeededRandom(seed: 0) }
    }

    /// It starts from the renderer's seed when the clock starts, and goes on from frame to frame.
    public package(set) var random: SeededRandom {
        get { self[RandomKey.self] }
        set { self[RandomKey.self] = newValue }
    }
}
