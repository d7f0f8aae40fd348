import CausticImage

/// What a picture's crops, turns and mirrorings come to: one crop of the coded picture, and then one orientation.
struct HEIFGeometry {
    private(set) var crop: PixelRect
    /// Anticlockwise.
    private var quarterTurns = 0
    /// Left for right, after the turns.
    private var isMirrored = false

    var orientation: Orientation { Orientation(tag: (isMirrored ? [2, 7, 4, 5] : [1, 8, 3, 6])[quarterTurns & 3]) }

    init(of size: PixelSize, properties: [Box]) throws {
        crop = PixelRect(size: size)
        for var property in properties {
            switch property.type {
            case "clap": try cut(to: property)
            case "irot": quarterTurns += try property.number(1) * (isMirrored ? -1 : 1)
            case "imir":
                let swapsTopAndBottom = try property.number(1) & 1 == 0
                if swapsTopAndBottom { quarterTurns += 2 }
                isMirrored.toggle()
            default: break
            }
        }
    }

    /// A clean aperture is a size, and how far its centre lies from the picture's, all as fractions.
    private mutating func cut(to aperture: consuming Box) throws {
        func fraction() throws -> Double {
            let numerator = try aperture.signedNumber()
            let denominator = try aperture.number(4)
            guard denominator > 0 else { throw HEIFError.damagedHeader }
            return Double(numerator) / Double(denominator)
        }
        let sides = SIMD2(try fraction(), try fraction()).rounded(.toNearestOrAwayFromZero)
        let offset = SIMD2(try fraction(), try fraction())
        let whole = orientation.upright(crop.size)
        let corner = ((whole.sides - sides) / 2 + offset).rounded(.down)
        let area = PixelRect(
            x: Int(corner.x), y: Int(corner.y), size: PixelSize(width: Int(sides.x), height: Int(sides.y)))
        guard sides.min() > 0, area.lies(within: whole) else { throw HEIFError.damagedHeader }
        let stored = orientation.stored(Resampling(area, to: area.size), ofStored: crop.size).bounds
        crop = PixelRect(x: crop.x + stored.x, y: crop.y + stored.y, size: stored.size)
    }

    /// The same, for the picture before it is cropped.
    func uncropped(_ resampling: Resampling) -> Resampling {
        var result = resampling
        result.origin += SIMD2(Double(crop.x), Double(crop.y))
        result.bounds.x += crop.x
        result.bounds.y += crop.y
        return result
    }
}
