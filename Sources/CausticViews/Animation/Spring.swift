import Foundation

/// A damped spring that starts away from its rest.
public struct Spring: Hashable, Sendable {
    public let mass: Double
    public let stiffness: Double
    public let damping: Double

    /// The time of one swing without damping.
    public var response: Double { 2 * .pi / frequency }
    public var duration: Double { response }
    public var dampingRatio: Double { damping / (2 * mass * frequency) }
    public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
    /// Until it stays within a thousandth of the way. Infinite without damping.
    public var settlingDuration: Double { settlingDuration(within: 0.001) }

    private var frequency: Double { (stiffness / mass).squareRoot() }
    /// One that cannot swing is at its rest at once.
    private var isRigid: Bool { !frequency.isNormal || !dampingRatio.isFinite }

    /// Negative damping counts as none.
    public init(mass: Double = 1, stiffness: Double, damping: Double) {
        (self.mass, self.stiffness, self.damping) = (mass, stiffness, damping.nonNegative)
    }

    public init(response: Double, dampingRatio: Double) {
        self.init(
            stiffness: pow(2 * .pi / response.nonNegative, 2), damping: 4 * .pi * dampingRatio / response.nonNegative)
    }

    /// A bounce of 0 does not overshoot, and one of 1 never rests. Below 0 it is slower.
    public init(duration: Double = 0.5, bounce: Double = 0) {
        self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / max(1 + bounce, 1e-3))
    }

    public static let (smooth, snappy, bouncy) = (smooth(), snappy(), bouncy())

    public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Self {
        Self(duration: duration, bounce: extraBounce)
    }
    public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Self {
        Self(duration: duration, bounce: 0.15 + extraBounce)
    }
    public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Self {
        Self(duration: duration, bounce: 0.3 + extraBounce)
    }

    /// Where it is on its way from zero to the target.
    public func value<Value: VectorArithmetic>(target: Value, initialVelocity: Value = .zero, time: Double) -> Value {
        let (decay, kick) = motion(at: time)
        return target.scaled(by: 1 - decay) + initialVelocity.scaled(by: kick)
    }

    public func velocity<Value: VectorArithmetic>(target: Value, initialVelocity: Value = .zero, time: Double) -> Value
    {
        guard !isRigid else { return .zero }
        let (decay, kick) = motion(at: time)
        return target.scaled(by: stiffness / mass * kick) + initialVelocity.scaled(by: decay - damping / mass * kick)
    }

    func settlingDuration(within tolerance: Double) -> Double {
        guard !isRigid else { return 0 }
        let ratio = dampingRatio
        let rate = frequency * (ratio < 1 ? ratio : 1 / (ratio + (ratio * ratio - 1).squareRoot()))
        // The slower exponential, times the less of two bounds on what it multiplies.
        let swing = (ratio < 1 ? 1 : ratio) / abs(1 - ratio * ratio).squareRoot()
        return (0..<8).reduce(0) { time, _ in log(min(swing, 1 + frequency * time) / tolerance) / rate }
    }

    /// How far it is from rest after starting 1 away, and after starting there with a speed of 1.
    private func motion(at time: Double) -> (decay: Double, kick: Double) {
        guard !isRigid else { return (0, 0) }
        let (time, friction) = (time.nonNegative, dampingRatio * frequency)
        let spread = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
        let (even, odd): (Double, Double)
        if spread < 1e-6 * frequency {
            (even, odd) = (exp(-friction * time), time * exp(-friction * time))
        } else if dampingRatio < 1 {
            (even, odd) = (
                exp(-friction * time) * cos(spread * time), exp(-friction * time) * sin(spread * time) / spread
            )
        } else {
            let (slow, fast) = (exp((spread - friction) * time), exp(-(spread + friction) * time))
            (even, odd) = ((slow + fast) / 2, (slow - fast) / (2 * spread))
        }
        return (even + friction * odd, odd)
    }
}
