import Caustic
import Testing

@testable import Animations

/// Each piece is checked against what its source says, at a few times.
@Suite struct GalleryTests {
    private func frames(of view: some View, at times: [Double]) throws -> [Bitmap] {
        let renderer = ImageRenderer(content: view)
        (renderer.scale, renderer.backend) = (0.5, .cpu)
        return try times.map(renderer.bitmap(at:))
    }

    /// In points, around the pixels that pass the test.
    private func areas(of view: some View, at times: [Double], where passes: (SIMD4<Double>) -> Bool) throws -> [CGRect]
    {
        try frames(of: view, at: times).map { frame in
            (0..<frame.size.area).reduce(.null) { area, index in
                let (y, x) = index.quotientAndRemainder(dividingBy: frame.width)
                return passes(frame[x, y]) ? area.union(CGRect(x: 2 * x, y: 2 * y, width: 2, height: 2)) : area
            }
        }
    }

    private func expectLoop(of view: some View, every period: Double) throws {
        let frames = try frames(of: view, at: [0.5, 1.2, 0.5 + period])
        #expect(frames[0].distance(to: frames[1]) > 0.1 && frames[0].distance(to: frames[2]) < 0.03)
    }

    @Test func theBadgeLoops() throws { try expectLoop(of: Badge(), every: 2) }
    @Test func theLavaLoops() throws { try expectLoop(of: LavaLamp(), every: 6) }

    @Test func embersGlowWhereTheyAreBorn() throws {
        let times = [0.4, 1.1]
        for (time, frame) in zip(times, try frames(of: Embers(), at: times)) {
            let (x, y) = (320 * (0.5 + 0.33 * sin(time * 2.1)), 180 * (0.66 + 0.18 * sin(time * 4.2)))
            #expect(frame[Int(x), Int(y)].x > 0.9 && frame[5, 5].x < 0.1)
        }
    }

    @Test func aSnowflakeFalls() throws {
        let (times, nearness) = ([0.0, 1], 8 * 0.618_034 - 4)
        for (time, frame) in zip(times, try frames(of: Snow(), at: times)) {
            let x = (8 * 0.754_878 - 6) * 640 + 14 * nearness * sin(time * 1.5 + 8)
            let y = (64 * 0.569_84 - 36 + time * (0.05 + 0.16 * nearness)) * 372 - 6
            #expect(frame[Int(x / 2), Int(y / 2)].x > 0.8)
        }
    }

    @Test func theLastBlobDrifts() throws {
        let angles = [5.2, 7.4]
        for (angle, frame) in zip(angles, try frames(of: Blobs(), at: [0, 4])) {
            let purple = try Color.purple.drawn(1, 1)[0, 0]
            #expect(frame.has(purple, at: Int(160 + 115 * cos(angle)), Int(90 + 55 * sin(angle)), within: 12))
        }
    }

    @Test func confettiSpreadsAndFades() throws {
        let widths = try areas(of: Confetti(), at: [0.1, 1, 2.2, 3]) { $0.min() < 0.6 }.map(\.width)
        #expect(widths[0] == 0 && widths[3] == 0)
        #expect(widths[1] > 450)
        #expect((200...360).contains(widths[2]))
    }

    @Test func theShakeEndsWhereItBegan() throws {
        let middles = try areas(of: WrongPassword(), at: [0, 0.53, 1.7]) { $0.y < 0.7 }.map(\.midX)
        let swing = 16 * sin(6 * .pi * UnitCurve.easeOut.value(at: 0.05))
        #expect(middles.map { Double($0) }.isClose(to: [320, 320 + swing, 320], within: 2))
    }

    @Test func theCounterFillsItsRing() throws {
        let rings = try areas(of: Counter(goal: 7500), at: [0.3, 2.2]) { $0.y > 0.6 && $0.x < 0.4 }
        #expect(rings[0].height < 100 && rings[1].isClose(to: rect(310, 35, 155, 290), within: 3))
    }

    @Test func theTypewriterTypesEvenly() throws {
        let widths = try areas(of: Typewriter(line: "MMMMMMMM"), at: [0, 1.25, 3]) { $0.x < 0.5 }.map(\.width)
        #expect(widths[0] == 0 && widths[1] > 0 && abs(widths[2] - 2 * widths[1]) < 8)
    }

    @Test func theDotFollowsTheGraph() throws {
        let lines = try areas(of: LineGraph(values: [0, 1]), at: [0, 1.2, 2.4]) { $0.x < 0.4 && $0.z > 0.9 }
        #expect(lines.map { Double($0.maxX) }.isClose(to: [61.5, 331.5, 601.5], within: 3))
        #expect(lines.map { Double($0.minY) }.isClose(to: [298.5, 168.5, 38.5], within: 3))
    }

    @Test func theStackTurnsIntoAWheelAndAWave() throws {
        let forms = try areas(of: WheelAndWave(), at: [0, 1.55, 3]) { $0.x + $0.y + $0.z > 1.5 }
        #expect(forms[0].isClose(to: rect(35, 159, 570, 42), within: 2))
        #expect(abs(forms[1].width - forms[1].height) <= 4 && (296...312).contains(forms[1].height))
        #expect(forms[2].width > 570 && (170...200).contains(forms[2].height))
    }

    @Test func theCardGrowsAndShrinks() throws {
        let covers = try areas(of: GrowingCard(), at: [0, 0.55, 1.9, 4]) { $0.x > 0.9 && $0.z < 0.6 }.map(\.width)
        let grown = 64 + 336 * Spring(duration: 0.7, bounce: 0.2).value(target: 1.0, time: 0.15)
        #expect(covers.map { Double($0) }.isClose(to: [64, grown, 400, 64], within: 4))
    }

    @Test func theCaptionComesAndGoes() throws {
        let caption = LowerThird().frame(width: 640, height: 360)
        let bars = try areas(of: caption, at: [0, 1.5, 3]) { $0.w > 0.5 }
        #expect(bars[0].isNull && bars[1].minX == 32 && bars[1].maxY == 328 && bars[2].isNull)
    }
}
