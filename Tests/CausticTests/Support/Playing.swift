import Caustic

/// What the views of one test have reported.
final class Log<Entry> {
    private(set) var entries: [Entry] = []

    func add(_ entry: Entry) { entries.append(entry) }
    func take() -> [Entry] { exchange(&entries, with: []) }
}

/// Lends a piece of state to its content.
struct Stateful<Value, Content: View>: View {
    @State private var value: Value
    private let content: (Binding<Value>) -> Content

    init(_ value: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
        (_value, self.content) = (State(initialValue: value), content)
    }

    var body: some View { content($value) }
}

/// Reports its number as it is on the way.
struct Meter: View, Animatable {
    var animatableData: Double
    let log: Log<Double>

    init(_ value: Double, _ log: Log<Double>) { (animatableData, self.log) = (value, log) }

    var body: some View {
        running { log.add(animatableData) }
        Color.red
    }
}

extension View {
    /// In 100 by 20 points, from one renderer.
    @discardableResult
    func played(at times: [Double]) throws -> [Bitmap] {
        let renderer = ImageRenderer(content: frame(width: 100, height: 20))
        renderer.backend = .cpu
        return try times.map(renderer.bitmap(at:))
    }

    /// The last entry of the log at each time.
    func readings<Entry>(of log: Log<Entry>, at times: [Double]) throws -> [Entry] {
        let renderer = ImageRenderer(content: frame(width: 100, height: 20))
        return try times.flatMap { time in
            _ = try renderer.bitmap(at: time)
            return log.entries.suffix(1)
        }
    }
}

/// Shows `false` at first, and from the time 1 `true`.
func switching(with animation: Animation? = .linear(duration: 1), @ViewBuilder _ content: @escaping (Bool) -> some View)
    -> some View
{
    Stateful(false) { isOn in
        ZStack(alignment: .leading) { content(isOn.wrappedValue) }
            .frame(width: 100, height: 20, alignment: .leading)
            .onTime(1) { withAnimation(animation) { isOn.wrappedValue = true } }
    }
}

extension [Double] {
    func isClose(to other: [Double], within tolerance: Double = 1e-6) -> Bool {
        count == other.count && zip(self, other).allSatisfy { abs($0 - $1) <= tolerance }
    }
}
