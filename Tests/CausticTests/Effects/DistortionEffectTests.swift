import Caustic
import Foundation
import Testing

struct DistortionEffectTests {
    @Test(arguments: TestBackend.allCases)
    func rippleMovesPixelsAlongTheRadius(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(
            effect: "ripple", ["center": "0.25,0.75", "amplitude": 3, "wavelength": 20, "decay": 1, "shine": 0],
            on: picture, at: 0.3)
        let distance = result.distanceByPosition { position in
            let offset = position - SIMD2<Double>(24, 48)
            let radius = EffectMath.length(offset)
            let height: Double = 3 * EffectMath.smoothstep(0, 10, radius) * exp(-radius / 64)
            let cycles: Double = radius / 20 - 0.3
            let shift: Double = height * sin(2 * Double.pi * cycles)
            return picture.mirroredSample(at: position + offset * (shift / radius))
        }
        #expect(distance <= 2)
    }

    @Test(arguments: TestBackend.allCases)
    func causticsAddOnlyTheirOwnLightInANetThatScalesWithSize(backend: TestBackend) throws {
        func net(scale: Int) throws -> Bitmap {
            let floor = try Bitmap.flat([0.2, 0.2, 0.2, 0.6], width: 40 * scale, height: 30 * scale)
            return try backend.render(effect: "caustics", ["size": 15 * scale, "color": "#ff0000"], on: floor, at: 1)
        }
        let (small, large) = try (net(scale: 1), net(scale: 3))
        let fromFloor = small.distance { x, y in SIMD4<Double>(max(small[x, y].x, 0.12), 0.12, 0.12, 0.6) }
        let fromLarge = small.distance { x, y in large[3 * x + 1, 3 * y + 1] }
        #expect(fromFloor <= 0.1)
        #expect(fromLarge <= 0.5)
        let reds = small.values(ofChannel: 0).sorted()
        #expect(reds[reds.count / 2] < 0.25)
        #expect(reds[reds.count - 1] > 0.5)
    }

    @Test(arguments: TestBackend.allCases)
    func waveSwingsAcrossTheWayItTravels(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(
            effect: "wave", ["amplitude": 5, "wavelength": 30, "angle": 0.5, "speed": 2], on: picture, at: 0.2)
        let along = SIMD2<Double>(cos(0.5), sin(0.5))
        let across = SIMD2<Double>(-along.y, along.x)
        let distance = result.distanceByPosition { position in
            let cycles: Double = (position * along).sum() / 30 - 0.4
            let swing: Double = 5 * sin(2 * Double.pi * cycles)
            return picture.mirroredSample(at: position - across * swing)
        }
        #expect(distance <= 2)
    }

    @Test(arguments: TestBackend.allCases)
    func swirlTurnsEachCircleAnticlockwise(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(effect: "swirl", ["angle": 2, "center": "0.25,0.75"], on: picture)
        let centre = SIMD2<Double>(24, 48)
        let distance = result.distanceByPosition { position in
            let offset = position - centre
            let radius = EffectMath.length(offset)
            let depth: Double = max(1 - radius / 32, 0)
            let angle: Double = atan2(offset.y, offset.x) - 2 * depth * depth
            return picture.mirroredSample(at: centre + SIMD2<Double>(cos(angle), sin(angle)) * radius)
        }
        #expect(distance <= 2)
    }

    @Test(arguments: TestBackend.allCases, [0.8, -0.8])
    func bulgeScalesEachCircle(backend: TestBackend, strength: Double) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(effect: "bulge", ["strength": strength, "center": "0.25,0.75"], on: picture)
        let centre = SIMD2<Double>(24, 48)
        let distance = result.distanceByPosition { position in
            let offset = position - centre
            let reach: Double = min(EffectMath.length(offset) / 32, 1)
            let dome: Double = 1 - reach * reach
            let scale: Double = exp(-strength * dome * dome)
            return picture.mirroredSample(at: centre + offset * scale)
        }
        #expect(distance <= 2)
    }

    @Test(arguments: TestBackend.allCases)
    func aFlatLensMagnifiesADiscAndNothingElse(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(
            effect: "lens", ["magnification": 2, "radius": 0.25, "refraction": 0, "shine": 0], on: picture)
        let centre = SIMD2<Double>(48, 32)
        let distance = result.distanceByPosition { position in
            let offset = position - centre
            let magnified = picture.mirroredSample(at: centre + offset * 0.5)
            let covered = EffectMath.fraction(16.5 - EffectMath.length(offset))
            return EffectMath.mix(picture.mirroredSample(at: position), magnified, covered)
        }
        #expect(distance <= 2)
    }

    @Test(arguments: TestBackend.allCases)
    func frostIsABlurThatIsScatteredWithoutDrift(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let smooth = try backend.render(effect: "frost", ["radius": 3, "scatter": 0, "haze": 0], on: picture)
        let blurred = try backend.render(effect: "blur", ["radius": 3], on: picture)
        #expect(smooth.distance(to: blurred) <= 1.5)

        // On this ramp a pixel's level tells which column it was read from.
        let ramp = try Bitmap(width: 256, height: 32) { x, _ in EffectMath.grey(Double(x) / 255) }
        let scattered = try backend.render(effect: "frost", ["radius": 0, "scatter": 6, "haze": 0], on: ramp)
        let farthest = scattered.distance(to: ramp)
        let drift: Double = abs(scattered.mean(ofChannel: 0) - 0.5) * 255
        #expect(farthest > 4 && farthest <= 12)
        #expect(drift < 0.5)
    }

    @Test(arguments: TestBackend.allCases)
    func aKaleidoscopeOfFourRepeatsOneOctant(backend: TestBackend) throws {
        let picture = try Bitmap.swells()
        let result = try backend.render(effect: "kaleidoscope", ["segments": 4], on: picture)
        let centre = SIMD2<Double>(48, 32)
        let distance = result.distanceByPosition { position in
            let (across, up) = (abs(position.x - centre.x), abs(position.y - centre.y))
            return picture.mirroredSample(at: centre + SIMD2<Double>(max(across, up), min(across, up)))
        }
        #expect(distance <= 2)
    }
}
