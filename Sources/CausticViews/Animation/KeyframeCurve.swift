import Foundation

/// One track, with where each step starts and how fast.
struct KeyframeCurve<Value: Animatable> {
    typealias Data = Value.AnimatableData
    private typealias Step = _KeyframeSteps<Value>.Step

    private struct Piece {
        let step: Step
        let start: Double
        let from, startVelocity, endVelocity: Data

        func value(after time: Double) -> Data {
            let share = step.duration > 0 ? (time / step.duration).saturated : 1
            switch step.way {
            case .line(let curve): return from.interpolated(towards: step.target, amount: curve.value(at: share))
            case .spring(let spring):
                return from
                    + spring.value(
                        target: step.target - from, initialVelocity: startVelocity, time: min(time, step.duration))
            case .cubic:
                // Hermite's polynomials.
                let bend = startVelocity.scaled(by: 1 - share) - endVelocity.scaled(by: share)
                return from.interpolated(towards: step.target, amount: share * share * (3 - 2 * share))
                    + bend.scaled(by: time.clamped(to: 0...step.duration) * (1 - share))
            }
        }
    }

    private(set) var duration = 0.0
    private let initial: Data
    private var pieces: [Piece] = []

    init(_ steps: _KeyframeSteps<Value>, from initial: Data) {
        self.initial = initial
        var (value, velocity) = (initial, Data.zero)
        for (index, step) in steps.all.enumerated() where duration.isFinite {
            let start = step.startVelocity ?? velocity
            velocity = Self.endVelocity(of: step, from: value, at: start, before: steps.all.dropFirst(index + 1).first)
            pieces.append(Piece(step: step, start: duration, from: value, startVelocity: start, endVelocity: velocity))
            (value, duration) = (pieces[index].value(after: step.duration), duration + step.duration)
        }
    }

    func value(at time: Double) -> Data {
        pieces.last { $0.start <= time + ViewTree.tolerance }.map { $0.value(after: time - $0.start) } ?? initial
    }

    private static func endVelocity(of step: Step, from value: Data, at start: Data, before next: Step?) -> Data {
        guard step.duration.isNormal else { return .zero }
        switch (step.way, next?.way) {
        case (.line(let curve), _): return (step.target - value).scaled(by: curve.velocity(at: 1) / step.duration)
        case (.spring(let spring), _):
            return spring.velocity(target: step.target - value, initialVelocity: start, time: step.duration)
        case (.cubic(let given?), _): return given
        case (.cubic, let way):
            guard let next, next.duration.isNormal, next.startVelocity == nil else {
                return next?.startVelocity ?? .zero
            }
            return switch way {
            case .cubic: (next.target - value).scaled(by: 1 / (step.duration + next.duration))
            case .line(let curve): (next.target - step.target).scaled(by: curve.velocity(at: 0) / next.duration)
            default: .zero
            }
        }
    }
}
