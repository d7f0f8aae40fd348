import CausticDialects
import CausticDrawing
import CausticImage
import Foundation

/// A colour, which may differ between the light and the dark scheme.
public struct Color: Hashable, View, ShapeStyle, FillingStyle {
    @nonexhaustive public enum RGBColorSpace: Hashable, Sendable {
        case sRGB, sRGBLinear, displayP3
    }

    /// A colour's parts in one environment, in sRGB.
    public struct Resolved: Hashable, ShapeStyle {
        public var red, green, blue, opacity: Float

        public init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
            (self.red, self.green, self.blue, self.opacity) = (red, green, blue, opacity)
        }

        public func resolve(in environment: EnvironmentValues) -> AnyShapeStyle { AnyShapeStyle(Color(self)) }
    }

    private var light, dark: RGBA
    /// A name that is no colour's. Initialisers cannot throw, so it fails the picture that it is used in.
    private var unknownName: String?

    /// Pictures are sRGB, so the parts of a wider colour are clamped to it.
    public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
        let parts = colorSpace.inSRGB([red, green, blue])
        let color = RGBA(straight: [parts.x.saturated, parts.y.saturated, parts.z.saturated, opacity.saturated])
        (light, dark) = (color, color)
    }

    public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
        self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
    }

    /// The hue goes once round from 0 to 1.
    public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
        func part(_ offset: Double) -> Double {
            let sector = (offset + 6 * (hue - hue.rounded(.down))).truncatingRemainder(dividingBy: 6)
            return brightness.saturated * (1 - saturation.saturated * min(sector, 4 - sector).saturated)
        }
        self.init(red: part(5), green: part(3), blue: part(1), opacity: opacity)
    }

    /// The name is `#rgb`, `#rrggbb`, `#rrggbbaa` or that of a standard colour.
    public init(_ name: String) {
        if let named = NamedColor(rawValue: name.lowercased()) {
            self.init(named: named)
            return
        }
        let color = try? RGBA(parsing: name)
        self.init(light: 0, dark: 0)
        if let color { (light, dark) = (color, color) } else { unknownName = name }
    }

    public init(_ resolved: Resolved) {
        self.init(
            red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
            opacity: Double(resolved.opacity))
    }

    init(named name: NamedColor) { self.init(light: name.shades.light, dark: name.shades.dark) }

    /// As `0xRRGGBBAA`.
    package init(light: UInt32, dark: UInt32) { (self.light, self.dark) = (RGBA(bits: light), RGBA(bits: dark)) }

    package func paired(withDark other: Color) -> Color {
        var paired = self
        paired.dark = other.dark
        return paired
    }

    var lightened: Color { combined(with: self) { color, _ in color + (1 - color) * [0.25, 0.25, 0.25, 0] } }

    public func opacity(_ opacity: Double) -> Color {
        combined(with: self) { color, _ in [color.x, color.y, color.z, (color.w * opacity).saturated] }
    }

    package func withOpacity(_ opacity: Double) -> Color {
        combined(with: self) { color, _ in [color.x, color.y, color.z, opacity.saturated] }
    }

    /// Mixes in sRGB.
    public func mix(with other: Color, by fraction: Double) -> Color { mix(with: other, by: fraction, in: .device) }

    public func mix(with other: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace) -> Color {
        combined(with: other) {
            colorSpace.space.mix(RGBA(straight: $0), with: RGBA(straight: $1), by: fraction.saturated).straight
        }
    }

    public func resolve(in environment: EnvironmentValues) -> Resolved {
        let parts = SIMD4<Float>((environment.colorScheme == .dark ? dark : light).straight)
        return Resolved(red: parts.x, green: parts.y, blue: parts.z, opacity: parts.w)
    }

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        ResolvedStyle(.color(try rgba(in: context.environment)))
    }

    func rgba(in environment: EnvironmentValues) throws -> RGBA {
        try unknownName.map(RGBA.init(parsing:)) ?? (environment.colorScheme == .dark ? dark : light)
    }

    private func combined(with other: Color, _ combine: (SIMD4<Double>, SIMD4<Double>) -> SIMD4<Double>) -> Color {
        var result = self
        result.light = RGBA(straight: combine(light.straight, other.light.straight))
        result.dark = RGBA(straight: combine(dark.straight, other.dark.straight))
        result.unknownName = unknownName ?? other.unknownName
        return result
    }
}

extension Color: ShaderValue {
    public var shaderArgument: Shader.Argument {
        Shader.Argument(unknownName.map { .text($0) } ?? .color(light, inDarkScheme: dark))
    }
}

extension Color.RGBColorSpace {
    fileprivate func inSRGB(_ parts: SIMD3<Double>) -> SIMD3<Double> {
        let encoded = MixingSpace.sRGB(fromLinear:)
        let linear = MixingSpace.linear(fromSRGB:)
        switch self {
        case .sRGB: return parts
        case .sRGBLinear: return [encoded(parts.x), encoded(parts.y), encoded(parts.z)]
        case .displayP3:
            let wide = SIMD3(linear(parts.x), linear(parts.y), linear(parts.z))
            let rows: [SIMD3<Double>] = [
                [1.224_94, -0.224_94, 0], [-0.042_057, 1.042_057, 0], [-0.019_638, -0.078_636, 1.098_274],
            ]
            return SIMD3(rows.map { encoded(($0 * wide).sum()) })
        }
    }
}
