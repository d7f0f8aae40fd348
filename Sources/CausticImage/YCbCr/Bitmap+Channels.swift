import CPixel

// Planes of 8-bit samples from 8-bit pixels. A sample is a weighted sum of red, green, blue and alpha.
extension Bitmap {
    static let alphaWeights: SIMD4<Double> = [0, 0, 0, 1]

    package func alphaPlane() throws -> Plane { try channel(Self.alphaWeights, offset: 0) }

    func channel(_ weights: SIMD4<Double>, offset: Double) throws -> Plane {
        let channel = ycbcr_channel(offset: Float(offset), weights: SIMD4(weights))
        return try makePlane(size: size) { y, rows, samples in ycbcr_from_rgba(channel, rows(y), samples, width) }
    }

    /// At the size and siting of the standard format's chroma.
    func halvedChannel(_ weights: SIMD4<Double>, offset: Double) throws -> Plane {
        let channel = ycbcr_channel(offset: Float(offset), weights: SIMD4(weights))
        return try makePlane(size: YCbCrFormat.standard.planeSizes(for: size)[1]) { y, rows, samples in
            ycbcr_halve_rgba(channel, rows(2 * y), rows(min(2 * y + 1, height - 1)), samples, width, alpha == .straight)
        }
    }

    private func makePlane(
        size: PixelSize,
        _ kernel: @Sendable (_ y: Int, _ rows: (Int) -> UnsafePointer<UInt32>, UnsafeMutablePointer<UInt8>?) -> Void
    ) throws -> Plane {
        precondition(depth == .eight)
        var result = try Plane(uninitialized: size, bytesPerPixel: 1)
        try result.updateRows(as: UInt8.self) { y, row in
            row.withUnsafeMutableBufferPointer { samples in
                plane.withUnsafePixels { start, stride in
                    kernel(y, { (start + $0 * stride).assumingMemoryBound(to: UInt32.self) }, samples.baseAddress)
                }
            }
        }
        return result
    }
}
