import CausticSupport
import Foundation

public protocol EnvironmentKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// The values that flow down the tree of views.
public struct EnvironmentValues {
    /// Pixels to a point, from 0.001 to 1000.
    public var displayScale: CGFloat = 1 {
        didSet {
            displayScale =
                displayScale.finite?.clamped(
                    to: CGFloat(ViewLimits.scales.lowerBound)...CGFloat(ViewLimits.scales.upperBound)) ?? oldValue
        }
    }
    public var colorScheme = ColorScheme.light
    public var layoutDirection = LayoutDirection.leftToRight
    public var redactionReasons: RedactionReasons = []
    var isPrivacySensitive = false
    var styles = InheritedStyles()
    private var values: [ObjectIdentifier: Any] = [:]

    /// The width of a pixel in points.
    public var pixelLength: CGFloat { 1 / displayScale }

    public init() {}

    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values.updateValue(newValue as Any, forKey: ObjectIdentifier(key)) }
    }

    subscript<Model: AnyObject>(model type: Model.Type) -> Model? {
        get { values[ObjectIdentifier(type)] as? Model }
        set { values[ObjectIdentifier(type)] = newValue }
    }
}

public enum ColorScheme: CaseIterable, Sendable {
    case light, dark

    package init(name: String) throws {
        guard let scheme = Self.allCases.first(where: { "\($0)" == name.lowercased() }) else {
            throw CausticError(.usage, "the appearance is light or dark, not '\(name)'")
        }
        self = scheme
    }

}

public enum LayoutDirection: CaseIterable, Sendable {
    case leftToRight, rightToLeft
}

extension View {
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
        withEnvironment { $0[keyPath: keyPath] = value }
    }

    public func transformEnvironment<Value>(
        _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some View {
        Scoped(content: self) { context in
            context = context.at(.modifier)
            // The transform may read state.
            var own = context
            own.isFresh = context.isFresh || context.isEnvironmentFresh
            context.environment[keyPath: keyPath] = own.evaluate(for: true) { [context] in
                var value = context.environment[keyPath: keyPath]
                transform(&value)
                return value
            }
            if own.isFresh { context.isEnvironmentFresh = true }
        }
    }

    public func colorScheme(_ colorScheme: ColorScheme) -> some View { environment(\.colorScheme, colorScheme) }

    /// Sets the scheme of the whole picture. If views prefer different ones, each has its own.
    public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
        withEnvironment { $0.colorScheme = colorScheme ?? $0.colorScheme }.reporting { _ in colorScheme }
    }
}
