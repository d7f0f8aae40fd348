import CausticSupport

/// Brings pictures with straight alpha from one colour space to sRGB, and leaves their alpha as it is.
struct ColorConverter: Sendable {
    fileprivate struct Key: Hashable {
        let space: ColorSpace
        let depth: Bitmap.Depth
    }

    /// Each strip and each frame asks for the same one, whose tables take milliseconds to make.
    fileprivate static let recent = RecentCache<Key, ColorConverter>(capacity: 8)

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

    fileprivate init(from space: ColorSpace, depth: Bitmap.Depth) {
        let toSRGB = space.primaries.toSRGB ?? Matrix3(diagonal: .one)
        let largest = 1 << depth.rawValue - 1
        let unit = Double(1 << (depth.rawValue - 8))
        let black = space.isNarrowRange ? 16 * unit : 0
        let span = space.isNarrowRange ? 219 * unit : Double(largest)
        light = (0...largest).map { Float(space.curve.light(of: ((Double($0) - black) / span).saturated)) }
        matrix = toSRGB.columns.map { SIMD4(SIMD3<Float>($0), 0) }
        isHDR = space.curve.isHDR
    }

    /// The plane has the depth that this was made for.
    @inline(__always)
    fileprivate func convert<Value: Sample>(_ plane: inout Plane, of _: Value.Type) throws {
        precondition(light.count == 1 << Value.bitWidth)
        try plane.updateRows(as: SIMD4<Value>.self) { _, row in
            let bend = Self.bend
            let red = matrix[0]
            let green = matrix[1]
            let blue = matrix[2]
            let valuesByRoot = Self.valuesByRoot
            let values = valuesByRoot.span
            let light = light.span
            for x in row.indices {
                let pixel = row[unchecked: x]
                var colour = red * light[unchecked: Int(pixel.x)]
                colour += green * light[unchecked: Int(pixel.y)]
                colour += blue * light[unchecked: Int(pixel.z)]
                if isHDR { colour = Self.toneMapped(colour, bend: bend) }
                let roots: SIMD4<UInt16> = (colour.limited(to: .one).squareRoot() * 65535).nearestSamples()
                let alpha = UInt16(truncatingIfNeeded: pixel.w) &* (.max / UInt16(Value.max))
                let result = SIMD4(
                    values[unchecked: Int(roots.x)], values[unchecked: Int(roots.y)], values[unchecked: Int(roots.z)],
                    alpha)
                row[unchecked: x] = (SIMD4<Float>(samples: result) * (Float(Value.max) / 65535)).nearestSamples()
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

extension Bitmap {
    /// Takes straight or opaque pixels whose numbers are in another colour space. HDR is tone-mapped.
    package consuming func convertedToSRGB(from space: ColorSpace) throws -> Bitmap {
        guard !space.isSRGB else { return self }
        let key = ColorConverter.Key(space: space, depth: depth)
        let converter = ColorConverter.recent.value(for: key) { ColorConverter(from: key.space, depth: key.depth) }
        switch depth {
        case .eight: try converter.convert(&plane, of: UInt8.self)
        case .sixteen: try converter.convert(&plane, of: UInt16.self)
        }
        return self
    }
}
