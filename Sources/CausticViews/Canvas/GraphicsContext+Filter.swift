import CausticDialects
import CausticDrawing
import Foundation

extension GraphicsContext {
    public struct BlurOptions: OptionSet, Sendable {
        public static let opaque = Self(rawValue: 1)

        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }

    /// Each does what the view modifier of its name does.
    public struct Filter: Sendable {
        public static let luminanceToAlpha = colorMatrix(.luminanceToAlpha)

        let effect: @Sendable (_ bounds: CGRect, Context) throws -> GroupEffect?

        public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
            Filter { _, _ in .blurring(radius: radius, isOpaque: options.contains(.opaque)) }
        }

        public static func shadow(
            color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
        ) -> Filter {
            Filter { .casting(try color.rgba(in: $1.environment), radius: radius, x: x, y: y) }
        }

        /// Paints the places whose alpha is in the range, and clears the rest.
        public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
            Filter {
                .alphaThreshold(
                    minimum: min.saturated, maximum: max.saturated, color: try color.rgba(in: $1.environment))
            }
        }

        public static func colorMultiply(_ color: Color) -> Filter {
            Filter { .colorMatrix(.multiplying(by: try color.rgba(in: $1.environment))) }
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

        private static func recoloring(by matrix: ColorMatrix, _ name: String) -> Filter {
            Filter { _, _ in try .recoloring(by: matrix, named: name) }
        }

        private static func shading(with shader: Shader, margin: CGSize) -> Filter {
            Filter {
                $0.isEmpty ? nil : .shading(with: try $1.configuredEffect(for: shader), frame: $0, margin: margin)
            }
        }
    }
}
