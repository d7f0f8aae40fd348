import CausticImage
import CausticSupport

/// A picture whose header has been read. Its pixels are read once, and come out upright and in sRGB.
package struct StillPicture: @unchecked Sendable {
    /// Enough for a whole 1080p picture, which is then decoded while the shaders are compiled.
    private static let stripsAhead = 8

    private let stored: StoredPicture
    private let context: ReadingContext

    /// Upright.
    package var size: PixelSize { stored.orientation.upright(stored.size) }
    package var metadata: Metadata { stored.metadata }
    /// Says what else the file holds, such as more pages.
    package var omission: String? { stored.omission }
    /// Nil for one that is made of pixels.
    package var vector: VectorPicture? { stored.vector }

    /// A JPEG keeps its own coded data, unless it has had to be turned or converted.
    package var jpegOrigin: JPEGOrigin? {
        guard let file = stored.jpeg else { return nil }
        let isPlain = stored.orientation == .upright && stored.model != .cmyk && stored.colorSpace?.isSRGB != false
        return JPEGOrigin { [profile = stored.profile] bitmap in
            let isAsStored = isPlain && (profile.isEmpty || ColorProfile(profile)?.isSRGB == true)
            if isAsStored, let bare = JPEGSegment.removingMetadata(from: file) { return bare }
            return try PictureEncoder(format: .jpeg, options: EncodingOptions(quality: 92)).encode(bitmap)
        }
    }

    init(_ stored: StoredPicture, context: ReadingContext) throws {
        // For a vector picture, only the size that it is drawn at counts.
        if stored.vector == nil { try context.limit.check(stored.size) }
        stored.omission.map(context.warn)
        self.stored = stored
        self.context = context
    }

    /// For one that is in memory already.
    package init(_ bitmap: Bitmap, metadata: Metadata = Metadata()) {
        var stored = StoredPicture(bitmap)
        stored.metadata = metadata
        self.stored = stored
        context = ReadingContext(name: "the picture", limit: .highest) { _ in }
    }

    package func layout(_ framing: Framing, limit: PixelLimit) throws -> Framing.Layout {
        try blaming(context.name) {
            try vector?.layout(framing, limit: limit) ?? framing.layout(for: size, limit: limit)
        }
    }

    package func bitmap() throws -> Bitmap {
        let layout = try layout(Framing(), limit: context.limit)
        return try strips(framedBy: layout, decodingAhead: false).whole().detectingOpacity()
    }

    /// With `decodingAhead`, the file is decoded on a thread of its own.
    package func strips(framedBy layout: Framing.Layout, decodingAhead: Bool) throws -> Strips {
        try blaming(context.name) {
            var resampling = stored.orientation.stored(layout.resampling, ofStored: stored.size)
            var strips = try stored.decode(&resampling).wrappingReads { [name = context.name] in try blaming(name, $0) }
            if decodingAhead { strips = try strips.readingAhead(by: Self.stripsAhead) }
            strips = try strips.detectingOpacity()

            // Converting and turning cost less once the picture has shrunk. Only plain colours can be filtered first.
            let isPlain =
                strips.format.alpha == .opaque && stored.model != .cmyk && stored.colorSpace?.curve.isHDR != true
            let shrinksFirst = isPlain && resampling.size.area < strips.size.area
            strips = try shrinksFirst ? inSRGB(strips.resampled(resampling)) : inSRGB(strips).resampled(resampling)
            return try stored.orientation.turnUpright(strips).centred(on: layout.canvas)
        }
    }

    private func inSRGB(_ strips: Strips) throws -> Strips {
        if let converted = try ColorProfile(stored.profile)?.convertToSRGB(strips, from: stored.model) {
            return converted
        }
        if stored.hasDamagedProfile || !stored.profile.isEmpty {
            context.warn("the colour profile is damaged or does not fit the picture, so it is not applied")
        }
        if stored.model == .cmyk { return try strips.map { try $0.subtractingInks() } }
        guard let space = stored.colorSpace, !space.isSRGB else { return strips }
        return try strips.map { try $0.convertedToSRGB(from: space) }
    }
}

extension ReadingContext {
    /// For the frames of an animation, which are decoded whole.
    func bitmap(of stored: StoredPicture) throws -> Bitmap { try StillPicture(stored, context: self).bitmap() }
}
