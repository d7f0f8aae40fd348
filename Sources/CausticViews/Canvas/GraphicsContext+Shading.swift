import CausticDialects
import CausticDrawing
import Foundation

extension GraphicsContext {
    public struct GradientOptions: OptionSet, Sendable {
        /// Past its ends, the gradient starts again.
        public static let `repeat` = Self(rawValue: 1)
        /// Past its ends, the gradient runs back and forth.
        public static let mirror = Self(rawValue: 2)
        /// Colours are mixed in linear light.
        public static let linearColor = Self(rawValue: 4)

        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }

    /// What a path or a text is painted with. Points are the context's.
    public struct Shading: Sendable {
        public static let foreground = style(.foreground)

        let style: any ShapeStyle

        /// A style spreads over the bounds of what it paints.
        public static func style(_ style: some ShapeStyle) -> Shading { Shading(style: style) }
        public static func color(_ color: Color) -> Shading { style(color) }
        /// The shader takes the bounds for its view, or without them the canvas.
        public static func shader(_ shader: Shader, bounds: CGRect = .zero) -> Shading {
            Shading(
                style: PlacedStyle {
                    try $0.resolve(shader).source.placed(
                        in: bounds == .zero ? $0.environment[CanvasBounds.self] : bounds)
                })
        }

        public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
        ) -> Shading {
            color(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
        }

        public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
            -> Shading
        {
            color(Color(colorSpace, white: white, opacity: opacity))
        }

        public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint) -> Shading {
            linearGradient(gradient, startPoint: startPoint, endPoint: endPoint, options: [])
        }

        public static func linearGradient(
            _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions
        ) -> Shading {
            Shading(gradient, .linear(start: startPoint, end: endPoint), options)
        }

        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
        ) -> Shading {
            radialGradient(gradient, center: center, startRadius: startRadius, endRadius: endRadius, options: [])
        }

        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat, options: GradientOptions
        ) -> Shading {
            let round = CGSize(width: 1, height: 1)
            return Shading(
                gradient, .radial(center: center, startRadius: startRadius, endRadius: endRadius, stretch: round),
                options)
        }

        public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = .zero) -> Shading {
            conicGradient(gradient, center: center, angle: angle, options: [])
        }

        public static func conicGradient(
            _ gradient: Gradient, center: CGPoint, angle: Angle = .zero, options: GradientOptions
        ) -> Shading {
            Shading(gradient, .angular(center: center, start: angle, end: angle + .degrees(360)), options)
        }

        public static func tiledImage(_ image: Image, origin: CGPoint = .zero, scale: CGFloat = 1) -> Shading {
            Shading(
                style: PlacedStyle {
                    try $0.resolve(ImagePaint(image: image, scale: scale)).source.placed(
                        in: CGRect(origin: origin, size: .zero))
                })
        }

        func paint(for path: Path, _ context: Context) throws -> Paint {
            let resolved = try context.resolve(style)
            return switch resolved.source {
            case .color, .fixed: resolved.paint(in: .zero)
            default: resolved.paint(in: path.boundingRect)
            }
        }
    }

    public func resolve(_ shading: Shading) -> Shading { shading }
}

extension GraphicsContext.Shading {
    fileprivate init(
        _ gradient: Gradient, _ geometry: GradientPaint.Geometry, _ options: GraphicsContext.GradientOptions
    ) {
        var gradient = gradient
        if options.contains(.linearColor) { gradient.space = .linearSRGB }
        let spread: GradientPaint.Spread =
            options.contains(.mirror) ? .mirror : options.contains(.repeat) ? .repeat : .pad
        style = PlacedStyle { [gradient] in
            .gradient(GradientPaint(geometry, stops: try gradient.resolvedStops(in: $0.environment), spread: spread))
        }
    }
}

/// A style that lies where it does, whatever it fills.
private struct PlacedStyle: ShapeStyle {
    let placed: @Sendable (Context) throws -> Paint.Source

    func _resolve(in context: Context) throws -> ResolvedStyle { ResolvedStyle(.fixed(try placed(context))) }
}
