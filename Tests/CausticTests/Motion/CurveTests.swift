import Caustic
import Testing

@Suite struct CurveTests {
    private static let times = [0.05, 0.1, 0.2, 0.3, 0.45, 0.7, 1]

    /// Of a value that starts for 1 at the time 0.
    private func progress(of animation: Animation, at times: [Double] = times) throws -> [Double] {
        let log = Log<Double>()
        return try Stateful(0.0) { value in
            Meter(value.wrappedValue, log).onAppear { withAnimation(animation) { value.wrappedValue = 1 } }
        }
        .readings(of: log, at: times)
    }

    /// Integrates m x″ + c x′ + k (x − 1) = 0 in small steps.
    private func simulated(mass: Double = 1, stiffness: Double, damping: Double, velocity: Double = 0) -> [Double] {
        Self.times.map { time in
            var (x, velocity, step) = (0.0, velocity, time / 20_000)
            for _ in 0..<20_000 {
                velocity += (stiffness * (1 - x) - damping * velocity) / mass * step
                x += velocity * step
            }
            return x
        }
    }

    @Test(arguments: [
        (Animation.easeIn(duration: 2), [0.42, 0, 1, 1]), (.easeOut(duration: 2), [0, 0, 0.58, 1]),
        (.easeInOut(duration: 2), [0.42, 0, 0.58, 1]), (.linear(duration: 2), [0.25, 0.25, 0.75, 0.75]),
        (.timingCurve(0.3, -0.6, 0.5, 1.8, duration: 2), [0.3, -0.6, 0.5, 1.8]),
    ])
    func curvesAreBeziers(animation: Animation, controls: [Double]) throws {
        func along(_ first: Double, _ second: Double) -> [Double] {
            [0.1, 0.3, 0.5, 0.8, 0.95].map { (u: Double) in
                let rest = 1 - u
                return 3 * rest * u * (rest * first + u * second) + pow(u, 3)
            }
        }
        let times = along(controls[0], controls[2]).map { 2 * $0 }
        #expect(try progress(of: animation, at: times).isClose(to: along(controls[1], controls[3]), within: 1e-5))
    }

    @Test func theDefaultEasesFor350Milliseconds() throws {
        #expect(try progress(of: .default, at: [0.175, 0.35]).isClose(to: [0.5, 1], within: 1e-5))
    }

    @Test(arguments: [
        (Animation.spring(), 0.5, 0.825), (.smooth, 0.5, 1), (.snappy, 0.5, 0.85), (.bouncy, 0.5, 0.7),
        (.spring(response: 0.3, dampingFraction: 0.2), 0.3, 0.2), (.spring(duration: 0.8, bounce: 0.4), 0.8, 0.6),
        (.spring(duration: 0.4, bounce: -0.5), 0.4, 2),
    ])
    func springsObeyTheirEquation(animation: Animation, response: Double, ratio: Double) throws {
        let expected = simulated(stiffness: pow(2 * .pi / response, 2), damping: 4 * .pi * ratio / response)
        #expect(try progress(of: animation).isClose(to: expected, within: 1e-3))
    }

    @Test func aSpringMayHaveMassAndAPush() throws {
        let spring = Animation.interpolatingSpring(mass: 2, stiffness: 90, damping: 7, initialVelocity: 5)
        let expected = simulated(mass: 2, stiffness: 90, damping: 7, velocity: 5)
        #expect(try progress(of: spring).isClose(to: expected, within: 1e-3))
    }

    @Test func aSpringsVelocityIsItsSlope() {
        for spring in [Spring.bouncy, .smooth, Spring(duration: 0.4, bounce: -0.5)] {
            let values = [0.199_99, 0.200_01].map { spring.value(target: 3.0, initialVelocity: 2, time: $0) }
            let slope = (values[1] - values[0]) / 0.000_02
            #expect(abs(spring.velocity(target: 3.0, initialVelocity: 2, time: 0.2) - slope) < 1e-4)
        }
    }

    @Test(arguments: [
        (Animation.linear(duration: 1).delay(1), [0, 0.25, 1, 1]), (.linear(duration: 2).speed(2), [0.25, 1, 1, 1]),
        (.linear(duration: 1).delay(1).speed(0.5), [0, 0, 0.125, 0.625]),
        (.linear(duration: 1).repeatCount(3), [0.25, 0.75, 0.25, 1]),
        (.linear(duration: 1).repeatCount(2, autoreverses: false), [0.25, 0.25, 1, 1]),
        (.linear(duration: 1).repeatForever(), [0.25, 0.75, 0.25, 0.75]),
        (.linear(duration: 1).repeatForever(autoreverses: false).delay(1), [0, 0.25, 0.25, 0.25]),
        (.linear(duration: 1).delay(1).repeatForever(autoreverses: false), [0, 0.25, 0, 0.25]),
    ])
    func modifiersApplyInOrder(animation: Animation, expected: [Double]) throws {
        #expect(try progress(of: animation, at: [0.25, 1.25, 2.25, 3.25]).isClose(to: expected))
    }

    @Test(arguments: [0, -1, Double.nan, -Double.infinity])
    func anImpossibleDurationTakesNoTime(duration: Double) throws {
        let animations: [Animation] = [
            .linear(duration: duration), .spring(duration: duration), .easeIn(duration: duration).repeatForever(),
        ]
        for animation in animations { #expect(try progress(of: animation, at: [0, 0.5]) == [1, 1]) }
    }

    @Test func aSpringThatNeverRestsKeepsSwinging() throws {
        let times = [10.1, 20.3]
        let expected = times.map { 1 - cos(2 * .pi * $0) }
        #expect(try progress(of: .spring(duration: 1, bounce: 1), at: times).isClose(to: expected))
    }

    @Test func anInterruptedAnimationGoesOnFromWhereItIs() throws {
        let log = Log<Double>()
        let view = Stateful(0.0) { value in
            Meter(value.wrappedValue, log)
                .onAppear { withAnimation(.linear(duration: 1)) { value.wrappedValue = 100 } }
                .onTime(0.41) { withAnimation(.linear(duration: 2)) { value.wrappedValue = 1 } }
        }
        #expect(try view.readings(of: log, at: [0.4, 1.41, 3]).isClose(to: [40, 21, 1]))
    }

    /// The equation is linear, so a second step adds its own response to that of the first.
    @Test func anInterruptedSpringKeepsItsVelocity() throws {
        let log = Log<Double>()
        let view = Stateful(0.0) { value in
            Meter(value.wrappedValue, log)
                .onAppear { withAnimation(.bouncy) { value.wrappedValue = 1 } }
                .onTime(0.1) { withAnimation(.bouncy) { value.wrappedValue = -1 } }
        }
        let step = simulated(stiffness: pow(4 * .pi, 2), damping: 8 * .pi * 0.7)
        let expected = [step[2] - 2 * step[1], step[3] - 2 * step[2]]
        #expect(try view.readings(of: log, at: [0.2, 0.3]).isClose(to: expected, within: 2e-3))
    }
}
