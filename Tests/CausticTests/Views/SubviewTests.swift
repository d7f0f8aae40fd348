import Caustic
import Testing

private enum Weight: ContainerValueKey {
    static let defaultValue: CGFloat = 1
}

extension ContainerValues {
    fileprivate var weight: CGFloat {
        get { self[Weight.self] }
        set { self[Weight.self] = newValue }
    }
}

@Suite struct SubviewTests {
    private struct Pair: View {
        var body: some View {
            box(2, 1)
            box(3, 1)
        }
    }

    @ViewBuilder private var content: some View {
        box(1, 1).containerValue(\.weight, 10)
        Pair()
        ForEach(4..<6, id: \.self) { box(CGFloat($0), 1) }
    }

    @Test func aContainerCountsAndReordersItsSubviews() throws {
        let reversed = HStack(spacing: 0) { Group(subviews: content) { ForEach($0.reversed()) { $0 } } }
        #expect(try reversed.widths(in: 100) == [5, 4, 3, 2, 1])
        let sliced = HStack { Group(subviews: content) { subviews in subviews[1..<3] } }
        #expect(try sliced.widths(in: 100) == [2, 3])
    }

    @Test func aContainerReadsValuesAndTags() throws {
        let log = Log<String>()
        _ = try ForEach(subviews: content) { subview in
            running { log.add("\(subview.containerValues.weight) \(subview.containerValues.tag(for: Int.self) ?? 0)") }
            subview
        }.measured()
        #expect(log.entries == ["10.0 0", "1.0 0", "1.0 0", "1.0 4", "1.0 5"])
    }

    @Test func aSubviewTakesTheEnvironmentOfWhereItIsShown() throws {
        let styled = ForEach(subviews: Circle()) { $0.foregroundStyle(.pureRed) }
        #expect(try styled.drawn(10, 10).has([1, 0, 0, 1], at: 5, 5))
    }

    @Test func subviewsKeepTheirStateAndFollowIt() throws {
        let growing = Stateful(10.0) { width in
            Color.red.frame(width: width.wrappedValue).onTime(1) {
                withAnimation(.linear(duration: 1)) { width.wrappedValue = 30 }
            }
        }
        let frames = try HStack { ForEach(subviews: growing) { $0.opacity(1) } }.played(at: [0, 1.5, 3])
        #expect(frames.map(\.coverage) == [200, 400, 600])
    }

    @Test func viewsOutsideSectionsMakeSectionsOfTheirOwn() throws {
        let log = Log<[Int]>()
        let list = Group {
            Text("a")
            Text("b")
            Section("Head") { content }.containerValue(\.weight, 7)
            Section {
                Text("c")
            } footer: {
                Text("Foot")
            }
        }
        _ = try ForEach(sections: list) { section in
            running {
                log.add([
                    section.header.count, section.content.count, section.footer.count,
                    Int(section.containerValues.weight),
                ])
            }
            section.content
        }.measured()
        #expect(log.entries == [[0, 2, 0, 1], [1, 5, 0, 7], [0, 1, 1, 1]])
    }

    @Test func aSceneHasContainersToo() throws {
        let scene = """
            extension ContainerValues { @Entry var isWide = false }
            struct Rows<Content: View>: View {
                @ViewBuilder var content: Content
                var body: some View {
                    ForEach(sections: content) { section in
                        let _ = print(section.header.count, section.content.map(\\.containerValues.isWide))
                        section.content.dropFirst()
                    }
                }
            }
            struct ContentView: View {
                var body: some View { Rows { Section("A") { Text("a").containerValue(\\.isWide, true); Text("b") } } }
            }
            """
        #expect(try printed(by: scene) == ["1 [true, false]"])
        #expect(try interpreted(scene) == Text("b").drawn())
    }

    @Test func interfaceValuesFlowDown() throws {
        struct Reader: View {
            @Environment(\.isEnabled) var isEnabled
            @Environment(\.horizontalSizeClass) var width
            var body: some View { Color.red.frame(width: isEnabled ? 1 : 2, height: width == .regular ? 1 : 2) }
        }
        #expect(
            try Reader().disabled(false).disabled(true).drawn(offer(393, 852)).size == PixelSize(width: 2, height: 2))
        #expect(try Reader().drawn(offer(820, 1180)).size == PixelSize(width: 1, height: 1))
    }
}
