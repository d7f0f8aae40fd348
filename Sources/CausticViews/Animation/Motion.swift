import Foundation

/// One value on its way to its target. Its parts may be on different ways, as the x and the y of an offset are when each
/// has its own animation.
final class Motion<Value: VectorArithmetic> {
    private var target: Value
    private var flights: [Flight<Value>] = []

    init(from value: Value) { target = value }

    /// When the latest change will have ended.
    var expectedEnd: Double { flights.last?.expectedEnd ?? -.infinity }

    /// A change takes over from the flights of the parts that it changes, which go on for as long as it is delayed. One
    /// with a custom animation merges with the last of them, or is added to them. False if it has started nothing.
    func animate(to new: Value, with animation: Animation, at time: Double, in environment: EnvironmentValues) -> Bool {
        let change = new - exchange(&target, with: new)
        guard change != .zero else { return false }
        guard change.magnitudeSquared.isFinite else {
            flights.removeAll()
            return false
        }
        var flight = Flight(animation, start: time, way: change, environment: environment)
        let interrupted = flights.indices.filter { flights[$0].way.isCovered(by: change) }
        if !animation.isCustom {
            for index in interrupted { flight.takeOver(from: &flights[index]) }
        } else if let index = interrupted.last,
            let merged = flights[index].merging(change, with: animation, at: time, in: environment)
        {
            flights.remove(at: index)
            flight = merged
        }
        flights.append(flight)
        return true
    }

    /// A custom animation sees the environment as it is now.
    func use(_ environment: EnvironmentValues) {
        for index in flights.indices { flights[index].use(environment) }
    }

    /// Ends the flights of the parts that change. A `tolerant` value is spared a change that is small beside the rest of
    /// its way, as when a neighbour's text grows.
    func jump(to new: Value, tolerant: Bool, at time: Double) {
        let change = new - exchange(&target, with: new)
        flights.removeAll {
            $0.way.isCovered(by: change)
                && !(tolerant && change.magnitudeSquared * 16 <= $0.offset(at: time).magnitudeSquared)
        }
    }

    /// For a change that time made. The flights go on around it.
    func shift(to new: Value) { target = new }

    /// Nil once it has arrived.
    func value(at time: Double) -> Value? {
        for index in flights.indices { flights[index].advance(to: time) }
        flights.removeAll { time >= $0.end - ViewTree.tolerance }
        return flights.isEmpty ? nil : flights.reduce(target) { $0 + $1.offset(at: time) }
    }
}

/// Notes when the animations that start in one pass, in some views, will all have ended.
final class Activity {
    private(set) var end = -Double.infinity
    private(set) var pass: Int?

    func listen(inPass pass: Int) {
        self.pass = pass
        end = -.infinity
    }

    func noteAnimation(endingAt time: @autoclosure () -> Double, inPass pass: Int) {
        if pass == self.pass { end = max(end, time()) }
    }
}

extension EnvironmentValues {
    private enum ActivityKey: EnvironmentKey {
        static var defaultValue: Activity? { nil }
    }

    var activity: Activity? {
        get { self[ActivityKey.self] }
        set { self[ActivityKey.self] = newValue }
    }
}
