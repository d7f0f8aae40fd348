import Caustic
import Testing

@Suite struct SafeAreaTests {
    private let insets = EdgeInsets(top: 10, leading: 20, bottom: 30, trailing: 40)

    @Test func aViewThatIgnoresTheSafeAreaReachesPastItsEdges() throws {
        let fill = Color.red.probed()
        #expect(try fill.safeAreaPadding(insets).frames() == [rect(20, 10, 140, 60)])
        #expect(try fill.ignoresSafeArea().safeAreaPadding(insets).frames() == [rect(0, 0, 200, 100)])
        #expect(try fill.ignoresSafeArea(edges: .top).safeAreaPadding(insets).frames() == [rect(20, 0, 140, 70)])
        #expect(try fill.ignoresSafeArea().padding(insets).frames() == [rect(20, 10, 140, 60)])
    }

    @Test func onlyTheEdgesThatAViewTouchesOpen() throws {
        let column = VStack(spacing: 0) {
            Color.red.probed().ignoresSafeArea()
            Color.blue.probed()
        }
        #expect(try column.safeAreaPadding(.vertical, 10).frames() == [rect(0, 0, 200, 50), rect(0, 50, 200, 40)])
    }

    @Test func insetsAddUpAndAreToldToAReader() throws {
        let log = Log<EdgeInsets>()
        let reader = GeometryReader { proxy in running { log.add(proxy.safeAreaInsets) } }
        _ = try reader.safeAreaInset(edge: .top, spacing: 1) { Color.red.frame(height: 5) }.safeAreaPadding(insets)
            .measured()
        _ = try reader.safeAreaPadding(insets).environment(\.layoutDirection, .rightToLeft).measured()
        #expect(log.entries == [EdgeInsets(top: 16, leading: 20, bottom: 30, trailing: 40), insets])
    }

    @Test func aBackgroundStyleGoesUnderABar() throws {
        let picture = try Color.clear.background(.pureRed).safeAreaInset(edge: .top) {
            Color.blue.frame(width: 4, height: 4)
        }.drawn(20, 20)
        #expect(picture.has([1, 0, 0, 1], at: 1, 1) && !picture.has([1, 0, 0, 1], at: 10, 1))
    }
}
