import CPixel

/// The rows of a chroma plane as floats. Upsampling brings them to the size of the luma with a Catmull-Rom filter.
struct ChromaRows {
    /// The filter reads this far past each end of a row.
    private static let margin = 2

    private let plane: Plane
    private let format: YCbCrFormat
    private let samples: ycbcr_samples
    private let isUpsampling: Bool
    private var blended: [Float]
    private var doubled: [Float]

    init(_ plane: Plane, of picture: YCbCrPlanes, upsampling isUpsampling: Bool) {
        self.plane = plane
        self.isUpsampling = isUpsampling
        format = picture.format
        samples = picture.samples
        blended = Array(repeating: 0, count: plane.width + 2 * Self.margin)
        doubled = Array(repeating: 0, count: isUpsampling ? 2 * plane.width : 0)
    }

    mutating func row(_ y: Int) -> [Float] {
        let position = isUpsampling ? format.chromaPosition(of: [0.5, Double(y) + 0.5]) - 0.5 : [0, Double(y)]
        let first = Int32(position.y.rounded(.down)) - 1
        let rows = (SIMD4<Int32>(0, 1, 2, 3) &+ first).clamped(
            lowerBound: .zero, upperBound: SIMD4(repeating: Int32(plane.height - 1)))
        let weights = Self.catmullRom(position.y - position.y.rounded(.down))
        blended.withUnsafeMutableBufferPointer { blended in
            let row = blended.baseAddress?.advanced(by: isUpsampling ? Self.margin : 0)
            plane.withUnsafePixels { ycbcr_blend_rows(samples, $0, $1, rows, weights, row, plane.width) }
            guard isUpsampling else { return }
            // An even pixel lies on its sample or before it, and an odd one half a sample further on.
            let even = Self.catmullRom(position.x + 1)
            let odd = Self.catmullRom(position.x + 0.5)
            ycbcr_double_row(samples, row, even, odd, &doubled, plane.width)
        }
        return isUpsampling ? doubled : blended
    }

    /// The weights of four samples, at this share of the way from the second to the third.
    private static func catmullRom(_ t: Double) -> SIMD4<Float> {
        let cubic: SIMD4<Double> = [-0.5, 1.5, -1.5, 0.5]
        let square: SIMD4<Double> = [1, -2.5, 2, -0.5]
        let linear: SIMD4<Double> = [-0.5, 0, 0.5, 0]
        let constant: SIMD4<Double> = [0, 1, 0, 0]
        return SIMD4<Float>(((cubic * t + square) * t + linear) * t + constant)
    }
}
