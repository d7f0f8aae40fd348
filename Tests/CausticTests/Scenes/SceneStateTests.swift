import CausticSupport
import Foundation
import Testing

/// What only scenes have, so that the compiler cannot check it.
struct SceneStateTests {
    private func width(
        of properties: String, _ modifier: String = "", beside others: String = "", at time: Double = 1.1
    ) throws -> CGFloat {
        let source = """
            \(others)
            struct ContentView: View {
                \(properties)
                var body: some View { Color.red.frame(width: width, height: 2).frame(width: 50, alignment: .leading)\(modifier) }
            }
            """
        return try interpreted(source, at: time).bounds().width
    }

    @Test(arguments: [
        (".task { try? await Task.sleep(for: .seconds(1)); width = 7 }", 7),
        (".task { try? await Task.sleep(nanoseconds: 2_000_000_000); width = 7 }", 1),
        (".task { while !Task.isCancelled { try? await Task.sleep(for: .milliseconds(250)); width += 1 } }", 5),
        (
            ".task(id: width > 1) { do { try await Task.sleep(for: .seconds(9)) } catch { width += 10 } }.onTime(1) { width = 2 }",
            12
        ),
        (
            ".task { let sum = Task { try await Task.sleep(for: .seconds(0.5)); return 9.0 }; width = (try? await sum.value) ?? 0 }",
            9
        ),
        (".onAppear { let late = Task { try await Task.sleep(for: .seconds(1)); width = 7 }; late.cancel() }", 1),
    ])
    func tasksSleepOnTheClock(modifier: String, expected: CGFloat) throws {
        #expect(try width(of: "@State var width = 1.0", modifier) == expected)
    }

    @Test(arguments: [
        "async let first = slowly(3); async let second = slowly(4); width = await first + second",
        """
        await withTaskGroup(of: Double.self) { group in
            for part in [2.0, 4] { group.addTask { await slowly(part) } }
            for await part in group { width += part }
        }
        """,
        """
        width = await withCheckedContinuation { continuation in
            DispatchQueue.main.asyncAfter(deadline: .now() + 1) { continuation.resume(returning: 7) }
        }
        """,
        """
        let parts = AsyncStream<Double> { stream in Task { stream.yield(await slowly(6)); stream.finish() } }
        for await part in parts { width += part }
        """,
    ]) func tasksWaitSideBySide(work: String) throws {
        let slowly =
            "func slowly(_ value: Double) async -> Double { try? await Task.sleep(for: .seconds(1)); return value }"
        let widths = try [0.9, 1.1].map {
            try width(of: "@State var width = 1.0", ".task {\n\(work)\n}", beside: slowly, at: $0)
        }
        #expect(widths == [1, 7])
    }

    @Test(arguments: [
        "for await _ in AsyncStream<Int>({ _ in }) {}",
        "await withTaskGroup(of: Void.self) { $0.addTask { try? await Task.sleep(for: .seconds(9)) } }",
    ]) func cancellingATaskEndsWhatItWaitsFor(wait: String) throws {
        let modifier = ".task(id: width > 1) { \(wait); width += 10 }.onTime(1) { width = 2 }"
        #expect(try width(of: "@State var width = 1.0", modifier) == 12)
    }

    @Test func tasksThatWaitAreLimited() throws {
        let flood = ".onAppear { for _ in 0..<2000 { Task { try await Task.sleep(for: .seconds(9)) } } }"
        #expect(try failure { try width(of: "let width = 1.0", flood) }.message.contains("1000 tasks"))
    }

    @Test func storageIsSharedByItsKey() throws {
        let properties = "@AppStorage(\"w\") var width = 3.0; @AppStorage(\"w\") var same = 0.0"
        #expect(try width(of: properties) == 3)
        #expect(try width(of: properties, ".onTime(1) { same = 8 }") == 8)
    }

    @Test func focusAndGesturesRest() throws {
        let properties = """
            @FocusState var isFocused: Bool; @FocusState var field: Int?; @GestureState var drag = 2.0
            var width: Double { drag + (isFocused ? 10 : 0) + Double(field ?? 1) }
            """
        #expect(try width(of: properties, ".gesture(DragGesture().updating($drag) { _, drag, _ in drag = 9 })") == 3)
        #expect(try width(of: properties, ".focused($isFocused).onAppear { isFocused = true; field = 5 }") == 17)
    }

    @Test func anInitializerMayGiveStateItsFirstValue() throws {
        #expect(try width(of: "@State var width: Double; init() { width = 6 }") == 6)
    }

    @Test func aPreviewHasStateAndEntries() throws {
        let source = """
            extension EnvironmentValues { @Entry var side = 2.0 }
            struct Dot: View { @Environment(\\.side) var side; var body: some View { Color.red.frame(width: side, height: 1) } }
            #Preview {
                @Previewable @State var side = 4.0
                HStack(spacing: 0) { Dot(); Dot().environment(\\.side, side) }.frame(width: 50).onTime(1) { side = 8 }
            }
            """
        #expect(try [0, 1.1].map { try interpreted(source, at: $0).bounds().width } == [6, 10])
    }

    @Test func aMissingModelIsNamed() throws {
        let error = try failure {
            try width(
                of: "@EnvironmentObject var model: Model; let width = 1.0", beside: "class Model: ObservableObject {}")
        }
        #expect(error.message.contains("needs a Model; give one with environmentObject(_:)"))
    }

    @Test func anAttributedStringIsStyledText() throws {
        let source = """
            var text = AttributedString(String(localized: "one two"))
            text[text.range(of: "two")!].foregroundColor = .red
            Text(text)
            """
        #expect(
            try interpreted(source).distance(to: interpreted(#"Text("one ") + Text("two").foregroundColor(.red)"#)) == 0
        )
    }

    @Test func aBundleHasOnlyTheFilesBesideTheScene() throws {
        let folder = try TemporaryFolder()
        let scene = """
            let url = Bundle.main.url(forResource: "sizes", withExtension: "json")!
            let hidden = ["../secret.json", ".env", "a.swift", "/etc/hostname"].compactMap { Bundle.main.url(forResource: $0, withExtension: nil) }
            print(try JSONDecoder().decode([Int].self, from: Data(contentsOf: url)), hidden.count)
            Color.red
            """
        for (path, text) in ["App/a.swift": scene, "App/sizes.json": "[3]", "App/.env": "", "secret.json": "[]"] {
            try folder.write(text.utf8, to: path)
        }
        #expect(try shell("caustic render App/a.swift -o a.png", in: folder).errors.hasSuffix("prints: [3] 0\n"))
        let outside = try failure {
            try printed(by: #"print(try Data(contentsOf: URL(string: "file:///etc/hostname")!))"#)
        }
        #expect(outside.message.contains("not from Bundle.main"))
    }
}
