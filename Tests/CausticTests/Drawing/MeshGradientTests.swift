import Caustic
import Testing

@Suite struct MeshGradientTests {
    private let corners: [SIMD2<Float>] = [[0, 0], [1, 0], [0, 1], [1, 1]]
    private let twoPatches: [SIMD2<Float>] = [[0, 0], [0.5, 0], [1, 0], [0, 1], [0.5, 1], [1, 1]]

    private func grey(_ level: Double) -> SIMD4<Double> { [level, level, level, 1] }

    @Test func onePatchIsBilinearAndPremultiplied() throws {
        let picture = try MeshGradient(
            width: 2, height: 2, points: corners, colors: [.pureRed, .pureGreen, .pureBlue, .clear]
        )
        .drawn(200, 100)
        for y in stride(from: 0, to: 100, by: 9) {
            for x in stride(from: 0, to: 200, by: 11) {
                let u = (Double(x) + 0.5) / 200
                let v = (Double(y) + 0.5) / 100
                #expect(picture.has([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, 1 - u * v], at: x, y))
            }
        }
    }

    @Test(arguments: [false, true]) func coloursFollowLinesOrASpline(isSmooth: Bool) throws {
        let colors: [Color] = [.black, .white, .black, .black, .white, .black]
        let picture = try MeshGradient(width: 3, height: 2, points: twoPatches, colors: colors, smoothsColors: isSmooth)
            .drawn(400, 10)
        for x in stride(from: 0, to: 200, by: 13) {
            let t = (Double(x) + 0.5) / 200
            // Hermite's cubic from 0 to 1, with the slopes 1 and 0.
            let level = isSmooth ? t + t * t - t * t * t : t
            #expect(picture.has(grey(level), at: x, 5) && picture.has(grey(level), at: 399 - x, 5))
        }
    }

    @Test func aControlPointBendsAnEdgeAndTheBackgroundFillsTheRest() throws {
        let points = corners.map { corner in
            let sag: Float = corner.y == 0 ? 0.4 : 0
            return MeshGradient.BezierPoint(
                position: corner, leadingControlPoint: corner + [-1 / 3, sag], topControlPoint: corner - [0, 1 / 3],
                trailingControlPoint: corner + [1 / 3, sag], bottomControlPoint: corner + [0, 1 / 3])
        }
        let red = Color.Resolved(red: 1, green: 0, blue: 0)
        let picture = try MeshGradient(
            width: 2, height: 2, bezierPoints: points, resolvedColors: [red, red, red, red], background: .pureBlue
        ).drawn(100, 100)
        for x in stride(from: 10, to: 100, by: 10) {
            let t = (Double(x) + 0.5) / 100
            let edge = Int(120 * t * (1 - t))
            #expect(picture.has([0, 0, 1, 1], at: x, edge - 2) && picture.has([1, 0, 0, 1], at: x, edge + 1))
        }
    }

    @Test func aWarpedMeshHasNoCracks() throws {
        var random = SeededGenerator(seed: 3)
        for _ in 0..<10 {
            let points = (0..<16).map { index -> SIMD2<Float> in
                let even = SIMD2(Float(index % 4), Float(index / 4)) / 3
                return [5, 6, 9, 10].contains(index) ? even + SIMD2<Float>.random(in: -0.3...0.3, using: &random) : even
            }
            let mesh = MeshGradient(width: 4, height: 4, points: points, colors: Array(repeating: .white, count: 16))
            #expect(try mesh.drawn(97, 61).coverage == 97 * 61)
        }
    }

    @Test func perceptualColoursMixInOklab() throws {
        // A grey's lightness in Oklab is the cube root of its luminance.
        let middle = grey(1.055 * pow(0.125, 1 / 2.4) - 0.055)
        let mesh = MeshGradient(
            width: 2, height: 2, points: corners, colors: [.black, .black, .white, .white], colorSpace: .perceptual)
        #expect(try mesh.drawn(9, 201).has(middle, at: 4, 100))
        #expect(
            try Rectangle().fill(Gradient(colors: [.black, .white]).colorSpace(.perceptual)).drawn(9, 201).has(
                middle, at: 4, 100))
        #expect(try Color.black.mix(with: .white, by: 0.5, in: .perceptual).drawn(1, 1).has(middle, at: 0, 0))
        #expect(try Color.pureRed.mix(with: .pureBlue, by: 1, in: .perceptual).drawn(1, 1).has([0, 0, 1, 1], at: 0, 0))
    }

    @Test func pointsAndColoursAnimate() throws {
        let picture = try switching { isLater in
            let right: Float = isLater ? 1 : 0.2
            MeshGradient(
                width: 2, height: 2, points: [[0, 0], [right, 0], [0, 1], [right, 1]],
                colors: Array(repeating: isLater ? .pureBlue : .pureRed, count: 4))
        }.played(at: [1.25])[0]
        #expect(picture.bounds() == rect(0, 0, 40, 20) && picture.has([0.75, 0, 0.25, 1], at: 20, 10))
    }

    @Test func itFillsAShapeAndFades() throws {
        let mesh = MeshGradient(width: 2, height: 2, points: corners, colors: Array(repeating: .pureRed, count: 4))
        #expect(try abs(Circle().fill(mesh.opacity(0.5)).drawn(100, 100).coverage / (.pi * 2500 / 2) - 1) < 0.01)
    }

    @Test func aBadMeshIsRefusedByName() throws {
        func message(_ width: Int, _ height: Int, _ points: [SIMD2<Float>], colors: Int) throws -> String {
            let mesh = MeshGradient(
                width: width, height: height, points: points, colors: Array(repeating: .red, count: colors))
            return try failure { try mesh.drawn(300, 300) }.description
        }
        #expect(try message(2, 2, corners, colors: 3).contains("needs 4 colours, and has 3"))
        #expect(try message(3, 2, corners, colors: 6).contains("needs 6 points, and has 4"))
        #expect(try message(-1, 4, corners, colors: 4).contains("at least 2 by 2"))
        #expect(try message(.max, .max, corners, colors: 4).contains("limit of 65536 points"))
        #expect(try message(2, 2, [[0, 0], [.nan, 0], [0, 1], [1, 1]], colors: 4).contains("(nan, 0.0)"))
        var random = SeededGenerator(seed: 1)
        let tangle = (0..<40_000).map { _ in SIMD2<Float>.random(in: 0...1, using: &random) }
        #expect(try message(200, 200, tangle, colors: 40_000).contains("folds over itself"))
    }

    @Test func farPointsStillCoverTheFrame() throws {
        let far = corners.map { ($0 - 0.5) * 1e30 }
        let mesh = MeshGradient(width: 2, height: 2, points: far, colors: Array(repeating: .white, count: 4))
        #expect(try mesh.drawn(20, 20).coverage == 400)
    }
}
