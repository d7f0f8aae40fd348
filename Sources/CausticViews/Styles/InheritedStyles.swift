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

extension EnvironmentValues {
    private enum Key: EnvironmentKey {
        static let defaultValue: (foreground: Inheritance?, background: Inheritance?, tint: Inheritance?) = (
            nil, nil, nil
        )
    }

    fileprivate var inherited: (foreground: Inheritance?, background: Inheritance?, tint: Inheritance?) {
        get { self[Key.self] }
        set { self[Key.self] = newValue }
    }

    mutating func setForeground(_ levels: [any ShapeStyle]) {
        inherited.foreground = Inheritance(levels, within: inherited.foreground)
    }
}

extension Context {
    /// Nil if no modifier has set the style. A level that was not set is the last one that was, fainter.
    fileprivate func paint(
        inheriting role: WritableKeyPath<EnvironmentValues, Inheritance?>, level: Int = 0, in frame: CGRect
    ) throws -> Paint? {
        guard let inheritance = environment[keyPath: role] else { return nil }
        var outer = self
        outer.environment[keyPath: role] = inheritance.outer
        var paint = try outer.paint(of: inheritance.levels[min(level, inheritance.levels.count - 1)], in: frame)
        if level >= inheritance.levels.count { paint.opacity *= [1, 0.5, 0.25, 0.18, 0.1][level] }
        return paint
    }
}

/// One of the levels of the foreground style.
public struct HierarchicalShapeStyle: ShapeStyle, PrimitiveStyle {
    fileprivate let level: Int

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        if let paint = try context.paint(inheriting: \.inherited.foreground, level: level, in: frame) { return paint }
        return try (level == 0 ? .primary : Color.secondary.opacity([1, 0.5, 0.3, 0.15][level - 1])).paint(
            in: frame, context)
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

public struct BackgroundStyle: ShapeStyle, PrimitiveStyle {
    public init() {}

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        try context.paint(inheriting: \.inherited.background, in: frame)
            ?? Color.systemBackground.paint(in: frame, context)
    }
}

public struct TintShapeStyle: ShapeStyle, PrimitiveStyle {
    public init() {}

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        try context.paint(inheriting: \.inherited.tint, in: frame) ?? Color.accentColor.paint(in: frame, context)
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
    public func foregroundStyle(_ style: some ShapeStyle) -> some View { withEnvironment { $0.setForeground([style]) } }

    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
        withEnvironment { $0.setForeground([primary, secondary]) }
    }

    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
        -> some View
    {
        withEnvironment { $0.setForeground([primary, secondary, tertiary]) }
    }

    public func foregroundColor(_ color: Color?) -> some View { foregroundStyle(color ?? .primary) }

    public func backgroundStyle(_ style: some ShapeStyle) -> some View {
        withEnvironment { $0.inherited.background = Inheritance([style], within: $0.inherited.background) }
    }

    public func tint(_ style: some ShapeStyle) -> some View {
        withEnvironment { $0.inherited.tint = Inheritance([style], within: $0.inherited.tint) }
    }

    @_disfavoredOverload
    public func tint(_ color: Color?) -> some View { tint(AnyShapeStyle(color ?? .accentColor)) }
}
