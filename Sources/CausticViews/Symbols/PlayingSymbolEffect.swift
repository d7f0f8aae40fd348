import CausticSupport
import Foundation

/// An effect with its place on the clock. The symbols inside its view work out their poses from it.
struct PlayingSymbolEffect: Equatable {
    var effect: SymbolEffectConfiguration
    var options: SymbolEffectOptions
    var isActive = false
    /// When its rounds began, or when it was last switched on or off, if it is one that holds.
    private var start = 0.0
    /// Until when it moves. It may be infinite.
    private var end = -Double.infinity
    /// How far an effect that holds had come at the start, from 0 to 1.
    private var startingAmount = 0.0

    private var duration: Double { effect.duration / options.speed }
    private var period: Double { duration + options.delay }

    init(_ effect: SymbolEffectConfiguration, options: SymbolEffectOptions) {
        self.effect = effect
        self.options = options
    }

    func isMoving(at time: Double) -> Bool { time < end - ViewTree.tolerance }

    func pose(of part: SymbolArtwork.Part, among stepCount: Int, at time: Double) -> SymbolPose {
        guard !effect.holds else { return effect.heldPose(amount: amount(at: time)) }
        let phase = (time - start).truncatingRemainder(dividingBy: period) / duration
        return isMoving(at: time) && phase < 1 ? effect.pose(of: part, among: stepCount, at: phase) : SymbolPose()
    }

    fileprivate mutating func play(rounds: Double, at time: Double) {
        start = time
        end = time + rounds * period - options.delay
    }

    /// An effect that holds is there at once if it is active when its view appears.
    fileprivate mutating func setActive(_ isNowActive: Bool, at time: Double, isFirstUpdate: Bool) {
        guard isNowActive != isActive else { return }
        if effect.holds {
            startingAmount = amount(at: time)
            start = time
            if !isFirstUpdate { end = time + duration }
        } else if isNowActive {
            play(rounds: options.rounds ?? .infinity, at: time)
        } else {
            end = min(end, start + ((time - start) / period).rounded(.up) * period - options.delay)
        }
        isActive = isNowActive
    }

    private func amount(at time: Double) -> Double {
        let target = isActive ? 1.0 : 0
        guard isMoving(at: time) else { return target }
        return startingAmount + (target - startingAmount) * SymbolPose.eased((time - start) / duration)
    }
}

extension View {
    package func playing(_ effect: SymbolEffectConfiguration, options: SymbolEffectOptions, isActive: Bool) -> some View
    {
        playing(effect, options: options) { playing, context, isFirstUpdate in
            playing.setActive(isActive, at: context.tree.time, isFirstUpdate: isFirstUpdate)
        }
    }

    package func playing(_ effect: SymbolEffectConfiguration, options: SymbolEffectOptions, value: some Equatable)
        -> some View
    {
        playing(effect, options: options) { playing, context, _ in
            guard context.hasChanged(to: AnyEquatable(value)) else { return }
            playing.play(rounds: options.rounds ?? 1, at: context.tree.time)
        }
    }

    private func playing(
        _ effect: SymbolEffectConfiguration, options: SymbolEffectOptions,
        update: @escaping (inout PlayingSymbolEffect, Context, _ isFirstUpdate: Bool) -> Void
    ) -> some View {
        Scoped(content: self) { context in
            context = context.at(.modifier)
            context.tree.note(.state)
            let kept = context.element(.state) { Kept<PlayingSymbolEffect?>(nil) }
            var playing = kept.value ?? PlayingSymbolEffect(effect, options: options)
            playing.effect = effect.resolved(for: context.environment.layoutDirection)
            playing.options = options
            update(&playing, context, kept.value == nil)
            if playing != kept.value { context.isEnvironmentFresh = true }
            kept.value = playing
            context.environment.symbols.effects.append(playing)
        }
    }
}
