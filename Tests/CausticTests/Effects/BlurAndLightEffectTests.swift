import Caustic
import Foundation
import Testing

struct BlurAndLightEffectTests {
    private static let orange = SIMD4<Double>(0.8, 0.4, 0.2, 0.6)

    private static func isInSquare(_ x: Int, _ y: Int) -> Bool { (20..<36).contains(x) && (14..<30).contains(y) }

    /// A square on a clear ground.
    private static func square(_ colour: SIMD4<Double> = .one) throws -> Bitmap {
        try Bitmap(width: 64, height: 48, alpha: .straight) { x, y in isInSquare(x, y) ? colour : .zero }
    }

    @Test(arguments: TestBackend.allCases, [24.0, 60.0])
    func motionBlurTurnsAnEdgeAcrossItIntoARamp(backend: TestBackend, length: Double) throws {
        let picture = try Bitmap(width: 96, height: 96) { x, y in [x >= 48 ? 1 : 0, y < 48 ? 1 : 0, 0, 1] }
        func ramp(_ place: Double) -> Double { EffectMath.fraction(0.5 + (place - 48) / length) }
        let level = try backend.render(effect: "motionblur", ["length": length], on: picture)
        let upright = try backend.render(effect: "motionblur", ["length": length, "angle": Double.pi / 2], on: picture)
        let fromLevel = level.distanceByPosition { at in SIMD4<Double>(ramp(at.x), at.y > 48 ? 1 : 0, 0, 1) }
        let fromUpright = upright.distanceByPosition { at in SIMD4<Double>(at.x > 48 ? 1 : 0, ramp(at.y), 0, 1) }
        // Interpolation rounds the ramp's two corners.
        #expect(fromLevel <= 3)
        #expect(fromUpright <= 3)
    }

    @Test(arguments: TestBackend.allCases)
    func zoomBlurIsTheMeanOfZoomsAboutItsCentre(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(effect: "zoomblur", ["strength": 0.5, "center": "0.25,0.75"], on: picture)
        let centre = SIMD2<Double>(24, 48)
        let scales: [Double] = (0..<64).map { step in pow(1.5, -Double(step) / 64) }
        let distance = result.distanceByPosition { position in
            let offset = position - centre
            var sum = SIMD4<Double>.zero
            for scale in scales { sum += picture.mirroredSample(at: centre + offset * scale) }
            return sum / 64
        }
        #expect(distance <= 3)
    }

    @Test(arguments: TestBackend.allCases)
    func variableBlurIsSharpInItsBandAndAFullBlurFarFromIt(backend: TestBackend) throws {
        let picture = try Bitmap.noise(width: 96, height: 64, isOpaque: true)
        let result = try backend.render(
            effect: "variableblur", ["radius": 6, "center": "0.5,0.25", "width": 0.25, "softness": 0.25], on: picture)
        let blurred = try backend.render(effect: "blur", ["radius": 6], on: picture)
        // Counted from the top, the band is rows 40 to 55, and the blur is full above row 24.
        let inBand = result.distance { x, y in (40..<56).contains(y) ? picture[x, y] : result[x, y] }
        let farAway = result.distance { x, y in y < 24 ? blurred[x, y] : result[x, y] }
        #expect(inBand <= 0.1)
        #expect(farAway <= 1.5)
    }

    @Test(arguments: TestBackend.allCases)
    func bloomScreensABlurOfWhatIsBright(backend: TestBackend) throws {
        let picture = try Bitmap(width: 64, height: 48) { x, y in EffectMath.grey(Self.isInSquare(x, y) ? 1 : 0.2) }
        let result = try backend.render(effect: "bloom", ["radius": 5, "intensity": 0.8], on: picture)
        let spread = try backend.render(effect: "blur", ["radius": 5], on: Self.square())
        let distance = result.distance { x, y in EffectMath.mix(picture[x, y], .one, 0.8 * spread[x, y].w) }
        #expect(distance <= 1.5)
    }

    @Test(arguments: TestBackend.allCases, [1.5, 6.0])
    func sharpenAddsWhatABlurTakesAway(backend: TestBackend, radius: Double) throws {
        let picture = try Bitmap.noise(width: 40, height: 30, isOpaque: true)
        let result = try backend.render(effect: "sharpen", ["radius": radius, "amount": 0.7], on: picture)
        let blurred = try backend.render(effect: "blur", ["radius": radius], on: picture)
        let distance = result.distance { x, y in EffectMath.opaque(EffectMath.mix(picture[x, y], blurred[x, y], -0.7)) }
        #expect(distance <= 1.5)
    }

    @Test(arguments: TestBackend.allCases)
    func sharpenLeavesTheOutlineOfAFlatShapeAlone(backend: TestBackend) throws {
        let result = try backend.render(effect: "sharpen", ["amount": 3], on: Self.square(Self.orange))
        let shape = try Self.square(Self.orange).premultiplied()
        #expect(result.distance(to: shape) <= 0.5)
    }

    @Test(arguments: TestBackend.allCases, [0.0, 2.0, 5.0])
    func shadowIsAMovedBlurBehindThePicture(backend: TestBackend, radius: Double) throws {
        let shape = try Self.square(Self.orange).premultiplied()
        let moved = try Bitmap(width: 64, height: 48, alpha: .straight) { x, y in
            Self.isInSquare(x - 7, y - 3) ? Self.orange : .zero
        }
        let result = try backend.render(
            effect: "shadow", ["radius": radius, "offset": "7,-3", "color": "#0000ff"], on: shape, edge: .clear)
        let spread = try backend.render(effect: "blur", ["radius": radius], on: moved, edge: .clear)
        let distance = result.distance { x, y in
            let seen: Double = spread[x, y].w * (1 - shape[x, y].w)
            return shape[x, y] + SIMD4<Double>(0, 0, seen, seen)
        }
        #expect(distance <= 0.5)
    }

    @Test(arguments: TestBackend.allCases)
    func glowIsADenserBlurBehindThePicture(backend: TestBackend) throws {
        let shape = try Self.square(Self.orange).premultiplied()
        let result = try backend.render(effect: "glow", ["radius": 5, "intensity": 3, "color": "#0000ff"], on: shape)
        let spread = try backend.render(effect: "blur", ["radius": 5], on: shape)
        let distance = result.distance { x, y in
            let halo: Double = 1 - exp(-3 * spread[x, y].w)
            let seen: Double = halo * (1 - shape[x, y].w)
            return shape[x, y] + SIMD4<Double>(0, 0, seen, seen)
        }
        #expect(distance <= 0.5)
    }

    @Test(arguments: TestBackend.allCases, [0.0, 0.2, 0.5])
    func shimmerCrossesThePictureAndLeavesIt(backend: TestBackend, time: Double) throws {
        let picture = try Bitmap.flat([0, 0, 0, 0.6], width: 100, height: 8)
        let result = try backend.render(
            effect: "shimmer", ["color": "white", "width": 0.4, "angle": 0, "speed": 1], on: picture, at: time)
        let middle: Double = 50 + 140 * time
        let distance = result.distanceByPosition { position in
            EffectMath.grey(1 - EffectMath.smoothstep(0, 20, abs(position.x - middle))) * 0.6
        }
        #expect(distance <= 0.1)
    }
}
