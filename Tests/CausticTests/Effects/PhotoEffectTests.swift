import Caustic
import Foundation
import Testing

struct PhotoEffectTests {
    private typealias Arguments = [String: any ShaderValue]

    /// What an effect makes of one opaque colour.
    private func result(
        of name: String, _ arguments: Arguments, for colour: SIMD4<Double>, on backend: TestBackend
    ) throws -> SIMD4<Double> {
        let picture = try Bitmap.flat(colour, depth: .sixteen)
        return try backend.render(effect: name, arguments, on: picture)[4, 4]
    }

    /// The largest difference between two colours, in 255ths.
    private func gap(_ first: SIMD4<Double>, _ second: SIMD4<Double>) -> Double {
        let difference: SIMD4<Double> = first - second
        return 255 * max(difference.max(), -difference.min())
    }

    /// One row of greys from black to white, in equal steps.
    private func ramp(steps: Int) throws -> Bitmap {
        try Bitmap(width: steps + 1, height: 1, depth: .sixteen) { x, _ in
            EffectMath.grey(Double(x) / Double(steps))
        }
    }

    /// The most by which a row's red falls from one pixel to the next, in 255ths.
    private func largestFall(in row: Bitmap) -> Double {
        var largest: Double = 0
        for x in 1..<row.width {
            let fall: Double = row[x - 1, 0].x - row[x, 0].x
            largest = max(largest, 255 * fall)
        }
        return largest
    }

    @Test(arguments: TestBackend.allCases)
    func neutralValuesKeepThePicture(backend: TestBackend) throws {
        let picture = try Bitmap.noise(depth: .sixteen).premultiplied()
        func change(_ name: String, _ arguments: Arguments) throws -> Double {
            try backend.render(effect: name, arguments, on: picture).distance(to: picture)
        }
        #expect(try change("levels", ["black": 0, "white": 1]) <= 0.02)
        #expect(try change("curves", ["point1": "0.5,0.5"]) <= 0.02)
        #expect(try change("whitebalance", ["temperature": 6500]) <= 0.02)
        #expect(try change("whitebalance", ["neutral": "#808080"]) <= 0.02)
        #expect(try change("shadowshighlights", ["shadows": 0, "highlights": 0]) <= 0.02)
    }

    @Test(arguments: TestBackend.allCases, ["levels", "curves", "whitebalance", "shadowshighlights"])
    func aTranslucentPictureChangesAsAnOpaqueOneDoes(backend: TestBackend, name: String) throws {
        let opaque = try Bitmap.swells()
        let translucent = try Bitmap(width: 96, height: 64, alpha: .straight) { x, y in
            var colour: SIMD4<Double> = opaque[x, y]
            colour.w = 0.4
            return colour
        }
        let expected = try backend.render(effect: name, [:], on: opaque)
        let distance = try backend.render(effect: name, [:], on: translucent).distance { x, y in expected[x, y] * 0.4 }
        // The opaque result is rounded to 8 bits.
        #expect(distance <= 0.4 * 0.5 + 0.02)
    }

    @Test(arguments: TestBackend.allCases)
    func levelsStretchesThenBendsThenCompresses(backend: TestBackend) throws {
        let arguments: Arguments = ["black": 0.11, "white": 0.8, "gamma": 1.7, "outputblack": 0.2, "outputwhite": 0.9]
        let picture = try ramp(steps: 50)
        let distance = try backend.render(effect: "levels", arguments, on: picture).distance { x, y in
            let stretched: Double = EffectMath.fraction((picture[x, y].x - 0.11) / 0.69)
            let bent: Double = pow(stretched, 1 / 1.7)
            return EffectMath.grey(0.2 + 0.7 * bent)
        }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func levelsThatMeetMakeAThresholdAndThatCrossANegative(backend: TestBackend) throws {
        let colour = SIMD4<Double>(0.2, 0.6, 1, 1)
        let met = try result(of: "levels", ["black": 0.5, "white": 0.5], for: colour, on: backend)
        let crossed = try result(of: "levels", ["black": 1, "white": 0], for: colour, on: backend)
        #expect(gap(met, SIMD4<Double>(0, 1, 1, 1)) <= 0.1)
        #expect(gap(crossed, SIMD4<Double>(0.8, 0.4, 0, 1)) <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func aCurveIsAHermiteSplineThroughItsPoints(backend: TestBackend) throws {
        // PCHIP's slopes are 2, 0.75 and 0. Halfway along a piece, it is above the chord by an eighth of the
        // width times the fall in slope.
        let expected: [Double] = [0, 0.453125, 0.75, 0.921875, 1]
        let curved = try backend.render(effect: "curves", ["point1": "0.5,0.75"], on: ramp(steps: 4))
        let distance = curved.distance { x, _ in EffectMath.grey(expected[x]) }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func aCurveThroughRisingPointsInAnyOrderNeverFalls(backend: TestBackend) throws {
        let points: Arguments = ["point1": "0.8,0.9", "point2": "0.4,0.1", "point4": "0.45,0.9", "point5": "0,0.05"]
        let curved = try backend.render(effect: "curves", points, on: ramp(steps: 100))
        #expect(largestFall(in: curved) <= 0.01)
        #expect(gap(curved[0, 0], EffectMath.grey(0.05)) <= 0.1)
        #expect(gap(curved[40, 0], EffectMath.grey(0.1)) <= 0.1)
        #expect(gap(curved[60, 0], EffectMath.grey(0.9)) <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func aChannelsCurveComesBeforeTheOneForAll(backend: TestBackend) throws {
        var points: Arguments = ["red1": "0.4,0.7", "green3": "0.4,0.5", "blue5": "0.4,0.2"]
        let alone = try result(of: "curves", points, for: EffectMath.grey(0.4), on: backend)
        #expect(gap(alone, SIMD4<Double>(0.7, 0.5, 0.2, 1)) <= 0.1)

        points["point1"] = "0,1"
        points["point2"] = "1,0"
        let inverted = try result(of: "curves", points, for: EffectMath.grey(0.4), on: backend)
        #expect(gap(inverted, SIMD4<Double>(0.3, 0.5, 0.8, 1)) <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func aStandardLightTurnsGreyAtItsTemperature(backend: TestBackend) throws {
        // The CIE's illuminants A, D50 and D75 in sRGB, at a luminance of 0.4.
        let lights: [Int: SIMD4<Double>] = [
            2856: SIMD4<Double>(0.8746, 0.6101, 0.3377, 1),
            5003: SIMD4<Double>(0.7156, 0.6579, 0.5737, 1),
            7504: SIMD4<Double>(0.6434, 0.6671, 0.7070, 1),
        ]
        for (kelvins, light) in lights {
            let balanced = try result(of: "whitebalance", ["temperature": kelvins], for: light, on: backend)
            #expect(gap(balanced, EffectMath.grey(0.6652)) <= 1, "\(kelvins) K")
        }
    }

    @Test(arguments: TestBackend.allCases)
    func aHigherTemperatureWarmsAndAHigherTintIsMagenta(backend: TestBackend) throws {
        let grey = EffectMath.grey(0.5)
        let warm = try result(of: "whitebalance", ["temperature": 9000], for: grey, on: backend)
        let magenta = try result(of: "whitebalance", ["temperature": 6500, "tint": 50], for: grey, on: backend)
        #expect(warm.x > 0.52 && warm.z < 0.48)
        #expect(magenta.x > 0.52 && magenta.y < 0.49 && magenta.z > 0.52)
    }

    @Test(arguments: TestBackend.allCases)
    func theNeutralColourBecomesTheGreyOfItsLuminance(backend: TestBackend) throws {
        let card: SIMD4<Double> = SIMD4<Double>(200, 160, 120, 255) / 255
        let balanced = try result(of: "whitebalance", ["neutral": "#c8a078", "tint": 80], for: card, on: backend)
        // Its luminance is 0.3878.
        #expect(gap(balanced, EffectMath.grey(0.6559)) <= 0.1)
    }

    @Test(arguments: TestBackend.allCases)
    func shadowsRiseAndHighlightsFallWithNoHalo(backend: TestBackend) throws {
        let picture = try Bitmap(width: 200, height: 20, depth: .sixteen) { x, _ in
            EffectMath.grey(x < 97 ? 0.1 : 0.9)
        }
        let toned = try backend.render(effect: "shadowshighlights", ["shadows": 1, "highlights": -1], on: picture)
        // Each side's distance from its end of the scale grows by 2 to the power of 1.5 × 0.9⁴.
        let distance = toned.distance { x, _ in EffectMath.grey(x < 97 ? 0.1978 : 0.8022) }
        #expect(distance <= 0.5)
    }

    @Test(arguments: TestBackend.allCases)
    func liftedShadowsKeepTheContrastOfTheirDetail(backend: TestBackend) throws {
        let picture = try Bitmap(width: 200, height: 100, depth: .sixteen) { x, _ in
            EffectMath.grey(x % 2 == 0 ? 0.18 : 0.22)
        }
        let toned = try backend.render(effect: "shadowshighlights", ["shadows": 1, "highlights": 0], on: picture)
        let (dark, light) = (toned[100, 50].x, toned[101, 50].x)
        let ratio: Double = light / dark
        // It was 1.22, and the same curve on each pixel alone would leave 1.12.
        #expect(ratio > 1.2)
        #expect(dark > 0.26)
    }

    @Test(arguments: TestBackend.allCases)
    func shadowsAndHighlightsKeepTheRatiosOfTheChannels(backend: TestBackend) throws {
        let colours = [
            SIMD4<Double>(0.2, 0.1, 0.05, 1), SIMD4<Double>(0.1, 0.2, 0.9, 1), SIMD4<Double>(1, 0.9, 0.3, 1),
        ]
        for colour in colours {
            let toned = try result(of: "shadowshighlights", ["shadows": 1, "highlights": -1], for: colour, on: backend)
            let gain: Double = toned.y / colour.y
            #expect(abs(gain - 1) > 0.05)
            #expect(gap(toned, EffectMath.opaque(colour * gain)) <= 0.1)
        }
    }

    @Test(arguments: TestBackend.allCases, [-1.0, 1.0])
    func shadowsAndHighlightsKeepARampInOrder(backend: TestBackend, amount: Double) throws {
        let arguments: Arguments = ["shadows": amount, "highlights": -amount]
        let toned = try backend.render(effect: "shadowshighlights", arguments, on: ramp(steps: 255))
        #expect(largestFall(in: toned) <= 0.01)
        #expect(gap(toned[0, 0], EffectMath.grey(0)) <= 0.1)
        #expect(gap(toned[255, 0], EffectMath.grey(1)) <= 0.1)
    }

    @Test(arguments: TestBackend.allCases, [-3e38, 0.0, 3e38])
    func valuesFarOutOfRangeLeaveAColour(backend: TestBackend, value: Double) throws {
        // Each of these should leave some light, whereas NaN would be stored as black.
        func brightest(_ name: String, _ arguments: Arguments) throws -> Double {
            let colour = try result(of: name, arguments, for: EffectMath.grey(0.5), on: backend)
            return max(colour.x, colour.y, colour.z)
        }
        let point: [Double] = [value, value]
        #expect(try brightest("levels", ["black": value, "white": value, "gamma": value, "outputblack": 0.5]) > 0.1)
        #expect(try brightest("curves", ["point1": point, "point2": point]) > 0.1)
        #expect(try brightest("whitebalance", ["temperature": value, "tint": value]) > 0.1)
        #expect(try brightest("shadowshighlights", ["shadows": value, "highlights": value, "radius": value]) > 0.1)
    }
}
