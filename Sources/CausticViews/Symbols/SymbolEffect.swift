import Foundation

/// A movement of the symbols inside a view.
public protocol SymbolEffect: Hashable, Sendable {
    var configuration: SymbolEffectConfiguration { get }
}

/// An effect that can play each time that a value changes.
public protocol DiscreteSymbolEffect {}
/// An effect that can last for as long as it is active.
public protocol IndefiniteSymbolEffect {}
/// An effect that can take one symbol to another.
public protocol ContentTransitionSymbolEffect {}

/// All that an effect's properties have chosen.
public struct SymbolEffectConfiguration: Hashable, Sendable {
    enum Kind {
        case bounce, pulse, variableColor, wiggle, rotate, breathe, scale, appear, disappear, replace
    }

    enum Axis: Hashable {
        /// Clockwise from the right.
        case line(degrees: Double)
        /// The way that text runs.
        case reading
        case turn
    }

    let kind: Kind
    /// 1 for up, clockwise or along the axis, and -1 for the other way.
    var direction = 1.0
    var isByLayer = true
    /// Of a wiggle.
    var axis = Axis.line(degrees: 0)
    /// Whether a breath fades too.
    var pulses = true
    // Of a variable colour.
    var isCumulative = true
    var reverses = false
    var hidesInactiveLayers = false
    /// The size to which a symbol that is replaced goes, or nil if it goes at once.
    var exitScale: Double? = 0.4
}

/// How fast an effect plays, and how often.
public struct SymbolEffectOptions: Hashable, Sendable {
    public struct RepeatBehavior: Hashable, Sendable {
        public static var periodic: RepeatBehavior { periodic() }
        public static var continuous: RepeatBehavior { periodic() }

        fileprivate let count: Int?
        fileprivate let delay: Double?

        /// With no count, it repeats for ever. The delay is in seconds between rounds.
        public static func periodic(_ count: Int? = nil, delay: Double? = nil) -> RepeatBehavior {
            RepeatBehavior(count: count, delay: delay)
        }
    }

    public static var `default`: SymbolEffectOptions { SymbolEffectOptions() }
    public static var repeating: SymbolEffectOptions { Self.default.repeating }
    public static var nonRepeating: SymbolEffectOptions { Self.default.nonRepeating }

    private(set) var speed = 1.0
    /// It may be infinite. Nil is once for a change of value, and for ever while active.
    private(set) var rounds: Double?
    private(set) var delay = 0.0

    public var repeating: SymbolEffectOptions { self.repeat(.continuous) }
    public var nonRepeating: SymbolEffectOptions { self.repeat(.periodic(1)) }

    public static func speed(_ speed: Double) -> SymbolEffectOptions { Self.default.speed(speed) }
    public static func `repeat`(_ count: Int?) -> SymbolEffectOptions { Self.default.repeat(count) }
    public static func `repeat`(_ behavior: RepeatBehavior) -> SymbolEffectOptions { Self.default.repeat(behavior) }

    /// It is kept from 0.001 to 1000.
    public func speed(_ speed: Double) -> SymbolEffectOptions {
        var options = self
        options.speed = speed.isNaN ? 1 : speed.clamped(to: 0.001...1000)
        return options
    }

    public func `repeat`(_ count: Int?) -> SymbolEffectOptions { self.repeat(.periodic(count)) }

    public func `repeat`(_ behavior: RepeatBehavior) -> SymbolEffectOptions {
        var options = self
        options.rounds = behavior.count.map { Double(max($0, 1)) } ?? .infinity
        options.delay = min(behavior.delay?.nonNegative ?? 0, 1e9)
        return options
    }
}

extension View {
    /// Plays while it is active, and then finishes its round. `scale`, `appear` and `disappear` hold instead.
    public func symbolEffect<T>(_ effect: T, options: SymbolEffectOptions = .default, isActive: Bool = true)
        -> some View where T: IndefiniteSymbolEffect, T: SymbolEffect
    {
        playing(effect.configuration, options: options, isActive: isActive)
    }

    /// Plays whenever the value changes.
    public func symbolEffect<T, U>(_ effect: T, options: SymbolEffectOptions = .default, value: U) -> some View
    where T: DiscreteSymbolEffect, T: SymbolEffect, U: Equatable {
        playing(effect.configuration, options: options, value: value)
    }

    /// Keeps the effects that are applied further out from the symbols inside.
    public func symbolEffectsRemoved(_ isEnabled: Bool = true) -> some View {
        withEnvironment { if isEnabled { $0.symbols.effects = [] } }
    }
}

extension ContentTransition {
    public static var symbolEffect: ContentTransition { symbolEffect(.replace) }

    /// One symbol shrinks away, and the next grows in its place.
    public static func symbolEffect<T>(_ effect: T, options: SymbolEffectOptions = .default) -> ContentTransition
    where T: ContentTransitionSymbolEffect, T: SymbolEffect {
        replacingSymbols(by: effect.configuration, options: options)
    }

    package static func replacingSymbols(by effect: SymbolEffectConfiguration, options: SymbolEffectOptions) -> Self {
        Self(kind: .symbol(effect, options))
    }
}
