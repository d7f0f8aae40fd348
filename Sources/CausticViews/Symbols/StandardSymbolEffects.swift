/// An effect whose properties each give a copy with one thing changed.
private protocol Configurable {
    var configuration: SymbolEffectConfiguration { get }

    init(configuration: SymbolEffectConfiguration)
}

extension Configurable {
    fileprivate func with<Value>(_ key: WritableKeyPath<SymbolEffectConfiguration, Value>, _ value: Value) -> Self {
        var changed = configuration
        changed[keyPath: key] = value
        return Self(configuration: changed)
    }
}

/// Swells and springs back.
public struct BounceSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var up: Self { with(\.direction, 1) }
    public var down: Self { with(\.direction, -1) }
    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }
}

extension SymbolEffect where Self == BounceSymbolEffect {
    public static var bounce: Self { Self(configuration: SymbolEffectConfiguration(kind: .bounce)) }
}

/// Fades and returns.
public struct PulseSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }
}

extension SymbolEffect where Self == PulseSymbolEffect {
    public static var pulse: Self { Self(configuration: SymbolEffectConfiguration(kind: .pulse)) }
}

/// Lights a symbol's bars or waves in turn.
public struct VariableColorSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var cumulative: Self { with(\.isCumulative, true) }
    public var iterative: Self { with(\.isCumulative, false) }
    public var reversing: Self { with(\.reverses, true) }
    public var nonReversing: Self { with(\.reverses, false) }
    public var hideInactiveLayers: Self { with(\.hidesInactiveLayers, true) }
    public var dimInactiveLayers: Self { with(\.hidesInactiveLayers, false) }
}

extension SymbolEffect where Self == VariableColorSymbolEffect {
    public static var variableColor: Self { Self(configuration: SymbolEffectConfiguration(kind: .variableColor)) }
}

/// Shakes to and fro.
public struct WiggleSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var clockwise: Self { with(\.axis, .turn).with(\.direction, 1) }
    public var counterClockwise: Self { with(\.axis, .turn).with(\.direction, -1) }
    public var forward: Self { with(\.axis, .reading).with(\.direction, 1) }
    public var backward: Self { with(\.axis, .reading).with(\.direction, -1) }
    public var right: Self { custom(angle: 0) }
    public var down: Self { custom(angle: 90) }
    public var left: Self { custom(angle: 180) }
    public var up: Self { custom(angle: 270) }
    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }

    /// In degrees, clockwise from the right.
    public func custom(angle: Double) -> Self {
        with(\.axis, .line(degrees: angle.isFinite ? angle : 0)).with(\.direction, 1)
    }
}

extension SymbolEffect where Self == WiggleSymbolEffect {
    public static var wiggle: Self { Self(configuration: SymbolEffectConfiguration(kind: .wiggle)) }
}

/// Makes a whole turn.
public struct RotateSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var clockwise: Self { with(\.direction, 1) }
    public var counterClockwise: Self { with(\.direction, -1) }
    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }
}

extension SymbolEffect where Self == RotateSymbolEffect {
    public static var rotate: Self { Self(configuration: SymbolEffectConfiguration(kind: .rotate)) }
}

/// Slowly grows and shrinks.
public struct BreatheSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var pulse: Self { with(\.pulses, true) }
    public var plain: Self { with(\.pulses, false) }
    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }
}

extension SymbolEffect where Self == BreatheSymbolEffect {
    public static var breathe: Self { Self(configuration: SymbolEffectConfiguration(kind: .breathe)) }
}

/// Stays larger or smaller.
public struct ScaleSymbolEffect: SymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var up: Self { with(\.direction, 1) }
    public var down: Self { with(\.direction, -1) }
    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }
}

extension SymbolEffect where Self == ScaleSymbolEffect {
    public static var scale: Self { Self(configuration: SymbolEffectConfiguration(kind: .scale)) }
}

/// Shows a symbol, which is hidden while the effect is not active.
public struct AppearSymbolEffect: SymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var up: Self { with(\.direction, 1) }
    public var down: Self { with(\.direction, -1) }
    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }
}

extension SymbolEffect where Self == AppearSymbolEffect {
    public static var appear: Self { Self(configuration: SymbolEffectConfiguration(kind: .appear)) }
}

/// Hides a symbol, which keeps its place.
public struct DisappearSymbolEffect: SymbolEffect, IndefiniteSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var up: Self { with(\.direction, 1) }
    public var down: Self { with(\.direction, -1) }
    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }
}

extension SymbolEffect where Self == DisappearSymbolEffect {
    public static var disappear: Self {
        Self(configuration: SymbolEffectConfiguration(kind: .disappear, direction: -1))
    }
}

/// Takes one symbol to another.
public struct ReplaceSymbolEffect: SymbolEffect, ContentTransitionSymbolEffect, Configurable {
    public let configuration: SymbolEffectConfiguration

    public var downUp: Self { with(\.exitScale, 0.4) }
    public var upUp: Self { with(\.exitScale, 1.4) }
    public var offUp: Self { with(\.exitScale, nil) }
    public var byLayer: Self { with(\.isByLayer, true) }
    public var wholeSymbol: Self { with(\.isByLayer, false) }

    /// No two symbols are known to share parts, so this is always the fallback.
    public func magic(fallback: ReplaceSymbolEffect) -> Self { fallback }
}

extension SymbolEffect where Self == ReplaceSymbolEffect {
    public static var replace: Self { Self(configuration: SymbolEffectConfiguration(kind: .replace)) }
    public static var automatic: Self { replace }
}
