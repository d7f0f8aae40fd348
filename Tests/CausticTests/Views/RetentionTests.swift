import Caustic
import Testing

/// What an update may skip, and what it may not.
@Suite struct RetentionTests {
    private struct Counted: Layout {
        let log: Log<String>

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
            log.add("measured")
            return size(10, 10)
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {}
    }

    private func pictures(of view: some View, at times: [Double]) throws -> [DisplayList] {
        let graph = ViewGraph()
        graph.show(view, proposal: offer(100, 20), environment: EnvironmentValues())
        return try times.map { try graph.picture(at: Moment(time: $0)).list }
    }

    @Test func aNeighbourOfATimelineIsNeitherMeasuredNorDrawnAgain() throws {
        let log = Log<String>()
        let view = ZStack {
            Counted(log: log) { Circle() }
            TimelineView(.animation) { Rectangle().offset(x: $0.date.timeIntervalSinceReferenceDate) }
        }
        let lists = try pictures(of: view, at: [0, 1, 2])
        #expect(log.entries == ["measured"])
        #expect(lists[0].items[0] === lists[2].items[0] && lists[1].items[1] != lists[2].items[1])
    }

    @Test func aViewThatOnlyTurnsKeepsItsItems() throws {
        let lists = try pictures(of: switching { Text("a").rotationEffect(.degrees($0 ? 90 : 0)) }, at: [1.25, 1.5])
        guard case .group(_, let first) = lists[0].items[0].content,
            case .group(_, let second) = lists[1].items[0].content
        else {
            throw CancellationError()
        }
        #expect(lists[0] != lists[1] && first.items[0] === second.items[0])
    }

    @Test func aShapeThatReadsStateFollowsIt() throws {
        struct Bar: Shape {
            @Binding var width: CGFloat
            func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: width, height: 1)) }
        }
        let view = Stateful(10 as CGFloat) { width in Bar(width: width).onTime(1) { width.wrappedValue = 30 } }
        #expect(try pictures(of: view, at: [0, 2]).map(\.bounds.width) == [10, 30])
    }

    @Test func aRunThatGainsAnUnderlineKeepsItsNeighboursColour() throws {
        let frames = try switching { isLater in
            Text("▇").underline(isLater, color: .pureGreen) + Text("▇").foregroundStyle(.pureRed)
        }.played(at: [0, 1.5])
        #expect(frames[0].bounds(channel: 0) == frames[1].bounds(channel: 0))
    }

    @Test func onlyTheViewThatFitsAppears() throws {
        let log = Log<String>()
        func candidate(_ name: String, width: CGFloat) -> some View {
            VStack { Color.red.onAppear { log.add("+" + name) } }.frame(width: width).onDisappear {
                log.add("-" + name)
            }
        }
        try switching(with: nil) { isLater in
            ViewThatFits {
                candidate("wide", width: 50)
                candidate("narrow", width: 10)
            }.frame(width: isLater ? 20 : 60)
        }.played(at: [0, 2])
        #expect(log.entries == ["+wide", "+narrow", "-wide"])
    }

    @Test func aCandidateKeepsItsActionsWhenItsNodesChange() throws {
        let log = Log<String>()
        try switching(with: nil) { isLater in
            ViewThatFits {
                Group { if isLater { Color.red } else { Color.blue } }
                    .onAppear { log.add("appears") }.onChange(of: isLater) { log.add("changes") }
            }
        }.played(at: [0, 2])
        #expect(log.entries == ["appears", "changes"])
    }

    @Test func aBodyThatReadsTheDateFollowsTheFrames() throws {
        struct Clock: View {
            @Environment(\.date) private var date
            var body: some View { Color.red.frame(width: 10 + 10 * date.timeIntervalSinceReferenceDate, height: 1) }
        }
        #expect(try Clock().frame(width: 50).played(at: [0, 1, 2]).map(\.coverage) == [10, 20, 30])
    }

    @Test func aTransitionThatChangesTheLayoutMovesItsView() throws {
        struct Narrow: ViewModifier {
            let width: CGFloat
            func body(content: Content) -> some View { content.frame(width: width) }
        }
        let transition = AnyTransition.modifier(active: Narrow(width: 0), identity: Narrow(width: 100))
        let view = switching { if !$0 { Color.red.transition(transition) } }
        #expect(try view.played(at: [0, 1.5, 2]).map(\.coverage) == [2000, 1000, 0])
    }

    @Test func aKeptProxyGivesTheLatestPlace() throws {
        struct Late: View {
            let log: Log<CGFloat>
            var body: some View {
                GeometryReader { proxy in Color.red.onTime(2) { log.add(proxy.frame(in: .global).minX) } }
            }
        }
        let log = Log<CGFloat>()
        try switching(with: nil) { Late(log: log).offset(x: $0 ? 30 : 0) }.played(at: [0, 3])
        #expect(log.entries == [30])
    }

    @Test func aSubviewAppearsOnlyWhileItIsShown() throws {
        let log = Log<String>()
        let tabs = ForEach(["a", "b"], id: \.self) { name in
            Color.red.onAppear { log.add("+" + name) }.onDisappear { log.add("-" + name) }
        }
        try switching(with: nil) { isLater in Group(subviews: tabs) { $0[isLater ? 1 : 0] } }.played(at: [0, 2])
        #expect(log.entries == ["+a", "-a", "+b"])
    }

    @Test func aSubviewComesWithTheAnimationThatIsWrittenAroundIt() throws {
        let view = switching(with: nil) { isLater in
            let content = Group { if isLater { Color.pureRed } }.animation(.linear(duration: 1), value: isLater)
            ForEach(subviews: content) { $0 }
        }
        #expect(try view.played(at: [0, 1.5])[1].has([0.5, 0, 0, 0.5], at: 50, 10))
    }

    @Test func aTransitionsModifierHasStateAndAppears() throws {
        struct Grow: ViewModifier {
            @State private var side = 0.0
            func body(content: Content) -> some View {
                content.frame(width: side).onAppear { withAnimation(.linear(duration: 4)) { side = 100 } }
            }
        }
        let view = switching { if $0 { Color.red.transition(.modifier(active: Grow(), identity: Grow())) } }
        #expect(try view.played(at: [0, 2, 4]).map(\.coverage) == [0, 500, 1500])
    }

    @Test func aStatelessViewRunsItsTransitionAtAFarTime() throws {
        let view = TimelineView(.animation) { timeline in
            ZStack {
                if (100..<200).contains(timeline.date.timeIntervalSinceReferenceDate) {
                    Color.pureRed.transition(.opacity.animation(.linear(duration: 1)))
                }
            }
        }
        #expect(try view.played(at: [200.5])[0].has([0.5, 0, 0, 0.5], at: 50, 10))
    }
}
