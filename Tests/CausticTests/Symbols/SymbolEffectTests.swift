import Caustic
import Testing

@Suite struct SymbolEffectTests {
    private var dot: some View { Image(systemName: "circle.fill").font(.system(size: 12)).frame(width: 40) }

    /// At each time, as a share of what is covered at the first.
    private func areas(of view: some View, at times: [Double]) throws -> [Double] {
        let areas = try view.played(at: times).map(\.coverage)
        return areas.map { $0 / areas[0] }
    }

    @Test func aChangeOfValuePlaysOnce() throws {
        let view = switching(with: nil) { dot.symbolEffect(.bounce, value: $0) }
        let areas = try areas(of: view, at: [0, 0.1, 1.1, 1.5, 1.6])
        #expect(areas[1] == 1 && areas[2] > 1.3 && areas[3] == 1 && areas[4] == 1)
    }

    @Test func aPulseRepeatsAtItsSpeed() throws {
        let areas = try areas(of: dot.symbolEffect(.pulse, options: .speed(2)), at: [0, 0.5, 1, 10.5])
        #expect(areas.isClose(to: [1, 0.3, 1, 0.3], within: 0.01))
    }

    @Test func roundsAreCountedAndSpaced() throws {
        let view = dot.symbolEffect(.pulse, options: .repeat(.periodic(2, delay: 1)))
        #expect(try areas(of: view, at: [0, 1, 2.5, 4, 7]).isClose(to: [1, 0.3, 1, 0.3, 1], within: 0.01))
    }

    @Test func anEffectThatIsSwitchedOffFinishesItsRound() throws {
        let view = switching(with: nil) { dot.symbolEffect(.pulse, isActive: !$0) }
        #expect(try areas(of: view, at: [0, 1.5, 3]).isClose(to: [1, 0.65, 1], within: 0.01))
    }

    @Test func scalingAndHidingHoldAndLeaveTheLayout() throws {
        let scaled = switching(with: nil) { dot.symbolEffect(.scale.up, isActive: $0) }
        #expect(try areas(of: scaled, at: [0, 2, 9]).isClose(to: [1, 1.25 * 1.25, 1.25 * 1.25], within: 0.03))
        let hidden = switching(with: nil) { dot.symbolEffect(.disappear, isActive: $0) }
        let areas = try areas(of: hidden, at: [0, 1.1, 2])
        #expect((0.1...0.9).contains(areas[1]) && areas[2] == 0)
        #expect(try dot.symbolEffect(.appear, isActive: false).drawn().coverage == 0)
        #expect(try dot.symbolEffect(.disappear).measured() == dot.measured())
    }

    @Test func variableColourLightsEachStep() throws {
        let dots = Image(systemName: "ellipsis").font(.system(size: 60))
        let cumulative = dots.symbolEffect(.variableColor.hideInactiveLayers)
        #expect(try areas(of: cumulative, at: [0, 0.3, 0.6, 0.9]).isClose(to: [1, 2, 3, 0], within: 0.03))
        let places = try dots.symbolEffect(.variableColor.iterative).played(at: [0, 0.5, 0.9]).map { $0.bounds().midX }
        #expect(places[0] < places[1] && places[1] < places[2])
    }

    @Test func halfARotationTurnsAnArrowRound() throws {
        let turned = try Image(systemName: "arrow.right").symbolEffect(.rotate).played(at: [0, 0.5])[1]
        #expect(try turned.distance(to: Image(systemName: "arrow.left").played(at: [0])[0]) < 48)
    }

    @Test func aWiggleGoesForwardTheWayThatTextRuns() throws {
        let view = Image(systemName: "circle.fill").symbolEffect(.wiggle.forward)
        for (direction, sign) in [(LayoutDirection.leftToRight, 1.0), (.rightToLeft, -1)] {
            let frames = try view.environment(\.layoutDirection, direction).played(at: [0, 0.44])
            #expect(sign * (frames[1].bounds().midX - frames[0].bounds().midX) > 0)
        }
    }

    @Test func effectsCanBeRemoved() throws {
        #expect(try areas(of: dot.symbolEffectsRemoved().symbolEffect(.pulse), at: [0, 1]) == [1, 1])
    }

    @Test func oneSymbolLeavesBeforeTheNextComes() throws {
        func view(_ transition: ContentTransition) -> some View {
            switching(with: nil) { Image(systemName: $0 ? "stop.fill" : "play.fill").contentTransition(transition) }
        }
        let frames = try view(.symbolEffect(.replace)).played(at: [0, 1.1, 1.2, 1.3, 1.4])
        #expect(frames[1].coverage > 0 && frames[2].coverage == 0 && frames[3].coverage > 0)
        #expect(try frames[4] == view(.identity).played(at: [0, 1])[1])
    }

    @Test(arguments: [0, -1, Double.nan, .infinity])
    func strangeOptionsStillDraw(number: Double) throws {
        let options = SymbolEffectOptions.speed(number).repeat(.periodic(-1, delay: number))
        let view = dot.symbolEffect(.wiggle.custom(angle: number), options: options)
        #expect(try view.played(at: [0, 0.3]).allSatisfy { $0.coverage > 100 })
    }
}
