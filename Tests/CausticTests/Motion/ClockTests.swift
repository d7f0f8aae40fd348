import Caustic
import Testing

@Suite struct ClockTests {
    /// Moves on by chance each time that it is drawn.
    private struct Walker: View {
        final class Place { var x = 0.0 }

        @Environment(\.random) private var random
        @State private var place = Place()

        var body: some View {
            TimelineView(.animation) { _ in
                Canvas { context, _ in
                    var chance = random
                    place.x += Double.random(in: 0...4, using: &chance)
                    context.fill(Path(rect(place.x, 0, 5, 20)), with: .color(.red))
                }
            }
        }
    }

    private let log = Log<Double>()

    private func dates(of schedule: some TimelineSchedule, at times: [Double]) throws -> [Double] {
        try TimelineView(schedule) { Meter($0.date.timeIntervalSinceReferenceDate, log) }.readings(of: log, at: times)
    }

    @Test func timelinesFollowTheirSchedules() throws {
        let (times, start) = ([0, 0.7, 1.6, 61], Date(timeIntervalSinceReferenceDate: 0))
        #expect(try dates(of: .animation, at: times).isClose(to: times))
        #expect(try dates(of: .animation(paused: true), at: times) == [0, 0, 0, 0])
        #expect(try dates(of: .periodic(from: start, by: 0.5), at: times) == [0, 0.5, 1.5, 61])
        #expect(try dates(of: .everyMinute, at: times) == [0, 0, 0, 60])
        #expect(try dates(of: .explicit([start, start + 1, start + 5]), at: times) == [0, 0, 1, 5])
    }

    @Test func aStillIsTheFrameAtItsTime() throws {
        let frames = try Walker().played(at: (0...30).map { Double($0) / 30 })
        #expect(try Walker().played(at: [1])[0].bytes == frames[30].bytes)
        #expect(frames[30].bounds().minX > 40)
    }

    @Test func goingBackStartsAgain() throws {
        let frames = try switching { Color.red.frame(width: $0 ? 60 : 20) }.played(at: [1.5, 0.5, 1.5])
        #expect(frames.map { $0.bounds().width } == [40, 20, 40])
    }

    @Test func timedActionsRunInOrderBetweenFrames() throws {
        try Color.red.onTime(0.012) { log.add(2) }.onTime(0.011) { log.add(1) }.onTime(.nan) { log.add(0) }
            .onTime(9) { log.add(3) }.played(at: [1, 2])
        #expect(log.entries == [1, 2])
    }

    @Test func aViewThatHasLeftKeepsNoAppointment() throws {
        try switching { if !$0 { Color.red.onTime(3) { log.add(1) } } }.played(at: [4])
        #expect(log.entries.isEmpty)
    }

    @Test func phasesGoRound() throws {
        let view = PhaseAnimator([0.0, 8, 2]) {
            Meter($0, log)
        } animation: {
            .linear(duration: $0 == 8 ? 2 : 1)
        }
        #expect(try view.readings(of: log, at: [0, 1, 2.5, 3.5, 5]).isClose(to: [0, 4, 5, 1, 4]))
    }

    @Test func triggeredPhasesGoRoundOnce() throws {
        let view = switching(with: nil) { trigger in
            PhaseAnimator([0.0, 8], trigger: trigger) {
                Meter($0, log)
            } animation: { _ in
                .linear(duration: 1)
            }
        }
        #expect(try view.readings(of: log, at: [0.5, 1.5, 2.75, 3.5]).isClose(to: [0, 4, 2, 0]))
    }

    @Test func phasesThatTakeNoTimeStillLetTheClockRun() throws {
        let view = PhaseAnimator([0.0, 8]) {
            Meter($0, log)
        } animation: { _ in
            nil
        }
        #expect(try view.readings(of: log, at: [2]).count == 1)
    }

    @Test func keyframeTracksRunSideBySide() {
        let timeline = KeyframeTimeline(initialValue: CGPoint.zero) {
            KeyframeTrack(\.x) {
                LinearKeyframe(10, duration: 1)
                MoveKeyframe(20)
                CubicKeyframe(30, duration: 2, startVelocity: 0, endVelocity: 0)
            }
            KeyframeTrack(\.y) { SpringKeyframe(1, duration: 1, spring: .smooth) }
        }
        #expect(timeline.duration == 3)
        // Smoothstep at a quarter is 5/32, and a critically damped spring is 1 − (1 + ωt) exp(−ωt).
        #expect([0.5, 1.5, 9].map { Double(timeline.value(time: $0).x) }.isClose(to: [5, 20 + 50 / 32, 30]))
        #expect(abs(timeline.value(time: 0.25).y - (1 - (1 + .pi) * exp(-.pi))) < 1e-6)
    }

    @Test func keyframesRepeatOrWaitForATrigger() throws {
        let repeating = KeyframeAnimator(initialValue: 0.0) {
            Meter($0, log)
        } keyframes: { _ in
            LinearKeyframe(8.0, duration: 2)
        }
        #expect(try repeating.readings(of: log, at: [0.5, 3]).isClose(to: [2, 4]))
        let triggered = switching(with: nil) { trigger in
            KeyframeAnimator(initialValue: 0.0, trigger: trigger) {
                Meter($0, log)
            } keyframes: { _ in
                LinearKeyframe(8.0, duration: 2)
            }
        }
        #expect(try triggered.readings(of: log, at: [0.5, 1.5, 9]).isClose(to: [0, 2, 8]))
    }

    @Test func aTimeTooFarToReachIsRefused() throws {
        let error = try failure { try Walker().played(at: [1e7]) }
        #expect(error.message.contains("limit of 100000 frames"))
    }

    @Test func aSlowTimelineIsReachedByItsOwnSteps() throws {
        let view = Stateful(0) { _ in
            TimelineView(.everyMinute) { Meter($0.date.timeIntervalSinceReferenceDate, log) }
        }
        try view.played(at: [7230])
        #expect(log.entries == (0...120).map { 60 * Double($0) })
    }

    @Test func aStillShowsWhatBeganAndEndedOnTheWay() throws {
        let view = TimelineView(.animation) { timeline in
            ZStack {
                if (0.19..<0.49).contains(timeline.date.timeIntervalSinceReferenceDate) {
                    Color.pureRed.transition(.opacity.animation(.linear(duration: 1)))
                }
            }
        }
        #expect(try view.played(at: [1])[0].has([0.15, 0, 0, 0.15], at: 50, 10))
    }

    @Test func aShaderThatFeedsBackHasSeenTheEarlierFrames() throws {
        let trail = Shader(
            source: """
                /*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}], "PASSES": [{"TARGET": "trail", "PERSISTENT": true}]}*/
                void main() { gl_FragColor = max(IMG_THIS_PIXEL(inputImage), IMG_THIS_PIXEL(trail)); }
                """)
        let view = switching { Color.red.frame(width: 20).offset(x: $0 ? 80 : 0) }.effect(trail)
        #expect(try view.played(at: [1.5])[0].bounds() == rect(0, 0, 60, 20))
    }
}
