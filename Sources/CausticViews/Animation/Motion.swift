import Foundation

/// One value on its way to its target. Its parts may be on different ways, as the x and the y of an offset are when each
/// has its own animation.
final class Motion<Value: VectorArithmetic> {
    private var target: Value
    private var flights: [Flight<Value>] = []

    init(from value: Value) { target = value }

    /// A change takes over from the flights of the parts that it changes, which go on for as long as it is delayed. Gives
    /// the time at which it ends.
    func animate(to new: Value, with animation: Animation, at time: Double) -> Double {
        let change = new - exchange(&target, with: new)
        guard change != .zero else { return time }
        guard change.magnitudeSquared.isFinite else {
            flights.removeAll()
            return time
        }
        var flight = Flight(animation, start: time, way: change)
        for index in flights.indices where flights[index].way.isCovered(by: change) {
            flight.takeOver(from: &flights[index])
        }
        flights.append(flight)
        return flight.end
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

    func noteAnimation(endingAt time: Double, inPass pass: Int) {
        if pass == self.pass { end = max(end, time) }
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
