import Caustic
import Testing

@Suite struct FlexibleFrameTests {
    private func width(child: CGFloat?, _ least: CGFloat?, _ ideal: CGFloat?, _ most: CGFloat?, offered: CGFloat?)
        throws -> CGFloat
    {
        try box(child, 1).frame(minWidth: least, idealWidth: ideal, maxWidth: most).measured(offer(offered, 1)).width
    }

    @Test func eachCaseOfTheRule() throws {
        #expect(try width(child: 30, nil, 70, nil, offered: nil) == 70)
        #expect(try width(child: 30, 40, nil, 90, offered: nil) == 40)
        #expect(try width(child: 300, 40, nil, 90, offered: nil) == 90)
        #expect(try width(child: 300, 40, nil, 90, offered: 60) == 60)
        #expect(try width(child: 30, 40, nil, nil, offered: 200) == 40)
        #expect(try width(child: 300, 40, nil, nil, offered: 200) == 200)
        #expect(try width(child: 30, nil, nil, .infinity, offered: 200) == 200)
        #expect(try width(child: 300, nil, nil, 250, offered: 200) == 250)
        #expect(try width(child: 30, nil, 70, nil, offered: 200) == 30)
    }

    @Test func randomFramesFollowTheRule() throws {
        var random = SeededGenerator(seed: 4)
        for _ in 0..<500 {
            let sorted = (0..<3).map { _ in CGFloat(Int.random(in: 0...120, using: &random)) }.sorted()
            let (least, ideal, most) = (
                random.pick(from: [nil, sorted[0]]), random.pick(from: [nil, sorted[1]]),
                random.pick(from: [nil, sorted[2], .infinity])
            )
            let (fixed, offered) = (
                random.pick(from: [nil, 5, 60, 150] as [CGFloat?]), random.pick(from: [nil, 0, 45, 200] as [CGFloat?])
            )

            func clamped(_ value: CGFloat) -> CGFloat { min(max(value, least ?? 0), most ?? .infinity) }
            let inner = (offered ?? ideal).map(clamped)
            let child = fixed ?? inner ?? 10
            let expected: CGFloat =
                if offered == nil, let ideal { ideal } else if inner == nil {
                    clamped(child)
                } else if least != nil, most != nil { inner! } else if let least {
                    max(least, min(child, inner!))
                } else if let most { min(most, max(child, inner!)) } else { child }
            #expect(try width(child: fixed, least, ideal, most, offered: offered) == expected)
            let upright = box(1, fixed).frame(minHeight: least, idealHeight: ideal, maxHeight: most)
            #expect(try upright.measured(offer(1, offered)).height == expected)
        }
    }

    @Test func theChildIsAlignedInIt() throws {
        let view = box(20, 20).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottomTrailing)
        #expect(try view.frames() == [rect(180, 80, 20, 20)])
    }

    @Test func aChildAtItsIdealSizeGrowsToTheMinimum() throws {
        #expect(try box(nil, nil).frame(minWidth: 40).frames(.unspecified) == [rect(0, 0, 40, 10)])
    }
}
