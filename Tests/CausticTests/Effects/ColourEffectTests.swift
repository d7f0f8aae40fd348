import Caustic
import Foundation
import Testing

struct ColourEffectTests {
    /// How far an effect is, in 255ths, from a formula of the straight colour that keeps the alpha.
    private func deviation(
        of name: String, _ arguments: [String: any ShaderValue], on backend: TestBackend,
        from formula: (SIMD4<Double>) -> SIMD4<Double>
    ) throws -> Double {
        let picture = try Bitmap(width: 52, height: 26, alpha: .straight) { x, y in
            let samples = SIMD4<Int>(5 * x, 10 * y, (7 * x + 31 * y) % 256, 51 * ((x + y) % 6))
            return SIMD4<Double>(samples) / 255
        }
        return try backend.render(effect: name, arguments, on: picture).distance { x, y in
            EffectMath.opaque(formula(picture[x, y])) * picture[x, y].w
        }
    }

    @Test(arguments: TestBackend.allCases)
    func oneStopDoublesTheLightAndContrastPivotsOnGrey(backend: TestBackend) throws {
        func exposed(_ encoded: Double) -> Double {
            let light: Double = encoded < 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4)
            let doubled: Double = 2 * light
            if doubled < 0.0031308 { return doubled * 12.92 }
            let curved: Double = pow(doubled, 1 / 2.4)
            return 1.055 * curved - 0.055
        }
        let distance = try deviation(of: "exposure", ["exposure": 1, "contrast": 0.7], on: backend) { colour in
            let brighter = SIMD4<Double>(exposed(colour.x), exposed(colour.y), exposed(colour.z), 1)
            return EffectMath.mix(EffectMath.grey(0.5), brighter, 0.7)
        }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases, [0.0, 1.0, 1.8])
    func saturationScalesTheDistanceFromLuma(backend: TestBackend, amount: Double) throws {
        let distance = try deviation(of: "saturation", ["amount": amount], on: backend) { colour in
            EffectMath.mix(EffectMath.grey(EffectMath.luma(colour)), colour, amount)
        }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func aThirdOfATurnOfHueTakesRedToGreen(backend: TestBackend) throws {
        let third: Double = 2 * Double.pi / 3
        let distance = try deviation(of: "hue", ["angle": third], on: backend) { colour in
            SIMD4<Double>(colour.z, colour.x, colour.y, 1)
        }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func duotoneMapsLumaBetweenItsColours(backend: TestBackend) throws {
        let colours: [String: any ShaderValue] = ["shadows": "#0000ff", "highlights": "#ffff00"]
        let distance = try deviation(of: "duotone", colours, on: backend) { colour in
            let luma = EffectMath.luma(colour)
            return SIMD4<Double>(luma, luma, 1 - luma, 1)
        }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func sepiaIsBrownAndKeepsLuma(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(effect: "sepia", [:], on: picture)
        let wrong = (0..<96 * 64).filter { index in
            let (before, after) = (picture[index % 96, index / 96], result[index % 96, index / 96])
            let change: Double = abs(EffectMath.luma(after) - EffectMath.luma(before)) * 255
            return change > 0.6 || after.x <= after.y || after.y <= after.z
        }
        #expect(wrong.isEmpty)
    }

    @Test(arguments: TestBackend.allCases)
    func invertTakesEachChannelFromOne(backend: TestBackend) throws {
        let distance = try deviation(of: "invert", [:], on: backend) { colour in SIMD4<Double>.one - colour }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases, [2, 4, 6])
    func posterizeRoundsToTheNearestLevel(backend: TestBackend, levels: Int) throws {
        let steps = Double(levels - 1)
        let distance = try deviation(of: "posterize", ["levels": levels], on: backend) { colour in
            let scaled: SIMD4<Double> = colour * steps
            return scaled.rounded(.toNearestOrAwayFromZero) / steps
        }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func thresholdIsARampAroundItsLevel(backend: TestBackend) throws {
        let distance = try deviation(of: "threshold", ["level": 0.4, "softness": 0.1], on: backend) { colour in
            EffectMath.grey((EffectMath.luma(colour) - 0.35) / 0.1)
        }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func chromaKeyClearsTheScreenInLightAndShadeAndKeepsTheRest(backend: TestBackend) throws {
        let screen: [SIMD4<Double>] = [[0, 0.7, 0.25, 1], [0, 0.28, 0.1, 1], [0, 1, 0, 1], [0.2, 0.7, 0.3, 1]]
        let subject: [SIMD4<Double>] = [[0.9, 0.7, 0.6, 1], [1, 1, 1, 1], [0, 0, 0, 1], [0.2, 0.2, 0.8, 1]]
        let picture = try Bitmap(width: 4, height: 2) { x, y in y == 0 ? screen[x] : subject[x] }
        let result = try backend.render(effect: "chromakey", [:], on: picture)
        let distance = result.distance { x, y in y == 0 ? SIMD4<Double>.zero : picture[x, y] }
        #expect(distance <= 0.1)
    }
}
