/// Actions that wait: for the pass under way to end, or for the clock.
final class Agenda {
    private var actions: [() -> Void] = []
    /// From the latest, so that the next is last.
    private var alarms: [Alarm] = []

    var alarmCount: Int { alarms.count }

    var nextAlarmTime: Double? {
        while alarms.last?.isCancelled == true { alarms.removeLast() }
        return alarms.last?.time
    }

    func add(_ action: @escaping () -> Void) { actions.append(action) }
    func takeActions() -> [() -> Void] { exchange(&actions, with: []) }

    /// Of two with one time, the earlier added is the earlier run.
    func add(_ alarm: Alarm) {
        if alarms.count.isMultiple(of: 256) { alarms.removeAll(where: \.isCancelled) }
        alarms.insert(alarm, at: alarms.lastIndex { $0.time > alarm.time }.map { $0 + 1 } ?? 0)
    }

    func takeAlarm(by time: Double) -> Alarm? { nextAlarmTime ?? .infinity <= time ? alarms.popLast() : nil }

    func clear() { (actions, alarms) = ([], []) }
}

package final class Alarm {
    let time: Double
    private(set) var action: (() -> Void)?

    var isCancelled: Bool { action == nil }

    fileprivate init(time: Double, action: @escaping () -> Void) { (self.time, self.action) = (time, action) }

    package func cancel() { action = nil }
}

extension Stage {
    /// A time that has passed means now, and NaN never.
    @discardableResult
    package func schedule(at time: Double, _ action: @escaping () -> Void) -> Alarm {
        let alarm = Alarm(time: time.isNaN ? .infinity : max(time, self.time), action: action)
        note(.state)
        if alarm.time.isFinite { agenda.add(alarm) }
        return alarm
    }
}
