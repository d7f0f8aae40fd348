import CausticImage
import CausticSupport

/// The main picture of a HEIF file, put together from its items.
struct HEIFPicture {
    private static let longestDerivation = 8
    /// At this scale or less, a decoder may leave out its last filters.
    private static let draftScale = 0.4

    private let colour: TileGrid
    private let alpha: TileGrid?
    private let isPremultiplied: Bool
    private let geometry: HEIFGeometry
    private let codePoints: CodePoints?
    private let profile: [UInt8]
    private let attachments: [HEIFItem]

    init(in file: HEIFFile, limit: PixelLimit) throws {
        // An `iden` only transforms its input. A `tmap` adds a gain map to its first, which is the picture to show.
        var base = try file.primary
        var chain = [base]
        while ["iden", "tmap"].contains(base.type) {
            try base.checkProperties()
            guard let input = try file.inputs(of: base).first, chain.count < Self.longestDerivation else {
                throw HEIFError.damagedHeader
            }
            base = input
            chain.append(input)
        }
        colour = try TileGrid(base, in: file, limit: limit)
        if let item = chain.lazy.compactMap(file.alpha).first {
            alpha = try TileGrid(item, in: file, assuming: colour.size, limit: limit)
        } else {
            alpha = try colour.alphaOfTiles(in: file, limit: limit)
        }
        attachments = chain.flatMap(file.attachments)

        let shown = chain.filter { $0.type != "tmap" }
        geometry = try HEIFGeometry(of: colour.size, properties: shown.reversed().flatMap(\.properties))
        // Some writers describe the colours of a grid only on its tiles.
        let described = shown + colour.tiles.prefix(1)
        codePoints = described.lazy.compactMap(\.codePoints).first
        profile = described.lazy.compactMap(\.profile).first ?? []
        isPremultiplied = described.contains { $0.references["prem"] != nil }
    }

    func stored(title: String) -> StoredPicture {
        let exif = ExifBox.block(in: attachments.first { $0.type == "Exif" }?.data ?? [])
        let space = codePoints?.colorSpace ?? Exif(exif).colorSpace
        // An ICC profile cannot describe HDR, so one that comes with it is only a fallback.
        let profile = space?.curve.isHDR == true ? [] : profile
        var picture = StoredPicture(size: geometry.crop.size, profile: profile, colorSpace: space) { resampling in
            resampling = geometry.uncropped(resampling)
            return try HEIFError.reporting(as: title) {
                try strips(for: &resampling, followingCodedColours: space == nil && profile.isEmpty)
            }
        }
        picture.model = colour.isGrey ? .grey : .rgb
        // EXIF's orientation only repeats this one.
        picture.orientation = geometry.orientation
        picture.metadata.exif = exif
        picture.metadata.xmp = Array(attachments.first { $0.type == "application/rdf+xml" }?.data ?? [])
        return picture
    }

    /// With `followingCodedColours`, the pixels are converted to sRGB from the colour space that the coded data names.
    private func strips(for resampling: inout Resampling, followingCodedColours: Bool) throws -> Strips {
        var decoded = try colour.decode(isDraft: resampling.scale.max() <= Self.draftScale)
        decoded.codePoints = codePoints?.completed(by: decoded.codePoints) ?? decoded.codePoints
        let space = decoded.codePoints.colorSpace ?? .sRGB
        var planes = try decoded.yCbCr()
        // Shrinking first leaves fewer pixels to convert. Only plain colours can be filtered so.
        if alpha == nil, !space.curve.isHDR, resampling.scale.max() < 1 {
            planes = try planes.resampled(resampling, subsampling: .none)
            resampling = Resampling(keeping: planes.size)
        }
        var strips = planes.strips()
        if let alpha { strips = try adding(alpha, to: strips) }
        return try followingCodedColours ? strips.map { try $0.convertedToSRGB(from: space) } : strips
    }

    private func adding(_ alpha: TileGrid, to colours: Strips) throws -> Strips {
        var decoded = try alpha.decode()
        decoded.planes = [decoded.planes[0]]
        let depth = colours.format.depth
        let greys = try decoded.yCbCr().strips().resampled(Resampling(PixelRect(size: alpha.size), to: colours.size))
        return Strips(size: colours.size, format: Bitmap.Format(depth: depth, alpha: .straight)) { rows in
            var strip = try colours.read(upTo: rows.count)
            let grey = try greys.read(strip.height).converted(to: depth).plane
            switch depth {
            case .eight: try strip.plane.takeAlpha(from: grey, as: UInt8.self)
            case .sixteen: try strip.plane.takeAlpha(from: grey, as: UInt16.self)
            }
            strip.alpha = isPremultiplied ? .premultiplied : .straight
            return try strip.unpremultiplied().plane
        }
    }
}

extension Plane {
    @inline(__always)
    fileprivate mutating func takeAlpha<Value: Sample>(from grey: Plane, as _: Value.Type) throws {
        try update(with: grey) { (pixel: SIMD4<Value>, grey: SIMD4<Value>) in SIMD4(pixel.x, pixel.y, pixel.z, grey.x) }
    }
}
