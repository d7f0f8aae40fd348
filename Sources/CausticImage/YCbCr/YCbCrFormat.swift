import CausticSupport

/// How three planes hold luma (Y′) and two colour differences, the chroma (Cb and Cr).
package struct YCbCrFormat: Equatable, Sendable {
    package enum Matrix: String, Sendable {
        case bt601, bt709, bt2020, smpte240m, fcc
        /// Only stills have these. With `identity`, the planes are green, blue and red.
        case displayP3, yCgCo, identity

        /// By their numbers in ITU-T H.273.
        package static let byCode: [Int: Matrix] = [
            1: .bt709, 4: .fcc, 5: .bt601, 6: .bt601, 7: .smpte240m, 9: .bt2020,
        ]

        /// From red, green and blue in 0...1 to luma in 0...1 and chroma in -0.5...0.5.
        var fromRGB: Matrix3 {
            switch self {
            case .bt601: Self.fromRGB(red: 0.299, blue: 0.114)
            case .bt709: Self.fromRGB(red: 0.2126, blue: 0.0722)
            case .bt2020: Self.fromRGB(red: 0.2627, blue: 0.0593)
            case .smpte240m: Self.fromRGB(red: 0.212, blue: 0.087)
            case .fcc: Self.fromRGB(red: 0.30, blue: 0.11)
            case .displayP3: Self.fromRGB(red: 0.2290, blue: 0.0793)
            case .yCgCo: Matrix3(columns: [[0.25, -0.25, 0.5], [0.5, 0.5, 0], [0.25, -0.25, -0.5]])
            case .identity: Matrix3(columns: [[0, 0, 1], [1, 0, 0], [0, 1, 0]])
            }
        }

        /// Takes the shares of luma.
        private static func fromRGB(red: Double, blue: Double) -> Matrix3 {
            let luma = SIMD3(red, 1 - red - blue, blue)
            let rows = [luma, ([0, 0, 1] - luma) / (2 * (1 - blue)), ([1, 0, 0] - luma) / (2 * (1 - red))]
            return Matrix3(columns: rows).transposed
        }
    }

    /// How many pixels share a sample of chroma.
    package enum Subsampling: String, CaseIterable, Sendable {
        case none = "444"
        case across = "422"
        case acrossAndDown = "420"

        package var factors: SIMD2<Int> { SIMD2(self == .none ? 1 : 2, self == .acrossAndDown ? 2 : 1) }
    }

    /// Where a sample of chroma lies among the pixels that share it.
    package struct Siting: Equatable, Sendable {
        /// On the left column, and between the rows, as in most video.
        package static let left = Siting(shift: [-0.5, 0])
        /// As in JPEG.
        package static let center = Siting(shift: [0, 0])
        package static let topLeft = Siting(shift: [-0.5, -0.5])

        /// Those that a video can state, by ffmpeg's names.
        package static let named = ["left": left, "center": center, "topleft": topLeft]

        /// From their middle, in pixels.
        private(set) var shift: SIMD2<Double>

        package var transposed: Siting { Siting(shift: [shift.y, shift.x]) }

        /// After the planes have lost so many pixels at the left and the top, and chroma half as many, rounded down.
        package func cropped(x: Int, y: Int) -> Siting { Siting(shift: shift - SIMD2(Double(x % 2), Double(y % 2))) }

        /// After each plane's columns have been reversed. With an odd width, the last sample stood for one pixel.
        package func mirrored(width: Int) -> Siting { Siting(shift: [-shift.x - Double(width % 2), shift.y]) }
    }

    /// What video is written in, but for the siting that it may keep.
    package static let standard = YCbCrFormat(matrix: .bt709, isFullRange: false)

    package var matrix: Matrix
    package var isFullRange: Bool
    /// From 8 to 16. A sample of more than 8 takes two bytes, and lies in their low bits.
    package var bits: Int
    package var subsampling: Subsampling
    package var siting: Siting

    /// The standard format, with this siting if it is one that can be kept. Moving chroma would blur it.
    var nearestStandard: YCbCrFormat {
        var format = Self.standard
        if subsampling == format.subsampling, Siting.named.values.contains(siting) { format.siting = siting }
        return format
    }

    package var bytesPerSample: Int { bits > 8 ? 2 : 1 }

    package init(
        matrix: Matrix, isFullRange: Bool, bits: Int = 8, subsampling: Subsampling = .acrossAndDown,
        siting: Siting = .left
    ) {
        self.matrix = matrix
        self.isFullRange = isFullRange
        self.bits = bits
        self.subsampling = subsampling
        self.siting = siting
    }

    /// Those of Y′, Cb and Cr, for a picture of this size.
    package func planeSizes(for size: PixelSize) -> [PixelSize] {
        let factors = subsampling.factors
        let chroma = PixelSize(
            width: size.width.dividedRoundingUp(by: factors.x), height: size.height.dividedRoundingUp(by: factors.y))
        return [size, chroma, chroma]
    }

    /// The samples of black.
    var zero: SIMD3<Double> {
        let black: Double = isFullRange ? 0 : 16
        return (matrix == .identity ? SIMD3(repeating: black) : SIMD3(black, 128, 128)) * unit
    }

    /// From red, green and blue in 0...1 to what they add to `zero`.
    var fromRGB: Matrix3 {
        let chroma: Double = matrix == .identity || matrix == .yCgCo ? 219 : 224
        let spans = isFullRange ? SIMD3(repeating: Double(1 << bits - 1)) : SIMD3(219, chroma, chroma) * unit
        return Matrix3(diagonal: spans) * matrix.fromRGB
    }

    /// For each of Y′, Cb and Cr: the weights of red, green and blue in 0...1, and of 1.
    package var sampleWeights: [SIMD4<Double>] { fromRGB.transposed.columns.enumerated().map { SIMD4($1, zero[$0]) } }

    /// For each of red, green and blue in 0...1: the weights of Y′, Cb, Cr and 1.
    package var rgbWeights: [SIMD4<Double>] { weights(of: Matrix3(diagonal: .one), offset: .zero) }

    /// The same for three other results, which `matrix` makes of red, green and blue.
    func weights(of matrix: Matrix3, offset: SIMD3<Double>) -> [SIMD4<Double>] {
        (matrix * fromRGB.inverse).transposed.columns.enumerated().map { index, row in
            SIMD4(row, offset[index] - (row * zero).sum())
        }
    }

    private var unit: Double { Double(1 << (bits - 8)) }

    /// The place in the chroma planes of a place in the picture. Both are measured from the top left corner.
    package func chromaPosition(of position: SIMD2<Double>) -> SIMD2<Double> {
        (position - firstChromaCentre) / SIMD2(subsampling.factors) + 0.5
    }

    func position(ofChroma position: SIMD2<Double>) -> SIMD2<Double> {
        (position - 0.5) * SIMD2(subsampling.factors) + firstChromaCentre
    }

    private var firstChromaCentre: SIMD2<Double> {
        let factors = SIMD2<Double>(subsampling.factors)
        return factors / 2 + siting.shift * (factors - 1)
    }
}
