import Caustic
import Testing

struct ScrollTests {
    private let made = Log<Int>()

    private func rows(_ count: Int, height: CGFloat = 50) -> some View {
        ForEach(0..<count) { index in
            Color(white: Double(index % 256) / 255).frame(height: height).onAppear { made.add(index) }
        }
    }

    private func row(in bitmap: Bitmap, at y: Int) -> Int { Int((bitmap[30, y].x * 255).rounded()) }

    @Test func itTakesTheProposalAlongItsAxisAndTheContentsSizeAcross() throws {
        #expect(try ScrollView { box(30, 500) }.measured(offer(200, 100)) == size(30, 100))
        #expect(try ScrollView(.horizontal) { box(500, 30) }.measured(offer(200, 100)) == size(200, 30))
        #expect(try ScrollView { LazyVStack(spacing: 0) { rows(100) } }.measured(offer(200, nil)) == size(200, 5000))
    }

    @Test func itStartsAtItsAnchorInsideItsMargins() throws {
        let view = ScrollView { box(30, 500) }
        #expect(try view.contentMargins(10).frames() == [rect(10, 10, 30, 500)])
        #expect(try view.defaultScrollAnchor(.bottom).frames() == [rect(0, -400, 30, 500)])
    }

    @Test func aLazyStackMakesTheRowsInSightAndHardlyMore() throws {
        let bitmap = try ScrollView { LazyVStack(spacing: 0) { rows(5_000_000) } }.drawn(60, 500)
        #expect(row(in: bitmap, at: 499) == 9)
        #expect((10...12).contains(made.entries.count))
    }

    @Test func aLazyGridFillsItsLastVisibleLine() throws {
        let columns = Array(repeating: GridItem(spacing: 0), count: 7)
        let bitmap = try ScrollView { LazyVGrid(columns: columns, spacing: 0) { rows(100_000) } }.drawn(70, 120)
        #expect(bitmap.coverage == 70 * 120)
        #expect(made.entries.count < 50)
    }

    @Test(arguments: 0..<20) func lazyAndEagerStacksLookAlike(seed: Int) throws {
        var random = SeededGenerator(seed: UInt64(seed))
        let sections = (0..<Int.random(in: 1...12, using: &random)).map { _ in
            (0..<Int.random(in: 0...9, using: &random)).map { _ in Int.random(in: 0...60, using: &random) }
        }
        let content = ForEach(sections.indices, id: \.self) { section in
            Color.blue.frame(height: 5)
            ForEach(Array(sections[section].enumerated()), id: \.offset) { _, height in
                if height > 15 { Color(white: Double(height) / 60).frame(height: CGFloat(height)) }
            }
            Color.red.frame(height: 3)
        }
        let lazy = try ScrollView { LazyVStack(spacing: 2) { content } }.drawn(20, 400)
        #expect(try lazy == ScrollView { VStack(spacing: 2) { content } }.drawn(20, 400))
    }

    @Test func aListMakesOnlyTheRowsInSight() throws {
        try List { ForEach(0..<1000) { _ in Section("A") { rows(1000, height: 22) } } }.tapped()
        #expect((18...24).contains(made.entries.count))
    }

    @Test func aRowHasItsInsetsAndAtLeastTheStandardHeight() throws {
        let frames = try List {
            box(nil, 10)
            box(nil, 100).listRowInsets(EdgeInsets())
        }.listStyle(.plain).frames(offer(300, 300))
        #expect(frames == [rect(20, 17, 260, 10), rect(0, 44, 300, 100)])
    }

    @Test func aReaderScrollsToARowThatHasNotBeenMade() throws {
        func top(_ anchor: UnitPoint?, _ container: @escaping (AnyView) -> some View) throws -> Int {
            let view = ScrollViewReader { proxy in
                container(AnyView(rows(200))).onAppear { proxy.scrollTo(100, anchor: anchor) }
            }
            return row(in: try view.drawn(60, 200), at: 0)
        }
        let stack = { (rows: AnyView) in ScrollView { LazyVStack(spacing: 0) { rows } } }
        #expect(try top(.top, stack) == 100)
        #expect(try top(nil, stack) == 97)
        #expect(try top(.top) { rows in List { rows.listRowInsets(EdgeInsets()) }.listStyle(.plain) } == 100)
    }

    @Test func scrollingAnimates() throws {
        let view = ScrollViewReader { proxy in
            ScrollView { LazyVStack(spacing: 0) { rows(100) } }
                .onTime(1) { withAnimation(.linear(duration: 1)) { proxy.scrollTo(20, anchor: .top) } }
        }
        #expect(try view.played(at: [1, 1.5, 2.5]).map { row(in: $0, at: 10) } == [0, 10, 20])
    }

    @Test func theContainerOfARelativeFrameIsTheScrollView() throws {
        let view = ScrollView(.horizontal) { box(nil, 10).containerRelativeFrame(.horizontal, count: 2, spacing: 0) }
        #expect(try view.contentMargins(.horizontal, 20).widths(in: 240) == [100])
    }

    @Test func aTapSelectsARow() throws {
        let log = Log<String?>()
        try controlling(nil, log) { List(["a", "b"], id: \.self, selection: $0) { Text($0) } }.tapped("b")
        #expect(log.entries == ["b"])
    }

    @Test func offsetsRemoveAndMove() {
        var letters = Array("abcde")
        letters.move(fromOffsets: [0, 3], toOffset: 2)
        #expect(String(letters) == "badce")
        letters.remove(atOffsets: [1, 4])
        #expect(String(letters) == "bdc")
    }
}
