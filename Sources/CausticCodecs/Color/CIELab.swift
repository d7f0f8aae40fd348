import CausticImage

/// CIE 1976 L*a*b* under D50, as Photoshop and ICC profiles have it.
enum CIELab {
    /// Takes L* from 0 to 100 over the samples' range, and a* and b* in 256ths from -128. Alpha stays as it is.
    @Sendable
    static func linearSRGB(_ pixel: SIMD4<UInt16>) -> SIMD4<UInt16> {
        let lab = SIMD4<Float>(samples: pixel) * SIMD4(100 / 65535, 1 / 256, 1 / 256, 0) - SIMD4(0, 128, 128, 0)
        let roots = (lab.x + 16) / 116 + SIMD4(lab.y / 500, 0, -lab.z / 200, 0)
        let shares = (roots * roots * roots).replacing(with: (roots - 4 / 29) * (108 / 841), where: roots .< 6 / 29)
        let xyz = shares * SIMD4(0.96422, 1, 0.82521, 0)
        // The matrix includes Bradford's adaptation to D65.
        var light = xyz.x * SIMD4<Float>(3.1338561, -0.9787684, 0.0719453, 0)
        light += xyz.y * SIMD4<Float>(-1.6168667, 1.9161415, -0.2289914, 0)
        light += xyz.z * SIMD4<Float>(-0.4906146, 0.0334540, 1.4052427, 0)
        var result: SIMD4<UInt16> = (light.limited(to: .one) * 65535).nearestSamples()
        result.w = pixel.w
        return result
    }
}
