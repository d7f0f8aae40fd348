import CausticDrawing
import Foundation

/// Frosted glass: what is behind, blurred and tinted.
public struct Material: ShapeStyle {
    public static let ultraThin = Material(cover: 0.35)
    public static let thin = Material(cover: 0.55)
    public static let regular = Material(cover: 0.72)
    public static let thick = Material(cover: 0.85)
    public static let ultraThick = Material(cover: 0.93)
    public static let bar = Material(cover: 0.8)

    private let cover: Double

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        let tint = Color(light: 0xf7f7_f7ff, dark: 0x2525_25ff).opacity(cover)
        return ResolvedStyle(.material(tint: try tint.rgba(in: context.environment)))
    }
}

extension ShapeStyle where Self == Material {
    public static var ultraThinMaterial: Material { Material.ultraThin }
    public static var thinMaterial: Material { Material.thin }
    public static var regularMaterial: Material { Material.regular }
    public static var thickMaterial: Material { Material.thick }
    public static var ultraThickMaterial: Material { Material.ultraThick }
    public static var bar: Material { Material.bar }
}
