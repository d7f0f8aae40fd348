import Caustic
import Foundation

/// GLSL's functions in double precision, for the formulas that built-in effects are held to.
enum EffectMath {
    static func fraction(_ value: Double) -> Double { min(max(value, 0), 1) }

    static func smoothstep(_ low: Double, _ high: Double, _ value: Double) -> Double {
        let t = fraction((value - low) / (high - low))
        return t * t * (3 - 2 * t)
    }

    static func mix(_ from: SIMD4<Double>, _ to: SIMD4<Double>, _ share: Double) -> SIMD4<Double> {
        from + (to - from) * share
    }

    static func length(_ offset: SIMD2<Double>) -> Double { hypot(offset.x, offset.y) }

    static func luma(_ colour: SIMD4<Double>) -> Double {
        (colour * SIMD4<Double>(0.2126, 0.7152, 0.0722, 0)).sum()
    }

    static func grey(_ level: Double) -> SIMD4<Double> { SIMD4<Double>(level, level, level, 1) }

    /// The colour within 0...1, with an alpha of 1.
    static func opaque(_ colour: SIMD4<Double>) -> SIMD4<Double> {
        SIMD4<Double>(fraction(colour.x), fraction(colour.y), fraction(colour.z), 1)
    }
}

extension TestBackend {
    func render(
        effect name: String, _ arguments: [String: any ShaderValue], on picture: Bitmap, at time: Double = 0,
        edge: EdgeMode = .mirror
    ) throws -> Bitmap {
        try render(Shader(named: name, arguments: arguments).with(edge: edge), on: picture, at: time)
    }
}

extension Bitmap {
    /// Opaque and smooth, but steep enough that a sample from the wrong pixel shows.
    static func swells(width: Int = 96, height: Int = 64) throws -> Bitmap {
        try Bitmap(width: width, height: height) { x, y in
            let (across, down) = (Double(x), Double(y))
            let waves = SIMD4<Double>(sin(across / 5), cos(down / 4), sin((across - down) / 9), 0)
            return EffectMath.grey(0.5) + waves * 0.4
        }
    }

    /// The colour at a position in pixels from the bottom left, with mirrored edges.
    func mirroredSample(at position: SIMD2<Double>) -> SIMD4<Double> {
        sample(position.x / Double(width), position.y / Double(height), edge: .mirror)
    }

    /// The largest difference, in 255ths, from a formula of `gl_FragCoord.xy`.
    func distanceByPosition(to expected: (SIMD2<Double>) -> SIMD4<Double>) -> Double {
        distanceFromBottom { x, y in expected(SIMD2<Double>(Double(x) + 0.5, Double(y) + 0.5)) }
    }

    /// One channel of every pixel.
    func values(ofChannel channel: Int) -> [Double] {
        (0..<width * height).map { index in self[index % width, index / width][channel] }
    }

    func mean(ofChannel channel: Int) -> Double {
        values(ofChannel: channel).reduce(0, +) / Double(width * height)
    }
}
