/// The CIE 1931 chromaticities of a colour space's red, green, blue and white.
package struct Primaries: Hashable, Sendable {
    private static let d65: SIMD2<Double> = [0.3127, 0.3290]
    private static let illuminantC: SIMD2<Double> = [0.310, 0.316]

    package static let sRGB = Primaries(red: [0.64, 0.33], green: [0.30, 0.60], blue: [0.15, 0.06], white: d65)
    static let adobeRGB = Primaries(red: [0.64, 0.33], green: [0.21, 0.71], blue: [0.15, 0.06], white: d65)

    /// By their numbers in ITU-T H.273.
    package static let byCode: [Int: Primaries] = [
        1: sRGB,
        4: Primaries(red: [0.67, 0.33], green: [0.21, 0.71], blue: [0.14, 0.08], white: illuminantC),
        5: Primaries(red: [0.64, 0.33], green: [0.29, 0.60], blue: [0.15, 0.06], white: d65),
        6: Primaries(red: [0.630, 0.340], green: [0.310, 0.595], blue: [0.155, 0.070], white: d65),
        7: Primaries(red: [0.630, 0.340], green: [0.310, 0.595], blue: [0.155, 0.070], white: d65),
        8: Primaries(red: [0.681, 0.319], green: [0.243, 0.692], blue: [0.145, 0.049], white: illuminantC),
        9: Primaries(red: [0.708, 0.292], green: [0.170, 0.797], blue: [0.131, 0.046], white: d65),
        10: Primaries(red: [1, 0], green: [0, 1], blue: [0, 0], white: [1.0 / 3, 1.0 / 3]),
        11: Primaries(red: [0.680, 0.320], green: [0.265, 0.690], blue: [0.150, 0.060], white: [0.314, 0.351]),
        12: Primaries(red: [0.680, 0.320], green: [0.265, 0.690], blue: [0.150, 0.060], white: d65),
        22: Primaries(red: [0.630, 0.340], green: [0.295, 0.605], blue: [0.155, 0.077], white: d65),
    ]

    let red, green, blue, white: SIMD2<Double>

    /// Files round these numbers in different ways.
    package var areSRGB: Bool {
        zip(points, Self.sRGB.points).allSatisfy { abs($0.x - $1.x) < 0.002 && abs($0.y - $1.y) < 0.002 }
    }

    /// Whether the numbers describe a colour space.
    package var areValid: Bool { toSRGB != nil }

    /// From linear light in these primaries to sRGB's. White stays white, by Bradford's adaptation. Nil if the
    /// numbers describe no colour space.
    var toSRGB: Matrix3? {
        let bradford = Matrix3(columns: [
            [0.8951, -0.7502, 0.0389], [0.2664, 1.7135, -0.0685], [-0.1614, 0.0367, 1.0296],
        ])
        let gains = (bradford * Self.sRGB.whiteXYZ) / (bradford * whiteXYZ)
        let adaptation = bradford.inverse * Matrix3(diagonal: gains) * bradford
        let matrix = Self.sRGB.toXYZ.inverse * adaptation * toXYZ
        return matrix.columns.allSatisfy { ($0 * $0).sum() < 1e4 } ? matrix : nil
    }

    private var points: [SIMD2<Double>] { [red, green, blue, white] }
    private var whiteXYZ: SIMD3<Double> { SIMD3(white, 1 - white.sum()) / white.y }

    private var toXYZ: Matrix3 {
        let unscaled = Matrix3(columns: [red, green, blue].map { SIMD3($0, 1 - $0.sum()) })
        return unscaled * Matrix3(diagonal: unscaled.inverse * whiteXYZ)
    }
}

extension Primaries {
    /// x and y of white, red, green and blue, in the order of both PNG and EXIF.
    package init?(coordinates: [Double]) {
        guard coordinates.count == 8 else { return nil }
        let points = stride(from: 0, to: 8, by: 2).map { SIMD2(coordinates[$0], coordinates[$0 + 1]) }
        self.init(red: points[1], green: points[2], blue: points[3], white: points[0])
    }
}
