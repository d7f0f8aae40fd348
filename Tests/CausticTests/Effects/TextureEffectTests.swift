import Caustic
import Foundation
import Testing

struct TextureEffectTests {
    @Test(arguments: TestBackend.allCases)
    func grainKeepsTheMeanAndChangesOnlyBetweenFrames(backend: TestBackend) throws {
        let picture = try Bitmap.flat(EffectMath.grey(0.4), width: 96, height: 64)
        func grain(at time: Double) throws -> Bitmap {
            try backend.render(effect: "grain", ["speed": 10], on: picture, at: time)
        }
        let (early, late, next) = try (grain(at: 0.7), grain(at: 0.79), grain(at: 0.8))
        let drift: Double = abs(early.mean(ofChannel: 0) - 0.4) * 255
        #expect(drift < 1)
        #expect(early.distance(to: late) == 0)
        #expect(early.distance(to: next) > 20)
    }

    @Test(arguments: TestBackend.allCases, [0.0, 0.2, 0.4, 0.8, 1.0])
    func halftoneInksAsMuchPaperAsThePictureIsDark(backend: TestBackend, level: Double) throws {
        let picture = try Bitmap.flat(EffectMath.grey(level), width: 100, height: 100)
        let result = try backend.render(
            effect: "halftone", ["size": 10, "angle": 0, "ink": "black", "paper": "white"], on: picture)
        let drift: Double = abs(result.mean(ofChannel: 0) - level)
        let greys = result.values(ofChannel: 0).filter { value in value > 0.1 && value < 0.9 }
        #expect(drift < 0.02)
        #expect(greys.count < 3000)
    }

    @Test(arguments: TestBackend.allCases)
    func ditherKeepsTheMeanWithOnlyItsLevels(backend: TestBackend) throws {
        let picture = try Bitmap.flat([0.2, 0.6, 0.8, 1], width: 16, height: 16)
        let result = try backend.render(effect: "dither", ["levels": 2, "size": 2], on: picture)
        for channel in 0..<3 {
            let drift: Double = abs(result.mean(ofChannel: channel) - picture[0, 0][channel])
            let levels = Set(result.values(ofChannel: channel)).sorted()
            #expect(drift <= 0.008)
            #expect(levels == [0, 1])
        }
    }

    @Test(arguments: TestBackend.allCases)
    func aFlatTubeHasLinesAndStripesThatKeepTheBrightness(backend: TestBackend) throws {
        let picture = try Bitmap.flat(EffectMath.grey(0.4), width: 36, height: 24)
        let result = try backend.render(
            effect: "crt", ["size": 6, "scanlines": 0.5, "mask": 0.3, "curvature": 0, "hum": 0], on: picture)
        func wave(_ place: Double) -> Double { cos(place * Double.pi / 3) }
        let distance = result.distanceByPosition { position in
            let stripes = SIMD4<Double>(wave(position.x - 1), wave(position.x - 3), wave(position.x - 5), 0)
            let lines: Double = 1 + 0.35 * wave(position.y)
            return EffectMath.opaque((SIMD4<Double>.one + stripes * 0.3) * (0.4 * lines))
        }
        let drift: Double = abs(result.mean(ofChannel: 1) - 0.4) * 255
        #expect(distance <= 1)
        #expect(drift < 0.5)
    }

    @Test(arguments: TestBackend.allCases)
    func glitchSlidesSomeRowsWholeAndNoFartherThanItsShift(backend: TestBackend) throws {
        // On this ramp red tells which column a pixel was read from, and green which row.
        let ramp = try Bitmap(width: 256, height: 128) { x, y in SIMD4<Double>(Double(x), Double(y), 0, 255) / 255 }
        let result = try backend.render(effect: "glitch", ["shift": 20, "size": 8, "split": 0], on: ramp)
        let shifts: [Double] = (0..<128).map { y in result[128, y].x - ramp[128, y].x }
        let distance = result.distance { x, y in
            (21..<235).contains(x) ? ramp[x, y] + SIMD4<Double>(shifts[y], 0, 0, 0) : result[x, y]
        }
        let moved = shifts.filter { shift in shift != 0 }
        #expect(distance <= 1.1)
        #expect(result.distance(to: ramp) <= 20.1)
        #expect(moved.count > 20 && moved.count < 108)
    }

    @Test(arguments: TestBackend.allCases)
    func aberrationEnlargesRedAndShrinksBlue(backend: TestBackend) throws {
        let picture = try Bitmap.swells(width: 80, height: 60)
        let result = try backend.render(effect: "aberration", ["amount": 5], on: picture)
        let distance = result.distanceByPosition { position in
            // A corner is 50 pixels from the centre.
            let shift: SIMD2<Double> = (position - SIMD2<Double>(40, 30)) * 0.1
            let red = picture.mirroredSample(at: position - shift).x
            let blue = picture.mirroredSample(at: position + shift).z
            return SIMD4<Double>(red, picture.mirroredSample(at: position).y, blue, 1)
        }
        #expect(distance <= 2)
    }

    @Test(arguments: TestBackend.allCases)
    func edgesAreSobelsGradient(backend: TestBackend) throws {
        let picture = try Bitmap.noise(isOpaque: true)
        let result = try backend.render(effect: "edges", ["strength": 1], on: picture)
        let distance = result.distanceFromBottom { x, y in
            var (across, up) = (SIMD4<Double>.zero, SIMD4<Double>.zero)
            for i in -1...1 {
                for j in -1...1 {
                    let texel = picture.texel(x + i, y + j, edge: .mirror)
                    across += texel * Double(i * (2 - abs(j)))
                    up += texel * Double(j * (2 - abs(i)))
                }
            }
            let squared: SIMD4<Double> = across * across + up * up
            return EffectMath.opaque(squared.squareRoot() / 4)
        }
        #expect(distance <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func embossLightsTheSlopesThatFaceTheLight(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(effect: "emboss", ["strength": 2, "angle": 0.5, "tint": 0], on: picture)
        func height(_ x: Int, _ y: Int) -> Double { EffectMath.luma(picture.texel(x, y, edge: .mirror)) }
        let light = SIMD2<Double>(cos(0.5), sin(0.5))
        let distance = result.distanceFromBottom { x, y in
            let across: Double = height(x - 1, y) - height(x + 1, y)
            let up: Double = height(x, y - 1) - height(x, y + 1)
            let facing: Double = (SIMD2<Double>(across, up) * light).sum()
            return EffectMath.grey(EffectMath.fraction(0.5 + 2 * facing))
        }
        #expect(distance <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func oilPaintFlattensDetailAndKeepsAnEdge(backend: TestBackend) throws {
        func level(_ x: Int) -> Double { x < 32 ? 0.2 : 0.8 }
        let picture = try Bitmap(width: 64, height: 32) { x, y in
            let speckle: Double = (x + y) % 2 == 0 ? 0.06 : -0.06
            return EffectMath.grey(level(x) + speckle)
        }
        let result = try backend.render(effect: "oilpaint", ["brushwork": 0], on: picture)
        let distance = result.distance { x, _ in EffectMath.grey(level(x)) }
        #expect(distance <= 5)
    }
}
