import Caustic
import Testing

@Suite struct CustomAnimationTests {
    /// The square of the time.
    private struct Falling: CustomAnimation {
        var duration = 1.0
        var merges = false
        var claimedSpeed: Double?

        func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
            context.isLogicallyComplete = time >= 0.75 * duration
            return time < duration ? value.scaled(by: pow(time / duration, 2)) : nil
        }

        func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? {
            claimedSpeed.map(value.scaled)
        }

        func shouldMerge<V: VectorArithmetic>(
            previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
        ) -> Bool { merges }
    }

    /// Takes a second, and stands still while its view is disabled.
    private struct Pausing: CustomAnimation {
        struct Clock: AnimationStateKey {
            static let defaultValue = Clock()

            var last = 0.0
            var elapsed = 0.0
        }

        func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
            if context.environment.isEnabled {
                context.state[Clock.self].elapsed += time - context.state[Clock.self].last
            }
            context.state[Clock.self].last = time
            return Animation.linear(duration: 1).animate(
                value: value, time: context.state[Clock.self].elapsed, context: &context)
        }
    }

    private let log = Log<Double>()

    /// From 0 to 100 at the time 1, and perhaps on to 200 half a second later.
    private func values(_ first: Animation, then second: Animation? = nil, at times: [Double]) throws -> [Double] {
        try Stateful(0.0) { [log] value in
            Meter(value.wrappedValue, log)
                .onTime(1) { withAnimation(first) { value.wrappedValue = 100 } }
                .onTime(1.5) { if let second { withAnimation(second) { value.wrappedValue = 200 } } }
        }.readings(of: log, at: times)
    }

    @Test func aValueFollowsItUntilItGivesNil() throws {
        #expect(try values(Animation(Falling()), at: [1, 1.2, 1.5, 2, 9]).isClose(to: [0, 4, 25, 100, 100]))
    }

    @Test func itCanBeDelayedPacedAndRepeated() throws {
        let falling = Animation(Falling())
        #expect(try values(falling.speed(2).delay(1), at: [1.5, 2.25, 2.5]).isClose(to: [0, 25, 100]))
        #expect(
            try values(falling.repeatCount(3), at: [1.5, 2.5, 3.2, 4.5]).isClose(to: [25, 75, 4, 100], within: 1e-5))
        #expect(try values(falling.repeatForever(autoreverses: false), at: [7.5]).isClose(to: [25], within: 1e-5))
        #expect(try values(Animation(Falling(duration: 0)).repeatForever(), at: [1.5]) == [100])
    }

    @Test func twoAddUpUnlessTheyMerge() throws {
        #expect(
            try values(Animation(Falling()), then: Animation(Falling()), at: [1.8, 2.2]).isClose(to: [64 + 9, 100 + 49])
        )
        #expect(
            try values(.linear(duration: 1), then: Animation(Falling(merges: true)), at: [1.8, 2.2]).isClose(to: [
                128, 200,
            ]))
    }

    @Test func aSpringTakesOverItsValueAndVelocity() throws {
        let spring = Spring(duration: 1)
        for (claimed, speed) in [(nil, 100), (5, 500)] as [(Double?, Double)] {
            let expected = 25 + spring.value(target: 175, initialVelocity: speed, time: 0.2)
            let seen = try values(Animation(Falling(claimedSpeed: claimed)), then: .spring(spring), at: [1.7])
            #expect(seen.isClose(to: [expected], within: 1e-3))
        }
        #expect(
            try values(Animation(Falling()), then: .linear(duration: 1).delay(1), at: [1.8, 2.2, 3]).isClose(to: [
                64, 100, 150,
            ]))
    }

    @Test func itKeepsStateAndSeesTheEnvironment() throws {
        let seen = try Stateful(0.0) { [log] value in
            Stateful(true) { isEnabled in
                Meter(value.wrappedValue, log).environment(\.isEnabled, isEnabled.wrappedValue)
                    .onTime(1) { withAnimation(Animation(Pausing())) { value.wrappedValue = 100 } }
                    .onTime(1.4) { isEnabled.wrappedValue = false }
                    .onTime(3) { isEnabled.wrappedValue = true }
            }
        }.readings(of: log, at: [1.2, 2.5, 3.3, 4])
        #expect(seen.isClose(to: [20, 40, 70, 100]))
    }

    @Test(arguments: [(AnimationCompletionCriteria.logicallyComplete, 1.75), (.removed, 2)])
    func aCompletionWaitsForIt(criteria: AnimationCompletionCriteria, end: Double) throws {
        let seen = try Stateful(0.0) { [log] value in
            Meter(value.wrappedValue, log).onTime(1) {
                withAnimation(Animation(Falling()), completionCriteria: criteria) {
                } completion: {
                    value.wrappedValue = 1
                }
            }
        }.readings(of: log, at: [end - 0.001, end + 0.001])
        #expect(seen == [0, 1])
    }

    @Test func aLeavingViewStaysUntilItEnds() throws {
        let frames = try switching(with: Animation(Falling(duration: 2))) { isLater in
            if !isLater { Color.pureRed.frame(width: 20).transition(.offset(x: 40)) }
        }.played(at: [2, 3.1])
        #expect(frames.map { $0.bounds() } == [rect(10, 0, 20, 20), .null])
    }

    @Test func animationsAreEqualWhenTheirBasesAre() {
        #expect(Animation(Falling()) == Animation(Falling()) && Animation(Falling()) != Animation(Falling(duration: 2)))
        #expect(Animation(Falling()).base as? Falling == Falling())
    }
}
