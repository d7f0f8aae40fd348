import CausticSupport

/// Brings pictures with straight alpha from one colour space to sRGB, and leaves their alpha as it is.
struct ColorConverter: Sendable {
    /// HDR light up to this is kept. Above it, a Möbius curve takes the peak to white.
    private static let knee: Float = 0.5
    private static let bend = 1 / (1 - knee) - 1 / (Float(TransferCurve.peak / TransferCurve.referenceWhite) - knee)

    /// sRGB's values for the squares of evenly spaced numbers, which are closest where its curve is steepest.
    private static let valuesByRoot: [UInt16] = (0...65535).map { step in
        let root = Double(step) / 65535
        return UInt16((TransferCurve.sRGBValue(of: root * root) * 65535).rounded())
    }

    /// For each stored sample.
    private let light: [Float]
    private let matrix: [SIMD4<Float>]
    private let isHDR: Bool

    /// Nil for sRGB itself.
    init?(from space: ColorSpace, depth: Bitmap.Depth) {
        guard !space.isSRGB, let toSRGB = space.primaries.toSRGB else { return nil }
        let largest = 1 << depth.rawValue - 1
        let unit = Double(1 << (depth.rawValue - 8))
        let black = space.isNarrowRange ? 16 * unit : 0
        let span = space.isNarrowRange ? 219 * unit : Double(largest)
        light = (0...largest).map { Float(space.curve.light(of: ((Double($0) - black) / span).saturated)) }
        matrix = toSRGB.columns.map { SIMD4(SIMD3<Float>($0), 0) }
        isHDR = space.curve.isHDR
    }

    /// The picture has the depth that this was made for.
    func convert(_ picture: inout Bitmap) throws {
        precondition(light.count == 1 << picture.depth.rawValue)
        try picture.makeUnique()
        switch picture.depth {
        case .eight: convert(Rows<UInt8>(picture), to: Rows<UInt8>(picture))
        case .sixteen: convert(Rows<UInt16>(picture), to: Rows<UInt16>(picture))
        }
    }

    /// Takes 16 bits.
    func eightBitCopy(of picture: Bitmap) throws -> Bitmap {
        precondition(light.count == 1 << 16)
        let copy = try Bitmap(uninitialized: picture.size, depth: .eight, alpha: picture.alpha)
        convert(Rows<UInt16>(picture), to: Rows<UInt8>(copy))
        extendLifetime(picture)
        return copy
    }

    @inline(__always)
    private func convert<Source: Sample, Target: Sample>(_ rows: Rows<Source>, to target: Rows<Target>) {
        rows.size.forEachBand { band in
            let bend = Self.bend
            let red = matrix[0]
            let green = matrix[1]
            let blue = matrix[2]
            let pixels = rows[band.lowerBound]
            let results = target[band.lowerBound]
            light.withUnsafeBufferPointer { light in
                Self.valuesByRoot.withUnsafeBufferPointer { values in
                    for index in 0..<band.count * rows.size.width {
                        let pixel = pixels[index]
                        var colour = red * light[Int(pixel.x)]
                        colour += green * light[Int(pixel.y)]
                        colour += blue * light[Int(pixel.z)]
                        if isHDR { colour = Self.toneMapped(colour, bend: bend) }
                        let roots: SIMD4<UInt16> = (colour.limited(to: .one).squareRoot() * 65535).nearestSamples()
                        let alpha = UInt16(truncatingIfNeeded: pixel.w) &* (.max / UInt16(Source.max))
                        let result = SIMD4(values[Int(roots.x)], values[Int(roots.y)], values[Int(roots.z)], alpha)
                        results[index] = (SIMD4<Float>(samples: result) * (Float(Target.max) / 65535)).nearestSamples()
                    }
                }
            }
        }
    }

    /// All channels are scaled alike, which keeps the hue.
    @inline(__always)
    private static func toneMapped(_ colour: SIMD4<Float>, bend: Float) -> SIMD4<Float> {
        let brightest = max(max(colour.x, colour.y), max(colour.z, knee))
        let excess = brightest - knee
        return colour * ((knee + excess / (1 + bend * excess)) / brightest)
    }
}
