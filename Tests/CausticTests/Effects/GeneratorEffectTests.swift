import Caustic
import Foundation
import Testing

struct GeneratorEffectTests {
    private func clear(_ width: Int, _ height: Int) throws -> Bitmap {
        try Bitmap.flat(.zero, width: width, height: height)
    }

    @Test(arguments: TestBackend.allCases)
    func aSquareMeshEasesBetweenItsCorners(backend: TestBackend) throws {
        let corners: [String: any ShaderValue] = [
            "topLeft": "#ff0000", "topRight": "#00ff00", "bottomLeft": "#0000ff", "bottomRight": "#000000", "warp": 0,
        ]
        let result = try backend.render(effect: "meshgradient", corners, on: clear(60, 40), at: 2)
        let distance = result.distanceByPosition { position in
            let (right, top) = (EffectMath.smoothstep(0, 60, position.x), EffectMath.smoothstep(0, 40, position.y))
            let (left, bottom): (Double, Double) = (1 - right, 1 - top)
            return SIMD4<Double>(top * left, top * right, bottom * left, 1)
        }
        #expect(distance <= 1)
    }

    @Test(arguments: TestBackend.allCases)
    func noiseIsBalancedAndOneLayerDriftsUnchanged(backend: TestBackend) throws {
        let arguments: [String: any ShaderValue] = ["size": 8, "octaves": 1, "low": "black", "speed": 0.5]
        let first = try backend.render(effect: "noise", arguments, on: clear(160, 120))
        let later = try backend.render(effect: "noise", arguments, on: clear(160, 120), at: 1)
        let distance = later.distance { x, y in x >= 4 ? first[x - 4, y] : later[x, y] }
        let drift: Double = abs(first.mean(ofChannel: 0) - 0.5)
        let levels = first.values(ofChannel: 0).sorted()
        #expect(distance <= 1.1)
        #expect(drift < 0.03)
        #expect(levels[0] < 0.1)
        #expect(levels[levels.count - 1] > 0.9)
    }

    @Test(arguments: TestBackend.allCases)
    func plasmaCyclesItsColoursWithHue(backend: TestBackend) throws {
        // With the channels a third of a turn apart, a third of a turn of hue hands each one's picture to the next.
        let third: Double = 2 * Double.pi / 3
        let first = try backend.render(effect: "plasma", ["spread": third], on: clear(60, 40), at: 1)
        let turned = try backend.render(effect: "plasma", ["spread": third, "hue": third], on: clear(60, 40), at: 1)
        let distance = turned.distance { x, y in SIMD4<Double>(first[x, y].y, first[x, y].z, first[x, y].x, 1) }
        #expect(distance <= 1.1)
        #expect(turned.distance(to: first) > 100)
    }

    @Test(arguments: TestBackend.allCases, [0.0, 3.0])
    func aLoneMetaballIsADiscOfItsRadius(backend: TestBackend, time: Double) throws {
        let arguments: [String: any ShaderValue] = [
            "count": 1, "radius": 0.25, "color": "white", "core": "white", "background": "black",
        ]
        let result = try backend.render(effect: "metaballs", arguments, on: clear(96, 64), at: time)
        var (area, moment) = (0.0, SIMD2<Double>.zero)
        for y in 0..<64 {
            for x in 0..<96 {
                area += result[x, y].x
                moment += SIMD2<Double>(Double(x), Double(y)) * result[x, y].x
            }
        }
        let centre = moment / area
        let distance = result.distance { x, y in
            let offset = SIMD2<Double>(Double(x), Double(y)) - centre
            return EffectMath.grey(EffectMath.fraction(16.5 - EffectMath.length(offset)))
        }
        // The edge's ramp is not quite straight.
        #expect(distance <= 5)
    }
}
