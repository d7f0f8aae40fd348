import Caustic
import Testing

@Suite struct StackTests {
    private func flexible(_ least: CGFloat = 0, _ most: CGFloat = .infinity) -> some View {
        Color.red.frame(minWidth: least, maxWidth: most).probed()
    }

    @Test func gapsComeOffFirst() throws {
        let row = HStack {
            box(40, nil)
            flexible()
            flexible()
        }
        #expect(try row.frames() == [rect(0, 0, 40, 100), rect(48, 0, 72, 100), rect(128, 0, 72, 100)])
        #expect(
            try HStack(spacing: -5) {
                box(20, 1)
                box(20, 1)
            }.measured() == size(35, 1))
    }

    @Test func aNilProposalGoesToEachChild() throws {
        #expect(
            try HStack {
                box(40, nil)
                flexible()
                Spacer()
            }.measured(offer(nil, 30)) == size(66, 30))
    }

    @Test func theLeastFlexibleIsServedFirst() throws {
        #expect(
            try HStack(spacing: 0) {
                flexible()
                flexible(0, 30)
            }.widths(in: 200) == [170, 30])
        #expect(
            try HStack(spacing: 0) {
                flexible()
                flexible(150)
            }.widths(in: 200) == [50, 150])
    }

    @Test func thereIsNoSecondPass() throws {
        #expect(
            try HStack(spacing: 0) {
                flexible(0, 100)
                flexible(100)
            }.widths(in: 150) == [75, 100])
    }

    @Test func priorityHoldsBackOnlyMinimums() throws {
        let row = HStack(spacing: 0) {
            flexible(20)
            flexible(0, 150).layoutPriority(2)
            flexible(5).layoutPriority(1).padding(0)
        }
        #expect(try row.widths(in: 200) == [20, 150, 30])
        #expect(try row.widths(in: 100) == [20, 75, 5])
    }

    @Test func aSpacerComesLastAndHasNoGaps() throws {
        #expect(
            try HStack {
                box(30, 10)
                Spacer()
                box(30, 10)
            }.frames() == [rect(0, 0, 30, 10), rect(170, 0, 30, 10)])
        #expect(
            try HStack {
                flexible()
                Spacer()
            }.widths(in: 200) == [192])
        #expect(
            try HStack {
                flexible()
                Spacer(minLength: 50)
            }.widths(in: 200) == [150])
        #expect(
            try HStack(spacing: 10) {
                box(30, 10)
                Spacer(minLength: 0)
            }.measured(.zero) == size(40, 10))
        #expect(try HStack { Spacer() }.measured() == size(200, 0))
        #expect(try VStack { Spacer() }.measured() == size(0, 100))
        #expect(
            try HStack {
                box(1, 1)
                Spacer().frame(width: 20)
                box(1, 1)
            }.measured().width == 22)
    }

    @Test func textsAreAsFarApartAsLines() throws {
        let line = try Text("a").measured().height
        #expect(
            try VStack {
                Text("a")
                Text("b")
            }.measured().height.rounded() == 2 * line + 2)
        #expect(
            try VStack {
                Text("a")
                box(1, 1)
            }.measured().height == line + 9)
        #expect(
            try VStack {
                Text("a").padding(1)
                Text("b")
            }.measured().height == 2 * line + 10)
        #expect(
            try VStack {
                Text("a").frame(height: 30)
                Text("b")
            }.measured().height == line + 38)
    }

    @Test func aDividerLiesAcrossItsStack() throws {
        #expect(try HStack { Divider().probed() }.frames() == [rect(0, 0, 1, 100)])
        #expect(try VStack { Divider().probed() }.frames() == [rect(0, 0, 200, 1)])
    }

    @Test func aStackAtItsIdealThicknessOffersIt() throws {
        let row = HStack {
            box(10, 40)
            box(10, nil)
        }.fixedSize()
        #expect(try row.frames().map(\.height) == [40, 40])
    }

    @Test func aZStackIsTheUnionOfItsHighestPriority() throws {
        #expect(
            try ZStack {
                box(40, 10)
                box(10, 30)
            }.frames() == [rect(0, 10, 40, 10), rect(15, 0, 10, 30)])
        #expect(
            try ZStack(alignment: .topTrailing) {
                box(40, 10)
                box(10, 30)
            }.frames()[1] == rect(30, 0, 10, 30))
        #expect(
            try ZStack {
                box(nil, nil)
                box(10, 30).layoutPriority(1)
            }.frames() == [rect(0, 0, 10, 30), rect(0, 0, 10, 30)])
    }

    @Test func zIndexOrdersTheDrawing() throws {
        #expect(
            try ZStack {
                Color.pureRed.zIndex(1).padding(0)
                Color.pureBlue
            }.drawn().has([1, 0, 0, 1], at: 0, 0))
        #expect(
            try ZStack {
                Color.pureRed
                Color.pureBlue
            }.drawn().has([0, 0, 1, 1], at: 0, 0))
    }

    @Test func rightToLeftMirrorsTheLayout() throws {
        let view = VStack(alignment: .leading, spacing: 0) {
            HStack(spacing: 0) {
                box(10, 5)
                box(30, 5).padding(.leading, 20)
            }
            box(10, 5).offset(x: 3)
        }
        #expect(try view.frames().map(\.minX) == [0, 30, 3])
        #expect(try view.environment(\.layoutDirection, .rightToLeft).frames().map(\.minX) == [50, 0, 47])
    }

    @Test func randomStacksFollowTheRule() throws {
        var random = SeededGenerator(seed: 9)
        for _ in 0..<300 {
            let children = (0..<Int.random(in: 1...6, using: &random)).map { _ in
                let least = CGFloat.random(in: 0...50, using: &random)
                return (
                    range: least...least + .random(in: 0...150, using: &random),
                    priority: Double.random(in: 0...2, using: &random).rounded()
                )
            }
            let (total, gap) = (CGFloat.random(in: 0...400, using: &random), CGFloat.random(in: 0...10, using: &random))

            var expected = [CGFloat](repeating: 0, count: children.count)
            var remaining = total - gap * CGFloat(children.count - 1)
            func flexibility(_ index: Int) -> CGFloat {
                children[index].range.upperBound - children[index].range.lowerBound
            }
            for priority in [2.0, 1, 0] {
                let held = children.filter { $0.priority < priority }.reduce(0) { $0 + $1.range.lowerBound }
                let peers = children.indices.filter { children[$0].priority == priority }.sorted {
                    flexibility($0) < flexibility($1)
                }
                for (served, index) in peers.enumerated() {
                    expected[index] = ((remaining - held) / CGFloat(peers.count - served)).clamped(
                        to: children[index].range)
                    remaining -= expected[index]
                }
            }

            let frames = try HStack(spacing: gap) {
                ForEach(children.indices, id: \.self) {
                    flexible(children[$0].range.lowerBound, children[$0].range.upperBound).layoutPriority(
                        children[$0].priority)
                }
            }
            .frames(offer(total, 10))
            try #require(frames.count == children.count)
            for (index, frame) in frames.enumerated() {
                #expect(frame.isClose(to: rect(expected[..<index].reduce(0) { $0 + $1 + gap }, 0, expected[index], 10)))
            }
        }
    }

    @Test func deepNestingAsksEachViewFewQuestions() throws {
        final class Counter { var count = 0 }
        struct Counted: Shape {
            let counter: Counter
            func path(in rect: CGRect) -> Path { Path() }
            func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
                counter.count += 1
                return proposal.replacingUnspecifiedDimensions()
            }
        }
        let counter = Counter()
        let nest = (0..<30).reduce(AnyView(Counted(counter: counter))) { inner, level in
            let layout =
                level.isMultiple(of: 2)
                ? AnyLayout(HStackLayout(alignment: .firstTextBaseline)) : AnyLayout(VStackLayout())
            return AnyView(
                layout {
                    Text("Level \(level)")
                    inner.frame(maxWidth: .infinity)
                    Color.red
                })
        }
        _ = try nest.measured(offer(3000, 3000))
        #expect((1..<1000).contains(counter.count))
    }
}
