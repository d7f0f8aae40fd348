import CausticDrawing
import CausticImage
import CausticViews
import Foundation

extension Library {
    @Bindings static var styles: [BuiltIn] {
        constants(
            of: Color.self,
            [
                "red": .red, "orange": .orange, "yellow": .yellow, "green": .green, "mint": .mint, "teal": .teal,
                "cyan": .cyan, "blue": .blue, "indigo": .indigo, "purple": .purple, "pink": .pink, "brown": .brown,
                "gray": .gray, "black": .black, "white": .white, "clear": .clear, "primary": .primary,
                "secondary": .secondary, "accentColor": .accentColor, "separator": .separator, "link": .link,
                "placeholder": .placeholder, "fill": .fill,
            ])
        function("Color(_:red:green:blue:opacity:)") {
            (space: Color.RGBColorSpace?, red: Double, green: Double, blue: Double, opacity: Double?) in
            Color(space ?? .sRGB, red: red, green: green, blue: blue, opacity: opacity ?? 1)
        }
        function("Color(_:white:opacity:)") { (space: Color.RGBColorSpace?, white: Double, opacity: Double?) in
            Color(space ?? .sRGB, white: white, opacity: opacity ?? 1)
        }
        function("Color(hue:saturation:brightness:opacity:)") {
            (hue: Double, saturation: Double, brightness: Double, opacity: Double?) in
            Color(hue: hue, saturation: saturation, brightness: brightness, opacity: opacity ?? 1)
        }
        function("Color(_:)") { (name: String, interpreter: Interpreter) in
            if let asset = try interpreter.assetColor(named: name) { return asset }
            _ = try RGBA(parsing: name)
            return Color(name)
        }
        for label in ["_", "uiColor", "nsColor"] {
            function("Color(\(label):)") { (platform: PlatformColor) in platform.color }
        }
        function("Color(_:)") { (color: Color) in color }
        member("opacity(_:)") { (color: Color, opacity: Double) in color.opacity(opacity) as Color }
        member("mix(with:by:)") { (color: Color, other: Color, fraction: Double) in color.mix(with: other, by: fraction)
        }
        member("gradient") { (color: Color) in color.gradient }
        constants(of: Color.RGBColorSpace.self, ["sRGB": .sRGB, "sRGBLinear": .sRGBLinear, "displayP3": .displayP3])

        function("Gradient(colors:)") { (colors: [Color]) in Gradient(colors: colors) }
        function("Gradient(stops:)") { (stops: [Gradient.Stop]) in Gradient(stops: stops) }
        function("Gradient.Stop(color:location:)") { (color: Color, location: CGFloat) in
            Gradient.Stop(color: color, location: location)
        }
        fields(["stops": \Gradient.stops])
        fields(["color": \Gradient.Stop.color])
        fields(["location": \Gradient.Stop.location])
        for name in gradients("Linear") {
            function("\(name)startPoint:endPoint:)") { (colors: Colors, start: UnitPoint, end: UnitPoint) in
                SceneStyle(filling: LinearGradient(gradient: colors.gradient, startPoint: start, endPoint: end))
            }
        }
        for name in gradients("Radial") {
            function("\(name)center:startRadius:endRadius:)") {
                (colors: Colors, center: UnitPoint?, start: CGFloat?, end: CGFloat) in
                SceneStyle(
                    filling: RadialGradient(
                        gradient: colors.gradient, center: center ?? .center, startRadius: start ?? 0, endRadius: end))
            }
        }
        for name in gradients("Elliptical") {
            function("\(name)center:startRadiusFraction:endRadiusFraction:)") {
                (colors: Colors, center: UnitPoint?, start: CGFloat?, end: CGFloat?) in
                SceneStyle(
                    filling: EllipticalGradient(
                        gradient: colors.gradient, center: center ?? .center, startRadiusFraction: start ?? 0,
                        endRadiusFraction: end ?? 0.5))
            }
        }
        for name in gradients("Angular") {
            function("\(name)center:startAngle:endAngle:)") {
                (colors: Colors, center: UnitPoint?, start: Angle?, end: Angle?) in
                SceneStyle(
                    filling: AngularGradient(
                        gradient: colors.gradient, center: center ?? .center, startAngle: start ?? .zero,
                        endAngle: end ?? .zero))
            }
        }
        for name in gradients("Angular", shorthand: "conic") {
            function("\(name)center:angle:)") { (colors: Colors, center: UnitPoint?, angle: Angle?) in
                SceneStyle(
                    filling: AngularGradient(
                        gradient: colors.gradient, center: center ?? .center, angle: angle ?? .zero))
            }
        }

        named([
            "primary": HierarchicalShapeStyle.primary, "secondary": HierarchicalShapeStyle.secondary,
            "tertiary": .tertiary, "quaternary": .quaternary, "quinary": .quinary, "foreground": .foreground,
            "background": .background, "tint": .tint,
        ])
        named([
            "ultraThinMaterial": .ultraThinMaterial, "thinMaterial": .thinMaterial, "regularMaterial": .regularMaterial,
            "thickMaterial": .thickMaterial, "ultraThickMaterial": .ultraThickMaterial,
        ])
        named(
            [
                "ultraThin": Material.ultraThin, "thin": Material.thin, "regular": Material.regular,
                "thick": Material.thick, "ultraThick": Material.ultraThick, "bar": Material.bar,
            ], in: "Material")
        for name in ["ImagePaint(image:scale:)", "ShapeStyle.image(_:scale:)"] {
            function(name) { (image: Image, scale: CGFloat?) in SceneStyle(ImagePaint(image: image, scale: scale ?? 1))
            }
        }
        function("AnyShapeStyle(_:)") { (paint: SceneStyle) in SceneStyle(paint.style) }
        member("opacity(_:)") { (paint: SceneStyle, opacity: Double) in
            SceneStyle(paint.style.opacity(opacity), view: paint.asView?.opacity(opacity))
        }
        member("in(_:)") { (paint: SceneStyle, rect: CGRect) in SceneStyle(paint.style.in(rect)) }
        member("secondary") { (paint: SceneStyle) in SceneStyle(paint.erased.secondary) }
        member("tertiary") { (paint: SceneStyle) in SceneStyle(paint.erased.tertiary) }
        member("quaternary") { (paint: SceneStyle) in SceneStyle(paint.erased.quaternary) }

        modifier("foregroundStyle(_:)") { (view, paint: SceneStyle) in view.foregroundStyle(paint.style) }
        modifier("foregroundStyle(_:_:)") { (view, first: SceneStyle, second: SceneStyle) in
            view.foregroundStyle(first.style, second.style)
        }
        modifier("foregroundStyle(_:_:_:)") { (view, first: SceneStyle, second: SceneStyle, third: SceneStyle) in
            view.foregroundStyle(first.style, second.style, third.style)
        }
        modifier("foregroundColor(_:)") { (view, color: Color?) in view.foregroundColor(color) }
        modifier("backgroundStyle(_:)") { (view, paint: SceneStyle) in view.backgroundStyle(paint.style) }
        modifier("tint(_:)") { (view, paint: SceneStyle?) in
            view.tint(paint?.erased ?? AnyShapeStyle(Color.accentColor))
        }
    }

    /// The starts of a gradient's signatures: as a type and as a style, with each way to give its colours.
    private static func gradients(_ kind: String, shorthand: String? = nil) -> [String] {
        ["gradient", "colors", "stops"].map { "\(kind)Gradient(\($0):" }
            + ["_", "colors", "stops"].map { "ShapeStyle.\(shorthand ?? kind.lowercased())Gradient(\($0):" }
    }

    private static func named(_ styles: KeyValuePairs<String, any ShapeStyle>, in type: String = "ShapeStyle")
        -> [BuiltIn]
    {
        styles.map { name, style in function("\(type).\(name)") { SceneStyle(style) } }
    }
}

/// A gradient, or its colours or its stops.
private struct Colors: SceneArgument {
    static let sceneName = "[Color]"

    let gradient: Gradient

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard
            let gradient = try [Color](value, in: interpreter).map(Gradient.init) ?? [Gradient.Stop](
                value, in: interpreter
            ).map(Gradient.init)
                ?? interpreter.convert(value, to: Gradient.self)
        else { return nil }
        self.gradient = gradient
    }
}

extension Interpreter {
    fileprivate func assetColor(named name: String) throws -> Color? {
        guard let catalog = context.rendering.settings.resources.project?.assets else { return nil }
        return try Color(asset: name, in: catalog) { try require(member($0, of: .type("Color")), as: Color.self) }
    }
}
