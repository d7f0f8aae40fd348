import CausticDrawing
import CausticImage
import Foundation

/// A shadow that is part of a style. Its radius is the Gaussian's σ.
public struct ShadowStyle: Equatable, Sendable {
    private let isInner: Bool
    private let color: Color
    private let radius: CGFloat
    private let offset: CGSize

    /// Behind what the style paints.
    public static func drop(
        color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> ShadowStyle {
        ShadowStyle(isInner: false, color: color, radius: radius, offset: CGSize(width: x, height: y))
    }

    /// Over what the style paints, as if that were a hole.
    public static func inner(
        color: Color = Color(white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> ShadowStyle {
        ShadowStyle(isInner: true, color: color, radius: radius, offset: CGSize(width: x, height: y))
    }

    func resolved(in environment: EnvironmentValues) throws -> PaintShadow {
        PaintShadow(
            isInner: isInner, color: try color.rgba(in: environment), anyRadius: radius, x: offset.width,
            y: offset.height)
    }
}

extension ShapeStyle {
    /// The shape itself casts each shadow, so one casts none of another.
    public func shadow(_ style: ShadowStyle) -> some ShapeStyle {
        ChangedStyle(base: self) { $0.shadows.append(try style.resolved(in: $1)) }
    }

    @_disfavoredOverload
    public func blendMode(_ mode: BlendMode) -> some ShapeStyle {
        ChangedStyle(base: self) { resolved, _ in resolved.blendMode = resolved.blendMode ?? mode }
    }
}

// These change the foreground style, or in a background the background style.
extension ShapeStyle where Self == AnyShapeStyle {
    public static func shadow(_ style: ShadowStyle) -> some ShapeStyle { CurrentStyle().shadow(style) }
    public static func blendMode(_ mode: BlendMode) -> some ShapeStyle { CurrentStyle().blendMode(mode) }
    public static func opacity(_ opacity: Double) -> some ShapeStyle { CurrentStyle().opacity(opacity) }
}

/// Whichever style would be used if none were given.
private struct CurrentStyle: ShapeStyle {
    func _resolve(in context: Context) throws -> ResolvedStyle {
        try context.environment.styles.isInBackground ? context.resolve(.background) : context.resolve(.foreground)
    }
}

extension ShapeStyle {
    /// The same, for filling a background.
    var inBackground: AnyShapeStyle { self is Color ? AnyShapeStyle(self) : AnyShapeStyle(InBackground(base: self)) }
}

private struct InBackground: ShapeStyle {
    let base: any ShapeStyle

    func _resolve(in context: Context) throws -> ResolvedStyle {
        var context = context
        context.environment.styles.isInBackground = true
        return try context.resolve(base)
    }
}

extension PaintShadow {
    /// Makes sense of any numbers that a user gives.
    init(isInner: Bool = false, color: RGBA, anyRadius radius: CGFloat, x: CGFloat, y: CGFloat) {
        self.init(
            isInner: isInner, color: color, radius: min(radius.nonNegative, GroupEffect.widestRadius),
            offset: CGSize(width: x.finite ?? 0, height: y.finite ?? 0))
    }
}

extension [PaintShadow] {
    var animatableData: AnimatablePair<ColorStops, NumberVector> {
        get {
            AnimatablePair(
                ColorStops(colors: map(\.color)),
                NumberVector(flatMap { [$0.radius, $0.offset.width, $0.offset.height] }))
        }
        set {
            let colors = newValue.first.colors
            let numbers = newValue.second
            self = indices.map {
                PaintShadow(
                    isInner: self[$0].isInner, color: colors[$0], anyRadius: numbers[3 * $0], x: numbers[3 * $0 + 1],
                    y: numbers[3 * $0 + 2])
            }
        }
    }
}
