import CausticDrawing
import Foundation

/// Styles that a modifier has set for the views inside it.
private final class Inheritance: Sendable {
    /// From the primary one.
    let levels: [any ShapeStyle]
    /// What held outside the modifier. Its styles may refer to that, as `.foregroundStyle(.secondary)` does.
    let outer: Inheritance?

    init(_ levels: [any ShapeStyle], within outer: Inheritance?) {
        self.levels = levels
        self.outer = outer
    }
}

struct InheritedStyles {
    fileprivate var foreground, background, tint: Inheritance?
    /// Whether the style that is being resolved fills a background.
    var isInBackground = false

    /// How many styles the innermost `foregroundStyle` gave.
    var foregroundLevelCount: Int { foreground?.levels.count ?? 1 }

    mutating func setForeground(_ levels: [any ShapeStyle]) { foreground = Inheritance(levels, within: foreground) }
}

private enum AccentKey: EnvironmentKey {
    static let defaultValue = Color.accentColor
}

extension EnvironmentValues {
    package var tintGradient: Gradient? { styles.tint?.levels.first as? Gradient }
    /// The tint where none is set.
    package var accentColor: Color {
        get { self[AccentKey.self] }
        set { self[AccentKey.self] = newValue }
    }

    package var hasTint: Bool { styles.tint != nil }
    package var hasForegroundStyle: Bool { styles.foreground != nil }
    package var hasBackgroundStyle: Bool { styles.background != nil }
}

extension Context {
    /// Nil if no modifier has set the style. A level that was not set is the last one that was, fainter.
    fileprivate func resolve(
        _ inheritance: Inheritance?, level: Int = 0, restoring: (inout InheritedStyles, Inheritance?) -> Void
    )
        throws -> ResolvedStyle?
    {
        guard let inheritance else { return nil }
        let style = inheritance.levels[min(level, inheritance.levels.count - 1)]
        var outer = self
        if !(style is Color) { restoring(&outer.environment.styles, inheritance.outer) }
        var resolved = try outer.resolve(style)
        if level >= inheritance.levels.count { resolved.opacity *= [1, 0.5, 0.25, 0.18, 0.1][level] }
        return resolved
    }
}

/// One of the levels of the foreground style.
public struct HierarchicalShapeStyle: ShapeStyle {
    fileprivate let level: Int

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        try context.resolve(context.environment.styles.foreground, level: level) { $0.foreground = $1 }
            ?? context.resolve(level == 0 ? Color.primary : Color.secondary.opacity([1, 0.5, 0.3, 0.15][level - 1]))
    }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    public static var primary: Self { Self(level: 0) }
    public static var secondary: Self { Self(level: 1) }
    public static var tertiary: Self { Self(level: 2) }
    public static var quaternary: Self { Self(level: 3) }
    public static var quinary: Self { Self(level: 4) }
}

extension ShapeStyle {
    public var secondary: some ShapeStyle { opacity(0.5) }
    public var tertiary: some ShapeStyle { opacity(0.25) }
    public var quaternary: some ShapeStyle { opacity(0.18) }
}

public struct ForegroundStyle: ShapeStyle {
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> HierarchicalShapeStyle { .primary }
}

public struct BackgroundStyle: ShapeStyle {
    public init() {}

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        try context.resolve(context.environment.styles.background) { $0.background = $1 }
            ?? context.resolve(Color.systemBackground)
    }
}

public struct TintShapeStyle: ShapeStyle {
    public init() {}

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        try context.resolve(context.environment.styles.tint) { $0.tint = $1 }
            ?? context.resolve(context.environment.accentColor)
    }
}

extension ShapeStyle where Self == ForegroundStyle {
    public static var foreground: Self { Self() }
}

extension ShapeStyle where Self == BackgroundStyle {
    public static var background: Self { Self() }
}

extension ShapeStyle where Self == TintShapeStyle {
    public static var tint: Self { Self() }
}

extension View {
    public func foregroundStyle(_ style: some ShapeStyle) -> some View {
        withEnvironment { $0.styles.setForeground([style]) }
    }

    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
        withEnvironment { $0.styles.setForeground([primary, secondary]) }
    }

    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
        -> some View
    {
        withEnvironment { $0.styles.setForeground([primary, secondary, tertiary]) }
    }

    public func foregroundColor(_ color: Color?) -> some View { foregroundStyle(color ?? .primary) }

    public func backgroundStyle(_ style: some ShapeStyle) -> some View {
        withEnvironment { $0.styles.background = Inheritance([style.inBackground], within: $0.styles.background) }
    }

    public func accentColor(_ color: Color?) -> some View { tint(color) }

    public func tint(_ style: some ShapeStyle) -> some View {
        withEnvironment { $0.styles.tint = Inheritance([style], within: $0.styles.tint) }
    }

    @_disfavoredOverload
    public func tint(_ color: Color?) -> some View {
        withEnvironment { values in values.styles.tint = color.map { Inheritance([$0], within: values.styles.tint) } }
    }
}
