import CausticDialects
import CausticDrawing
import Foundation

extension GraphicsContext {
    /// What a clip or a filter makes of each thing that is drawn.
    typealias Change = (DisplayList) -> DisplayList

    public struct BlurOptions: OptionSet, Sendable {
        public static let opaque = Self(rawValue: 1)

        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }

    public struct ShadowOptions: OptionSet, Sendable {
        /// The shadow is drawn over what casts it.
        public static let shadowAbove = Self(rawValue: 1)
        /// What casts the shadow is left out.
        public static let shadowOnly = Self(rawValue: 2)
        /// The clear parts cast the shadow. With `shadowAbove` and the blend mode `sourceAtop`, that is an inner shadow.
        public static let invertsAlpha = Self(rawValue: 4)
        /// The shadow blends with all that is behind it, and not only with what casts it.
        public static let disablesGroup = Self(rawValue: 8)

        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }

    /// Each does what the view modifier of its name does.
    public struct Filter: Sendable {
        public static let luminanceToAlpha = colorMatrix(.luminanceToAlpha)

        /// Nil if it changes nothing.
        let change: @Sendable (_ bounds: CGRect, Context) throws -> Change?

        public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
            applying { _, _ in .blurring(radius: radius, isOpaque: options.contains(.opaque)) }
        }

        public static func shadow(
            color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
        ) -> Filter {
            applying { .casting(try color.rgba(in: $1.environment), radius: radius, x: x, y: y) }
        }

        @_disfavoredOverload
        public static func shadow(
            color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
            blendMode: BlendMode = .normal, options: ShadowOptions = []
        ) -> Filter {
            Filter { bounds, context in
                let shadow = PaintShadow(color: try color.rgba(in: context.environment), anyRadius: radius, x: x, y: y)
                return { $0.casting(shadow, within: bounds, blendMode: blendMode, options: options) }
            }
        }

        /// Paints the places whose alpha is in the range, and clears the rest.
        public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
            applying {
                .alphaThreshold(
                    minimum: min.saturated, maximum: max.saturated, color: try color.rgba(in: $1.environment))
            }
        }

        public static func colorMultiply(_ color: Color) -> Filter {
            applying { .colorMatrix(.multiplying(by: try color.rgba(in: $1.environment))) }
        }
        public static func colorMatrix(_ matrix: ColorMatrix) -> Filter { recoloring(by: matrix, "colorMatrix") }
        public static func saturation(_ amount: Double) -> Filter { recoloring(by: .saturation(amount), "saturation") }
        public static func grayscale(_ amount: Double) -> Filter {
            recoloring(by: .saturation(1 - amount), "grayscale")
        }
        public static func brightness(_ amount: Double) -> Filter { recoloring(by: .brightness(amount), "brightness") }
        public static func contrast(_ amount: Double) -> Filter { recoloring(by: .contrast(amount), "contrast") }
        public static func hueRotation(_ angle: Angle) -> Filter { recoloring(by: .hueRotation(angle), "hueRotation") }
        public static func colorInvert(_ amount: Double = 1) -> Filter {
            recoloring(by: .inversion(amount), "colorInvert")
        }

        public static func colorShader(_ shader: Shader) -> Filter {
            shading(with: shader.entering(at: .colorEffect), margin: .zero)
        }

        public static func distortionShader(_ shader: Shader, maxSampleOffset: CGSize) -> Filter {
            shading(with: shader.entering(at: .distortionEffect), margin: maxSampleOffset)
        }

        public static func layerShader(_ shader: Shader, maxSampleOffset: CGSize) -> Filter {
            shading(with: shader.entering(at: .layerEffect), margin: maxSampleOffset)
        }

        private static func applying(_ effect: @escaping @Sendable (CGRect, Context) throws -> GroupEffect?) -> Filter {
            Filter { bounds, context in try effect(bounds, context).map { effect in { $0.under(effect) } } }
        }

        private static func recoloring(by matrix: ColorMatrix, _ name: String) -> Filter {
            applying { _, _ in try .recoloring(by: matrix, named: name) }
        }

        private static func shading(with shader: Shader, margin: CGSize) -> Filter {
            applying {
                $0.isEmpty ? nil : .shading(with: try $1.configuredEffect(for: shader), frame: $0, margin: margin)
            }
        }
    }
}

extension DisplayList {
    fileprivate func casting(
        _ shadow: PaintShadow, within bounds: CGRect, blendMode: BlendMode, options: GraphicsContext.ShadowOptions
    ) -> DisplayList {
        var cast =
            options.contains(.invertsAlpha)
            ? inverseShadow(of: shadow.color, radius: shadow.radius, offset: shadow.offset, on: bounds)
            : self.shadow(of: shadow.color, radius: shadow.radius, offset: shadow.offset)
        if blendMode != .normal { cast = cast.under(.blend(blendMode)) }
        guard !options.contains(.shadowOnly) else { return cast }
        let both = DisplayList { list in
            for part in options.contains(.shadowAbove) ? [self, cast] : [cast, self] { list.append(contentsOf: part) }
        }
        return options.contains(.disablesGroup) ? both : both.under(.isolate)
    }
}
