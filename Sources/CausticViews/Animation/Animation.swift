import CausticVideo

/// How a value goes from what it was to what it has become. A duration that is not positive takes no time.
public struct Animation: Hashable, Sendable {
    indirect enum Timing: Hashable {
        case curve(UnitCurve, duration: Double)
        /// The velocity is in whole ways a second.
        case spring(Spring, initialVelocity: Double)
        case custom(AnyCustomAnimation)
        case delayed(Animation, by: Double)
        case paced(Animation, speed: Double)
        /// Nil is for ever.
        case repeated(Animation, count: Int?, reverses: Bool)
    }

    /// What is left of a spring's way when it is cut short: a tenth of a pixel in a thousand.
    private static let springTolerance = 1e-4

    let timing: Timing

    /// Until it has stopped.
    var duration: Double { length(isLogical: false) { $0.settlingDuration(within: Self.springTolerance) } }
    /// Until it looks done, which for a spring is sooner.
    package var perceivedDuration: Double {
        length(isLogical: true) { min($0.response, $0.settlingDuration).nonNegative }
    }
    /// Only a plain spring takes over the velocity of what it interrupts.
    var spring: Spring? { if case .spring(let spring, _) = timing { spring } else { nil } }

    /// Until it starts to move.
    var wait: Double {
        switch timing {
        case .curve, .spring, .custom: 0
        case .delayed(let base, let delay): min((base.wait + delay).nonNegative, AnimationLimit.seconds)
        case .paced(let base, let speed): base.wait / speed
        case .repeated(let base, _, _): base.wait
        }
    }

    package var partCount: Int {
        switch timing {
        case .curve, .spring, .custom: 1
        case .delayed(let base, _), .paced(let base, _), .repeated(let base, _, _): 1 + base.partCount
        }
    }

    /// That of one round of a repeat.
    private var period: Double { length(isLogical: false, \.settlingDuration) }

    init(timing: Timing) { self.timing = timing }

    public func delay(_ delay: Double) -> Animation {
        delay.isNaN ? self : Animation(timing: .delayed(self, by: delay))
    }

    /// A speed that is not positive never starts.
    public func speed(_ speed: Double) -> Animation {
        speed.isNaN ? self : Animation(timing: .paced(self, speed: speed.clamped(to: 1e-12...1e12)))
    }

    public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation {
        Animation(timing: .repeated(self, count: max(count, 1), reverses: autoreverses))
    }

    public func repeatForever(autoreverses: Bool = true) -> Animation {
        Animation(timing: .repeated(self, count: nil, reverses: autoreverses))
    }

    /// For a time within its duration. A custom animation has a context, and is asked through `animate`.
    func progress(at time: Double) -> Double {
        switch timing {
        case .curve(let curve, let duration): return duration > 0 ? curve.value(at: time / duration) : 1
        case .spring(let spring, let velocity): return spring.value(target: 1, initialVelocity: velocity, time: time)
        case .custom: preconditionFailure("a custom animation has no progress apart from its value")
        case .delayed(let base, let delay): return time < delay ? 0 : base.progress(at: time - delay)
        case .paced(let base, let speed): return base.progress(at: time * speed)
        case .repeated(let base, _, let reverses):
            let period = base.period
            guard period.isNormal else { return base.progress(at: time) }
            let round = ((time + ViewTree.tolerance) / period).rounded(.down)
            let progress = base.progress(at: max(time - round * period, 0))
            return reverses && round.truncatingRemainder(dividingBy: 2) == 1 ? 1 - progress : progress
        }
    }

    /// A custom animation is tried on a change of 1.
    private func length(isLogical: Bool, _ ofSpring: (Spring) -> Double) -> Double {
        switch timing {
        case .curve(_, let duration): duration
        case .spring(let spring, _): ofSpring(spring)
        case .custom:
            trialDuration(
                of: 1.0, context: AnimationContext(environment: EnvironmentValues()),
                endsWhenLogicallyComplete: isLogical)
        case .delayed(let base, let delay): (base.length(isLogical: isLogical, ofSpring) + delay).nonNegative
        case .paced(let base, let speed): base.length(isLogical: isLogical, ofSpring) / speed
        case .repeated(let base, let count, _): (base.period * (count.map(Double.init) ?? .infinity)).nonNegative
        }
    }
}

extension Animation {
    public static let `default` = easeInOut
    public static let linear = linear(duration: 0.35)
    public static let easeIn = easeIn(duration: 0.35)
    public static let easeOut = easeOut(duration: 0.35)
    public static let easeInOut = easeInOut(duration: 0.35)

    public static func linear(duration: Double) -> Animation { timingCurve(.linear, duration: duration) }
    public static func easeIn(duration: Double) -> Animation { timingCurve(.easeIn, duration: duration) }
    public static func easeOut(duration: Double) -> Animation { timingCurve(.easeOut, duration: duration) }
    public static func easeInOut(duration: Double) -> Animation { timingCurve(.easeInOut, duration: duration) }

    public static func timingCurve(_ curve: UnitCurve, duration: Double) -> Animation {
        Animation(timing: .curve(curve, duration: duration.nonNegative))
    }

    /// The control points of a cubic Bézier curve from (0, 0) to (1, 1).
    public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0.35)
        -> Animation
    {
        timingCurve(
            .bezier(startControlPoint: UnitPoint(x: x1, y: y1), endControlPoint: UnitPoint(x: x2, y: y2)),
            duration: duration)
    }
}

// One spring always follows another at the same velocity, so `blendDuration` changes nothing.
extension Animation {
    public static let spring = spring(Spring())
    public static let smooth = spring(.smooth)
    public static let snappy = spring(.snappy)
    public static let bouncy = spring(.bouncy)
    public static let interactiveSpring = interactiveSpring()

    public static func spring(_ spring: Spring, blendDuration: Double = 0) -> Animation { interpolatingSpring(spring) }

    @_disfavoredOverload
    public static func spring(duration: Double = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
        spring(Spring(duration: duration, bounce: bounce))
    }

    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: Double = 0)
        -> Animation
    {
        spring(Spring(response: response, dampingRatio: dampingFraction))
    }

    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: Double = 0.25
    ) -> Animation {
        spring(response: response, dampingFraction: dampingFraction)
    }

    @_disfavoredOverload
    public static func interactiveSpring(duration: Double = 0.15, extraBounce: Double = 0, blendDuration: Double = 0.25)
        -> Animation
    {
        spring(duration: duration, bounce: 0.15 + extraBounce)
    }

    public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
        spring(.smooth(duration: duration, extraBounce: extraBounce))
    }
    public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
        spring(.snappy(duration: duration, extraBounce: extraBounce))
    }
    public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
        spring(.bouncy(duration: duration, extraBounce: extraBounce))
    }

    public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
        Animation(timing: .spring(spring, initialVelocity: initialVelocity.isFinite ? initialVelocity : 0))
    }

    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
    ) -> Animation {
        interpolatingSpring(
            Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
    }

    public static func interpolatingSpring(duration: Double = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
        -> Animation
    {
        interpolatingSpring(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
    }
}
