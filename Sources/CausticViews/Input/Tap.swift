import CausticSupport
import Foundation

/// A press on a view at a time on its clock.
public struct Tap: Hashable, Sendable {
    enum Aim: Hashable {
        case label(String)
        case point(CGPoint)
    }

    /// For one view. Each looks through all that is shown.
    package static let limit = 10_000
    package static let tooMany = CausticError(.limit, "the taps are past the limit of \(limit)")

    let aim: Aim

    let time: Double

    /// On the control that has this text, accessibility label or symbol, in any letter case.
    public init(_ label: String, at time: Double) {
        aim = .label(label)
        self.time = time
    }

    /// On whatever is at a point, which is measured in points from the picture's top left corner.
    public init(_ point: CGPoint, at time: Double) {
        aim = .point(point)
        self.time = time
    }

    /// `LABEL@SECONDS` or `X,Y@SECONDS`.
    package init(parsing text: String) throws {
        guard let mark = text.lastIndex(of: "@"), mark > text.startIndex,
            let time = Double(text[mark...].dropFirst().trimmingCharacters(in: .whitespaces)), time.isFinite, time >= 0
        else { throw CausticError(.usage, "a tap is LABEL@SECONDS or X,Y@SECONDS, not '\(text)'") }
        let numbers = text[..<mark].split(separator: ",", omittingEmptySubsequences: false)
            .map { Double($0.trimmingCharacters(in: .whitespaces)) }
        if numbers.count == 2, let x = numbers[0], let y = numbers[1], x.isFinite, y.isFinite {
            self.init(CGPoint(x: x, y: y), at: time)
        } else {
            self.init(String(text[..<mark]), at: time)
        }
    }
}

/// Carries out taps on the nodes that are shown.
final class Finger {
    /// How long before a tap's time its control looks pressed.
    static let pressDuration = 0.15
    /// Taps on one view that are this close count as one double tap, or triple.
    private static let multipleTapInterval = 0.35

    private var pressed: [TapHandler] = []
    private var last: (node: Node, time: Double, count: Int)?

    func press(_ tap: Tap, on root: Node) {
        release()
        pressed = TapMap(of: root).hit(by: tap.aim)?.target.handlers(for: 1).map(\.handler) ?? []
        for handler in pressed { handler.onPress(true) }
    }

    func lift(_ tap: Tap, on root: Node) throws {
        release()
        let map = TapMap(of: root)
        let when = "at \(tap.time.compactDescription) s"
        guard let (target, point) = map.hit(by: tap.aim) else {
            guard case .label(let label) = tap.aim else {
                return root.rendering.settings.warn("the tap \(when) is on nothing that can be pressed")
            }
            let names = map.names.prefix(20).map { "'\($0)'" }.joined(separator: ", ")
            let hint = names.isEmpty ? "" : "; these can be tapped: \(names)"
            throw CausticError(.failure, "there is no '\(label)' to tap \(when)\(hint)")
        }
        guard target.node.environment.isEnabled else {
            return root.rendering.settings.warn("the tap \(when) is on a control that is disabled")
        }
        var count = 1
        if let last, last.node === target.node, tap.time - last.time <= Self.multipleTapInterval {
            count = last.count + 1
        }
        last = (target.node, tap.time, count)
        for each in target.handlers(for: count) { each.handler.action(each.event(at: point)) }
    }

    private func release() {
        for handler in exchange(&pressed, with: []) { handler.onPress(false) }
    }
}
