/// Actions that wait: for the pass under way to end, or for the clock.
final class Agenda {
    private var actions: [() -> Void] = []
    private var alarms = Heap<Entry>()
    private var addedCount = 0
    private var countAfterWeeding = 0

    var alarmCount: Int { alarms.count }

    var nextAlarmTime: Double? {
        while alarms.least?.alarm.isCancelled == true { _ = alarms.takeLeast() }
        return alarms.least?.alarm.time
    }

    func add(_ action: @escaping () -> Void) { actions.append(action) }
    func takeActions() -> [() -> Void] { exchange(&actions, with: []) }

    func add(_ alarm: Alarm) {
        if alarms.count > countAfterWeeding + countAfterWeeding / 8 + 256 {
            alarms.removeAll(where: \.alarm.isCancelled)
            countAfterWeeding = alarms.count
        }
        addedCount += 1
        alarms.insert(Entry(alarm: alarm, number: addedCount))
    }

    func takeAlarm(by time: Double) -> Alarm? { nextAlarmTime ?? .infinity <= time ? alarms.takeLeast()?.alarm : nil }

    func clear() { (actions, alarms) = ([], Heap()) }

    /// Of two with one time, the earlier added is the earlier run.
    private struct Entry: Comparable {
        let alarm: Alarm
        let number: Int

        static func == (left: Self, right: Self) -> Bool { left.number == right.number }
        static func < (left: Self, right: Self) -> Bool {
            (left.alarm.time, left.number) < (right.alarm.time, right.number)
        }
    }
}

package final class Alarm {
    let time: Double
    private(set) var action: (() -> Void)?

    var isCancelled: Bool { action == nil }

    fileprivate init(time: Double, action: @escaping () -> Void) { (self.time, self.action) = (time, action) }

    package func cancel() { action = nil }
}

extension ViewTree {
    /// A time that has passed means now, and NaN never.
    @discardableResult
    package func schedule(at time: Double, _ action: @escaping () -> Void) -> Alarm {
        let alarm = Alarm(time: time.isNaN ? .infinity : max(time, self.time), action: action)
        note(.state)
        if alarm.time.isFinite { agenda.add(alarm) }
        return alarm
    }
}
