import Caustic
import Foundation
import Testing

struct TransitionEffectTests {
    /// A transition from black to white at 80 by 60, in which a pixel's level is how far it has changed.
    private func reveal(_ name: String, _ arguments: [String: any ShaderValue], on backend: TestBackend) throws
        -> Bitmap
    {
        var all = arguments
        all["to"] = try Bitmap.flat(.one)
        return try backend.render(effect: name, all, on: Bitmap.flat(EffectMath.grey(0), width: 80, height: 60))
    }

    @Test(arguments: TestBackend.allCases)
    func fadeMixesWithASecondPictureThatCoversTheFirst(backend: TestBackend) throws {
        let (picture, tall) = try (Bitmap.gradient(width: 48, height: 32), Bitmap.swells(width: 48, height: 64))
        let result = try backend.render(effect: "fade", ["to": tall, "progress": 0.75], on: picture)
        let distance = result.distance { x, y in EffectMath.mix(picture[x, y], tall[x, y + 16], 0.75) }
        #expect(distance <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func wipeCarriesASoftEdgeAcross(backend: TestBackend) throws {
        let result = try reveal("wipe", ["progress": 0.25, "softness": 20, "angle": Double.pi / 2], on: backend)
        // The edge travels the height and its own width, and a quarter of that is 20 pixels.
        let distance = result.distanceByPosition { position in
            EffectMath.grey(EffectMath.smoothstep(0, 20, 20 - position.y))
        }
        #expect(distance <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func dissolveGoesSteadilyAndNeverBack(backend: TestBackend) throws {
        var before = try reveal("dissolve", ["progress": 0, "size": 6], on: backend)
        for progress in [0.25, 0.5, 0.75] {
            let after = try reveal("dissolve", ["progress": progress, "size": 6], on: backend)
            let lag: Double = abs(after.mean(ofChannel: 0) - progress)
            let retreat = after.distance { x, y in EffectMath.grey(max(before[x, y].x, after[x, y].x)) }
            let greys = after.values(ofChannel: 0).filter { value in value > 0.1 && value < 0.9 }
            #expect(lag < 0.06)
            #expect(retreat == 0)
            #expect(greys.count < 600)
            before = after
        }
    }

    @Test(arguments: TestBackend.allCases)
    func circleIsRoundAndGrowsTowardsTheFarthestCorner(backend: TestBackend) throws {
        let result = try reveal("circle", ["progress": 0.4, "softness": 10, "center": "0,1"], on: backend)
        // That corner is 100 pixels away, so with the soft edge the circle has 110 to grow.
        let distance = result.distanceByPosition { position in
            let radius = EffectMath.length(position - SIMD2<Double>(0, 60))
            return EffectMath.grey(EffectMath.smoothstep(0, 10, 44 - radius))
        }
        #expect(distance <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func rippleTransitionBendsThePicturesOnlyWhereTheyChange(backend: TestBackend) throws {
        let (picture, other) = try (Bitmap.swells(width: 80, height: 60), Bitmap.gradient(width: 80, height: 60))
        let result = try backend.render(
            effect: "rippletransition", ["to": other, "amplitude": 3, "wavelength": 12], on: picture)
        let distance = result.distanceByPosition { position in
            let offset = position - SIMD2<Double>(40, 30)
            let radius = EffectMath.length(offset)
            let shown = EffectMath.smoothstep(0, 35, 42.5 - radius)
            let changing: Double = 4 * shown * (1 - shown)
            let cycles: Double = (radius - 25) / 12
            let shift: Double = 3 * changing * sin(2 * Double.pi * cycles)
            let moved: SIMD2<Double> = position + offset * (shift / radius)
            let source = moved.clamped(lowerBound: SIMD2<Double>(0.5, 0.5), upperBound: SIMD2<Double>(79.5, 59.5))
            return EffectMath.mix(picture.mirroredSample(at: source), other.mirroredSample(at: source), shown)
        }
        #expect(distance <= 2)
    }
}
