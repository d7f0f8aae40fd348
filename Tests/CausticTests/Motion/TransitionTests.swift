import Caustic
import Testing

@Suite struct TransitionTests {
    private struct Lift: ViewModifier {
        let height: CGFloat

        func body(content: Content) -> some View { content.offset(y: -height) }
    }

    private struct Matched: View {
        @Namespace private var space
        let isRight: Bool

        var body: some View {
            if isRight {
                Color.pureBlue.matchedGeometryEffect(id: 1, in: space).frame(width: 60).padding(.leading, 40)
            } else {
                Color.pureRed.matchedGeometryEffect(id: 1, in: space).frame(width: 20)
            }
        }
    }

    /// A quarter of the way, for a square at (40, 0, 20, 20).
    private func frame(of transition: AnyTransition, inserting: Bool) throws -> Bitmap {
        try switching { isLater in
            ZStack { if isLater == inserting { Color.pureRed.frame(width: 20, height: 20).transition(transition) } }
                .frame(width: 100)
        }
        .played(at: [1.25])[0]
    }

    private func bounds(of transition: AnyTransition) throws -> [CGRect] {
        try [true, false].map { try frame(of: transition, inserting: $0).bounds() }
    }

    @Test func blurReplaceBlursFadesAndScales() throws {
        func square(at share: Double, from scale: Double) throws -> Bitmap {
            try Color.pureRed.frame(width: 20, height: 20).blur(radius: 7 * (1 - share)).opacity(share)
                .scaleEffect(scale + (1 - scale) * share).played(at: [0])[0]
        }
        for (transition, lastScale) in [(AnyTransition.blurReplace, 0.9), (AnyTransition(.blurReplace(.upUp)), 1.1)] {
            #expect(try frame(of: transition, inserting: true).distance(to: square(at: 0.25, from: 0.9)) <= 1)
            #expect(try frame(of: transition, inserting: false).distance(to: square(at: 0.75, from: lastScale)) <= 1)
        }
    }

    @Test func viewsComeAndGoAsTheTransitionSays() throws {
        #expect(try bounds(of: .move(edge: .leading)) == [rect(25, 0, 20, 20), rect(35, 0, 20, 20)])
        #expect(try bounds(of: .slide) == [rect(25, 0, 20, 20), rect(45, 0, 20, 20)])
        #expect(try bounds(of: .offset(x: 40)) == [rect(70, 0, 20, 20), rect(50, 0, 20, 20)])
        #expect(try bounds(of: .scale(scale: 0.2)) == [rect(46, 6, 8, 8), rect(42, 2, 16, 16)])
        #expect(
            try bounds(of: .asymmetric(insertion: .offset(x: 4), removal: .offset(x: -4))) == [
                rect(43, 0, 20, 20), rect(39, 0, 20, 20),
            ])
        #expect(
            try bounds(of: .modifier(active: Lift(height: 8), identity: Lift(height: 0))) == [
                rect(40, 0, 20, 14), rect(40, 0, 20, 18),
            ])
    }

    @Test func transitionsCombine() throws {
        let frame = try frame(of: .offset(x: 40).combined(with: .opacity), inserting: false)
        #expect(frame.bounds() == rect(50, 0, 20, 20) && frame.has([0.75, 0, 0, 0.75], at: 60, 10))
    }

    @Test func theDefaultFadesAndNoAnimationMeansNoTransition() throws {
        let fading = try switching { if !$0 { Color.pureRed } }.played(at: [1.25, 2])
        #expect(fading[0].has([0.75, 0, 0, 0.75], at: 50, 10) && fading[1].coverage == 0)
        #expect(try switching(with: nil) { if !$0 { Color.pureRed } }.played(at: [1])[0].coverage == 0)
    }

    @Test func aTransitionMayBringItsOwnAnimation() throws {
        let view = switching(with: nil) {
            if $0 { Color.pureRed.transition(.opacity.animation(.linear(duration: 2))) }
        }
        #expect(try view.played(at: [1.5])[0].has([0.25, 0, 0, 0.25], at: 50, 10))
    }

    @Test func aNewIdIsANewView() throws {
        let view = switching { Color.pureRed.frame(width: 20).transition(.offset(x: 80)).id($0) }
        let frame = try view.played(at: [1.25])[0]
        #expect(frame.bounds() == rect(20, 0, 60, 20) && frame.coverage == 800)
    }

    @Test func theOthersCloseTheGap() throws {
        let view = switching { isLater in
            HStack(spacing: 0) {
                ForEach(isLater ? [1] : [0, 1], id: \.self) { ($0 == 0 ? Color.pureRed : .pureBlue).frame(width: 40) }
            }
        }
        #expect(try view.played(at: [1, 1.25, 2]).map { $0.bounds(channel: 2).minX } == [40, 30, 0])
    }

    @Test func matchedViewsShareOneFrameOnTheWay() throws {
        let frames = try switching { Matched(isRight: $0) }.played(at: [1.25, 1.75, 2])
        #expect(frames.map { $0.bounds() } == [rect(10, 0, 30, 20), rect(30, 0, 50, 20), rect(40, 0, 60, 20)])
    }

    @Test func duplicateIdsAreAllDrawn() throws {
        let view = switching { isLater in
            HStack(spacing: 0) {
                ForEach(isLater ? [7, 7, 7] : [7, 7], id: \.self) { _ in Color.pureRed.frame(width: 10) }
            }
        }
        #expect(try view.played(at: [0, 1.5, 2]).map(\.coverage).isClose(to: [400, 500, 600], within: 1))
    }

    @Test func aViewThatComesBackTurnsRound() throws {
        let view = Stateful(true) { isShown in
            ZStack { if isShown.wrappedValue { Color.pureRed } }
                .onAppear { withAnimation(.linear(duration: 1)) { isShown.wrappedValue = false } }
                .onTime(0.5) { withAnimation(.linear(duration: 1)) { isShown.wrappedValue = true } }
        }
        #expect(try view.played(at: [1])[0].has([0.75, 0, 0, 0.75], at: 50, 10))
    }

    @Test func aLeavingViewNeverSeesTheNewState() throws {
        let counts = Log<Int>()
        try Stateful([1]) { items in
            ZStack {
                if !items.wrappedValue.isEmpty {
                    Canvas { _, _ in counts.add(items.wrappedValue.count) }
                    GeometryReader { _ in running { counts.add(items.wrappedValue.count) } }
                    Color.red.visualEffect { view, _ in
                        counts.add(items.wrappedValue.count)
                        return view
                    }
                }
            }
            .onAppear { withAnimation { items.wrappedValue = [] } }
        }
        .played(at: [0.2])
        #expect(Set(counts.entries) == [1])
    }
}
