import Caustic
import Testing

@Suite struct StateTests {
    @Observable final class Score {
        var points = 0
        var bonus = 0
    }

    private final class Tally: ObservableObject {
        @Published var count = 0
    }

    /// Counts the times that it has been told something new.
    private struct Listener: View {
        @State private var changes = 0
        let news: Bool
        let log: Log<Int>

        var body: some View {
            running { log.add(changes) }
            Color.red.onChange(of: news, initial: true) { changes += 1 }
        }
    }

    private struct Scoreboard: View {
        let score: Score
        let log: Log<Int>

        var body: some View {
            running { log.add(score.points) }
            Color.red
        }
    }

    private struct Owner: View {
        @StateObject private var tally = Tally()
        let log: Log<Int>

        var body: some View {
            VStack {
                Watcher(tally: tally, log: log)
                Heir(log: log)
            }
            .environmentObject(tally)
            .onTime(0.5) { tally.count += 1 }
        }
    }

    private struct Watcher: View {
        @ObservedObject var tally: Tally
        let log: Log<Int>

        var body: some View { running { log.add(tally.count) } }
    }

    private struct Heir: View {
        @EnvironmentObject private var tally: Tally
        let log: Log<Int>

        var body: some View { running { log.add(10 + tally.count) } }
    }

    private enum Width: PreferenceKey {
        static let defaultValue: CGFloat = 0

        static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
    }

    private struct Restless: View {
        @State private var count = 0

        var body: some View { Color.red.onChange(of: count, initial: true) { count += 1 } }
    }

    private struct Impure: View {
        @State private var count = 0

        var body: some View {
            running { count += 1 }
            Color.red
        }
    }

    private struct Doubled: DynamicProperty {
        @State var base = 1
        var value = 0

        mutating func update() { value = 2 * base }
    }

    private struct Doubler: View {
        var doubled = Doubled()
        let log: Log<Int>

        var body: some View {
            running { log.add(doubled.value) }
            Color.red.onTime(1) { doubled.base = 4 }
        }
    }

    private let log = Log<Int>()

    @Test func stateLastsAsLongAsIdentity() throws {
        #expect(try switching { Listener(news: $0, log: log) }.readings(of: log, at: [0, 3]) == [1, 2])
        #expect(try switching { Listener(news: $0, log: log).id($0) }.readings(of: log, at: [0, 3]) == [1, 1])
        let branches = switching { if $0 { Listener(news: true, log: log) } else { Listener(news: false, log: log) } }
        #expect(try branches.readings(of: log, at: [0, 3]) == [1, 1])
    }

    @Test func stateFollowsAnItemThatMoves() throws {
        let view = switching { isLater in
            ForEach(isLater ? [2, 1] : [1, 2], id: \.self) { item in
                Stateful(item) { first in running { log.add(first.wrappedValue - item) } }
            }
        }
        try view.played(at: [3])
        #expect(Set(log.entries) == [0])
    }

    @Test func actionsComeInOrder() throws {
        let view = switching { isLater in
            if !isLater { Color.red.onAppear { log.add(1) }.onDisappear { log.add(2) } }
            Color.red.onChange(of: isLater ? 5 : 4) { old, new in log.add(10 * old + new) }
        }
        try view.played(at: [0.5])
        #expect(log.take() == [1])
        try view.played(at: [3])
        #expect(log.entries.first == 1 && log.entries.sorted() == [1, 2, 45])
    }

    @Test func aBindingReachesIntoItsValue() throws {
        let view = Stateful([size(10, 20)]) { sizes in
            Color.red.frame(width: sizes.wrappedValue[0].width).onAppear { sizes[0].width.wrappedValue = 30 }
        }
        #expect(try view.played(at: [0])[0].bounds().width == 30)
    }

    @Test func onlyWhatReadAPropertyHearsOfItsChange() throws {
        let score = Score()
        try Scoreboard(score: score, log: log).onTime(1) { score.bonus = 5 }.onTime(2) { score.points = 3 }
            .played(at: [0, 1.5, 3])
        #expect(log.entries == [0, 3])
    }

    @Test func aModelMayChangeBetweenPictures() throws {
        let score = Score()
        let renderer = ImageRenderer(content: Scoreboard(score: score, log: log).frame(width: 4, height: 4))
        _ = try renderer.bitmap()
        score.points = 7
        _ = try renderer.bitmap()
        #expect(log.entries == [0, 7])
    }

    @Test func anObjectOutlivesItsOwnersStructAndTellsItsWatchers() throws {
        try switching { Owner(log: log).opacity($0 ? 1 : 0.5) }.played(at: [0, 3])
        #expect(log.entries == [0, 10, 1, 11])
    }

    @Test func aMissingObjectIsNamed() throws {
        #expect(try failure { try Heir(log: log).played(at: [0]) }.message.contains("Tally"))
    }

    @Test func aViewThatMeasuresItselfSettlesBeforeItIsDrawn() throws {
        let view = Stateful(CGFloat(1)) { width in
            HStack(spacing: 0) {
                Color.pureRed.frame(width: 30)
                    .background { GeometryReader { Color.clear.preference(key: Width.self, value: $0.size.width) } }
                Color.pureBlue.frame(width: 2 * width.wrappedValue)
            }
            .onPreferenceChange(Width.self) { width.wrappedValue = $0 }
        }
        #expect(try view.played(at: [0])[0].bounds(channel: 2).width == 60)
    }

    @Test func oneThatNeverSettlesIsNamed() throws {
        let message = try failure { try Restless().played(at: [0]) }.message
        #expect(message.contains("never settles") && message.contains("Restless"))
    }

    @Test func aBodyThatChangesItsOwnStateEnds() throws {
        #expect(try Impure().played(at: [0, 1]).map(\.coverage) == [2000, 2000])
    }

    @Test func aBodyIsNotEvaluatedForTheMotionAroundIt() throws {
        let score = Score()
        try switching { Scoreboard(score: score, log: log).offset(x: $0 ? 50 : 0).frame(width: $0 ? 50 : 20) }
            .played(at: (0...90).map { Double($0) / 30 })
        #expect(log.entries == [0])
    }

    @Test func aPropertyOfOnesOwnMayCopyItsState() throws {
        try Doubler(log: log).played(at: [0, 2, 3])
        #expect(log.entries == [2, 8])
    }
}
