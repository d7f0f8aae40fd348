import CausticDrawing
import Foundation

/// What effects do to a part of a symbol at one moment. It has no bearing on the layout.
struct SymbolPose {
    var scale = 1.0
    var angle = Angle.zero
    /// As a share of the symbol's height.
    var offset = CGPoint.zero
    var opacity = 1.0

    /// Half a cosine, from 0 to 1.
    static func eased(_ progress: Double) -> Double { (1 - cos(.pi * progress.saturated)) / 2 }

    func combined(with other: SymbolPose) -> SymbolPose {
        SymbolPose(
            scale: scale * other.scale, angle: angle + other.angle, offset: offset + other.offset,
            opacity: opacity * other.opacity)
    }

    func transform(in frame: CGRect) -> CGAffineTransform {
        CGAffineTransform(scale: scale).rotated(by: angle.radians).about(frame.center)
            .concatenating(CGAffineTransform(translation: offset * frame.height))
    }
}

extension SymbolEffectConfiguration {
    /// The share of a round by which each level follows the one before.
    private static let lag = 0.08

    /// Whether it goes to a pose and stays there, instead of playing in rounds.
    var holds: Bool { kind == .scale || kind == .appear || kind == .disappear }

    /// Of one round, in seconds.
    var duration: Double {
        switch kind {
        case .scale, .appear, .disappear: 0.25
        case .replace: 0.4
        case .bounce: 0.5
        case .wiggle: 0.8
        case .rotate: 1
        case .variableColor: reverses ? 2 : 1
        case .pulse, .breathe: 2
        }
    }

    func resolved(for layoutDirection: LayoutDirection) -> Self {
        guard axis == .reading else { return self }
        var resolved = self
        resolved.axis = .line(degrees: layoutDirection == .leftToRight ? 0 : 180)
        return resolved
    }

    /// The phase goes from 0 to 1 in each round.
    func pose(of part: SymbolArtwork.Part, among stepCount: Int, at phase: Double) -> SymbolPose {
        let swell = SymbolPose.eased(1 - abs(2 * phase - 1))
        let lagged = isByLayer ? ((phase - Self.lag * Double(part.level)) / (1 - 2 * Self.lag)).saturated : phase
        switch kind {
        case .bounce: return SymbolPose(scale: 1 + 0.4 * direction * sin(2 * .pi * lagged) * pow(1 - lagged, 2))
        case .pulse: return SymbolPose(opacity: 1 - 0.7 * swell)
        case .breathe: return SymbolPose(scale: 1 + 0.15 * swell, opacity: pulses ? 1 - 0.4 * swell : 1)
        case .rotate: return SymbolPose(angle: .degrees(360 * direction * SymbolPose.eased(phase)))
        case .wiggle:
            let swing = direction * sin(4 * .pi * lagged) * sin(.pi * lagged)
            guard case .line(let degrees) = axis else { return SymbolPose(angle: .degrees(14 * swing)) }
            let turn = CGAffineTransform(rotationAngle: Angle.degrees(degrees).radians)
            return SymbolPose(offset: CGPoint(x: 0.12 * swing, y: 0).applying(turn))
        case .variableColor:
            guard let step = part.step, !isLit(step, among: stepCount, at: phase) else { return SymbolPose() }
            return SymbolPose(opacity: hidesInactiveLayers ? 0 : SymbolArtwork.unlitOpacity)
        case .scale, .appear, .disappear, .replace: return SymbolPose()
        }
    }

    /// The amount is 0 while it is not active, and 1 while it is.
    func heldPose(amount: Double) -> SymbolPose {
        switch kind {
        case .appear: SymbolPose(scale: 1 - 0.5 * direction * (1 - amount), opacity: amount)
        case .disappear: SymbolPose(scale: 1 + 0.5 * direction * amount, opacity: 1 - amount)
        default: SymbolPose(scale: pow(1.25, direction * amount))
        }
    }

    /// The old symbol leaves in the first half, and the new one comes in the second.
    func replacementPoses(at phase: Double) -> (old: SymbolPose, new: SymbolPose) {
        let gone = exitScale == nil ? 1 : SymbolPose.eased(2 * phase)
        let come = SymbolPose.eased(exitScale == nil ? phase : 2 * phase - 1)
        return (
            old: SymbolPose(scale: 1 + ((exitScale ?? 1) - 1) * gone, opacity: 1 - gone),
            new: SymbolPose(scale: 0.4 + 0.6 * come, opacity: come)
        )
    }

    /// A cumulative round ends with a moment in which nothing is lit.
    private func isLit(_ step: Int, among stepCount: Int, at phase: Double) -> Bool {
        let progress = reverses ? 1 - abs(2 * phase - 1) : phase
        let moments = isCumulative && !reverses ? stepCount + 1 : stepCount
        let current = min(Int(progress * Double(moments)) + 1, moments)
        return isCumulative ? step <= current && current <= stepCount : step == current
    }
}
