import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

// What the budget and the limits need to know of the library's types, beyond what their interface says.

extension Color {
    var mayHoldOthers: Bool { false }
}

extension Text {
    var mayHoldOthers: Bool { false }
    var storage: Storage { Storage(array: runs) }
}

extension Path {
    var mayHoldOthers: Bool { false }
    var storage: Storage { Storage(array: elements) }
}

extension Gradient {
    var storage: Storage { Storage(array: stops) }
}

extension Data {
    var storage: Storage { Storage(size: count) }
}

extension AnyShapeStyle {
    var mayHoldOthers: Bool { true }
}

extension AnyTransition {
    var mayHoldOthers: Bool { true }

    func checkLimits() throws { try checkParts(partCount) }
}

extension Animation {
    func checkLimits() throws { try checkParts(partCount) }
}

private func checkParts(_ count: Int) throws {
    guard count > SceneLimits.parts else { return }
    throw CausticError(.limit, "an animation or a transition is past the limit of \(SceneLimits.parts) parts")
}

extension Date {
    /// Calendars misbehave far from now.
    func checkLimits() throws {
        guard abs(timeIntervalSince1970) < 1e12 else {
            throw CausticError("a date must be within 30,000 years of 1970")
        }
    }
}

extension DateComponents {
    /// Calendars overflow on large numbers.
    func checkLimits() throws {
        for case let part? in [year, month, day, hour, minute, second, weekday, weekOfYear]
        where part.magnitude > 100_000_000 {
            throw CausticError("\(part) is too large for a part of a date")
        }
    }
}

extension NumberFormatter {
    func checkLimits() throws {
        let digits = [minimumFractionDigits, minimumIntegerDigits, minimumSignificantDigits]
        guard digits.allSatisfy({ $0 <= 100 }) else { throw CausticError("a number can have from 0 to 100 digits") }
    }
}
