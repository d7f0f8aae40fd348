import Caustic
import Testing

struct NavigationTests {
    private struct Closing: View {
        @Environment(\.dismiss) private var dismiss

        var body: some View { Button("Close") { dismiss() } }
    }

    private let log = Log<String>()

    private func page(_ name: String) -> some View { Text(name).logged(name, in: log) }

    @Test func theBarTakesRoomOnlyForWhatItShows() throws {
        func top(_ content: some View) throws -> [CGFloat] {
            try NavigationStack { content }.frames(offer(300, 500)).map(\.minY)
        }
        let content = box(nil, nil)
        #expect(try top(content) == [0])
        #expect(try top(content.navigationTitle("A")) == [96])
        #expect(try top(content.navigationTitle("A").navigationBarTitleDisplayMode(.inline)) == [44])
        #expect(try top(content.navigationTitle("A").toolbar(.hidden)) == [0])
        #expect(try top(GeometryReader { _ in content.navigationTitle("A") }) == [96])
        #expect(try top(content.ignoresSafeArea().navigationTitle("A")) == [0])
    }

    @Test func aLinkPushesAndTheBackButtonPops() throws {
        try NavigationStack { List { NavigationLink("Open") { page("next") } }.navigationTitle("Root") }.tapped(
            "Open", "Root", "Open", "Back")
        #expect(log.entries == ["+next", "-next", "+next", "-next"])
    }

    @Test func aCoveredPageDisappearsAndTakesNoTaps() throws {
        let stack = NavigationStack { NavigationLink("Open") { Closing() }.logged("root", in: log) }
        try stack.tapped("Open", "Close", "Open")
        #expect(log.entries == ["+root", "-root", "+root", "-root"])
        #expect(try failure { try stack.tapped("Open", "Open") }.message.contains("no 'Open' to tap at 2 s"))
    }

    @Test func aPushedPageFollowsTheStateOfThePageBefore() throws {
        try Stateful(0) { count in
            NavigationStack {
                NavigationLink("Open") { Button("Count \(count.wrappedValue)") { count.wrappedValue += 1 } }
            }
            .onChange(of: count.wrappedValue) { log.add("\($1)") }
        }
        .tapped("Open", "Count 0", "Count 1")
        #expect(log.entries == ["1", "2"])
    }

    @Test func aRowFollowsALinkAnywhereInItUnlessThatIsDisabled() throws {
        let stack = NavigationStack {
            List {
                ZStack {
                    NavigationLink("") { page("next") }.opacity(0)
                    Text("Hidden link")
                }
                NavigationLink("Disabled") { page("wrong") }.disabled(true)
            }
        }
        try stack.tapped("Disabled", "Hidden link", "Back")
        try stack.tapped([Tap(point(20, 80), at: 1)], at: 2)
        #expect(log.entries == ["+next", "-next"])
    }

    @Test func dismissInAMenuClosesTheSheetAroundIt() throws {
        let shown = Log<Bool>()
        try controlling(true, shown) { Color.red.sheet(isPresented: $0) { Menu("More") { Closing() } } }.tapped(
            "More", "Close")
        #expect(shown.entries == [false])
    }

    @Test func valuesGoIntoThePathAndComeOutAgain() throws {
        let paths = Log<[Int]>()
        try controlling([1], paths) { path in
            NavigationStack(path: path) {
                Color.red.navigationDestination(for: Int.self) { NavigationLink("Next", value: $0 * 2) }
            }
        }
        .tapped("Next", "Next", "Back")
        #expect(paths.entries == [[1, 2], [1, 2, 4], [1, 2]])
    }

    @Test func aToolbarItemHasItsEnvironmentAndCanLinkAndPresent() throws {
        try Stateful(false) { isShown in
            NavigationStack {
                Color.red.toolbar {
                    NavigationLink("Go") { page("next") }
                    Button("Show") { isShown.wrappedValue = true }.sheet(isPresented: isShown) {
                        Closing().logged("sheet", in: log)
                    }
                }
            }
        }
        .tapped("Show", "Close", "Go")
        #expect(log.entries == ["+sheet", "-sheet", "+next"])
    }

    @Test func aTitleThatGoesTakesItsBarAlong() throws {
        let view = switching(with: nil) { isOn in
            NavigationStack { if isOn { Color.pureRed } else { Color.pureRed.navigationTitle("A") } }
        }
        #expect(try view.played(at: [0, 2]).map { $0.has([1, 0, 0, 1], at: 1, 1) } == [false, true])
    }

    @Test func aSelectionLeadsToTheDetailOnlyInACompactWidth() throws {
        let split = Stateful(nil as String?) { choice in
            NavigationSplitView {
                List(["a", "b"], id: \.self, selection: choice) { NavigationLink($0, value: $0) }
            } detail: {
                page(choice.wrappedValue ?? "none").id(choice.wrappedValue)
            }
        }
        try split.environment(\.horizontalSizeClass, .compact).tapped("b")
        #expect(log.take() == ["+b"])
        try split.environment(\.horizontalSizeClass, .regular).tapped("b", size: size(900, 500))
        #expect(Set(log.take()) == ["+none", "-none", "+b"])
    }

    @Test func onlyTheChosenTabAppears() throws {
        try TabView {
            page("a").tabItem { Label("First", systemImage: "house") }
            Tab("Second", systemImage: "star") { page("b") }
        }
        .tapped("Second")
        #expect(Set(log.entries) == ["+a", "-a", "+b"] && log.entries.first == "+a")
    }

    @Test func aSheetThatStartsPresentedIsThereAtOnce() throws {
        let sheet = Color.pureRed.presentationDetents([.height(200)])
        let bitmap = try GeometryReader { _ in Color.clear.sheet(isPresented: .constant(true)) { sheet } }.drawn(
            300, 600)
        #expect(bitmap.bounds(channel: 0) == rect(0, 400, 300, 200))
    }

    @Test func aSheetSlidesUpAndSaysWhenItHasGone() throws {
        let view = Stateful(false) { isShown in
            Button("Show") { isShown.wrappedValue = true }
                .sheet(
                    isPresented: isShown, onDismiss: { log.add("gone") },
                    content: { Color.pureRed.overlay { Closing() } })
        }
        let taps = [Tap("Show", at: 1), Tap("Close", at: 3)]
        let tops = try [1.1, 2.5].map { try view.tapped(taps, at: $0).bounds(channel: 0).minY }
        #expect(tops[0] > 100 && tops[1] == 20)
        try view.tapped(taps, at: 4)
        #expect(log.entries == ["gone"])
    }

    @Test func anAnswerRunsItsActionAndClosesItsDialog() throws {
        let shown = Log<Bool>()
        let answers = Button("Delete", role: .destructive) { log.add("deleted") }
        try controlling(true, shown) { Color.red.alert("Sure?", isPresented: $0) { answers } }.tapped("Delete")
        try controlling(true, shown) { Color.red.alert("Done", isPresented: $0) {} }.tapped("OK")
        try controlling(true, shown) { Color.red.confirmationDialog("Sure?", isPresented: $0) { answers } }.tapped(
            "Cancel")
        #expect(log.entries == ["deleted"] && shown.entries == [false, false, false])
    }

    @Test func aMenuOpensAndClosesAfterAChoice() throws {
        let menu = Menu("Edit") { Button("Copy") { log.add("copied") } }
        try menu.tapped("Edit", "Copy", "Edit")
        #expect(log.entries == ["copied"])
        #expect(try failure { try menu.tapped("Copy") }.message.contains("no 'Copy'"))
    }

    @Test func aSchemeThatDependsOnItselfIsAnError() throws {
        struct Contrary: View {
            @Environment(\.colorScheme) private var scheme

            var body: some View { Color.red.preferredColorScheme(scheme == .dark ? .light : .dark) }
        }
        #expect(try failure { try Contrary().drawn() }.message.contains("never settles"))
    }
}
