import CausticImage
import Foundation

/// Makes each channel of a colour from its red, green, blue and alpha, not premultiplied, and a constant.
public struct ColorMatrix: Equatable, Sendable {
    public var r1: Float = 1, r2: Float = 0, r3: Float = 0, r4: Float = 0, r5: Float = 0
    public var g1: Float = 0, g2: Float = 1, g3: Float = 0, g4: Float = 0, g5: Float = 0
    public var b1: Float = 0, b2: Float = 0, b3: Float = 1, b4: Float = 0, b5: Float = 0
    public var a1: Float = 0, a2: Float = 0, a3: Float = 0, a4: Float = 1, a5: Float = 0

    /// Changes nothing.
    public init() {}

    /// Column by column, as GLSL stores a `mat4`.
    package var factors: [Float] { [r1, g1, b1, a1, r2, g2, b2, a2, r3, g3, b3, a3, r4, g4, b4, a4] }
    package var constants: [Float] { [r5, g5, b5, a5] }
    package var isFinite: Bool { (factors + constants).allSatisfy(\.isFinite) }
}

extension ColorMatrix {
    /// Rec. 709's.
    private static let luma = SIMD3(0.2126, 0.7152, 0.0722)

    package static func multiplying(by color: RGBA) -> Self {
        let factors = SIMD4<Float>(color.straight)
        var matrix = Self()
        (matrix.r1, matrix.g2, matrix.b3, matrix.a4) = (factors.x, factors.y, factors.z, factors.w)
        return matrix
    }

    package static func brightness(_ amount: Double) -> Self { Self(gain: 1, constant: amount) }
    package static func contrast(_ amount: Double) -> Self { Self(gain: amount, constant: (1 - amount) / 2) }
    package static func inversion(_ amount: Double) -> Self { Self(gain: 1 - 2 * amount, constant: amount) }
    package static func saturation(_ amount: Double) -> Self {
        Self(gain: amount, rows: Array(repeating: luma * (1 - amount), count: 3))
    }

    /// The matrix of SVG's `feColorMatrix`.
    package static func hueRotation(_ angle: Angle) -> Self {
        let turned: [SIMD3<Double>] = [[-0.213, -0.715, 0.928], [0.143, 0.140, -0.283], [-0.787, 0.715, 0.072]]
        let (cosine, sine) = (cos(angle.radians), sin(angle.radians))
        return Self(gain: cosine, rows: turned.map { luma * (1 - cosine) + $0 * sine })
    }

    package static var luminanceToAlpha: Self {
        var matrix = Self(gain: 0)
        (matrix.a1, matrix.a2, matrix.a3, matrix.a4) = (Float(luma.x), Float(luma.y), Float(luma.z), 0)
        return matrix
    }

    /// Each of red, green and blue is itself times `gain`, plus its row's mix of the three, plus the constant.
    private init(gain: Double, rows: [SIMD3<Double>] = [.zero, .zero, .zero], constant: Double = 0) {
        let (gain, red, green, blue) = (
            Float(gain), SIMD3<Float>(rows[0]), SIMD3<Float>(rows[1]), SIMD3<Float>(rows[2])
        )
        (r1, r2, r3, r5) = (red.x + gain, red.y, red.z, Float(constant))
        (g1, g2, g3, g5) = (green.x, green.y + gain, green.z, Float(constant))
        (b1, b2, b3, b5) = (blue.x, blue.y, blue.z + gain, Float(constant))
    }
}
