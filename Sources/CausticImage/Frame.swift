/// One frame of a clip or an animation, in the form that it came in. It becomes RGB only when something needs that.
package struct Frame: Sendable {
    package enum Pixels: Sendable {
        case rgba(Bitmap)
        case yCbCr(YCbCrPlanes)
    }

    /// What Y′CbCr a later stage can take.
    package enum KeptPlanes: Sendable {
        case none
        /// What video is written in. Other planes are converted to that.
        case standard
        case any
    }

    package let pixels: Pixels
    package let colorSpace: ColorSpace

    package var planes: [Plane] {
        switch pixels {
        case .rgba(let bitmap): [bitmap.plane]
        case .yCbCr(let picture): picture.planes
        }
    }

    package var size: PixelSize { planes[0].size }

    package var isOpaque: Bool {
        guard case .rgba(let bitmap) = pixels else { return true }
        return bitmap.alpha == .opaque
    }

    /// Nil unless its planes need only a matrix to become sRGB.
    package var sRGBPlanes: YCbCrPlanes? {
        guard case .yCbCr(let picture) = pixels, colorSpace.isSRGB else { return nil }
        return picture
    }

    /// Nil unless it can go into a video as it is.
    package var standardPlanes: YCbCrPlanes? {
        sRGBPlanes.flatMap { $0.format == $0.format.nearestStandard ? $0 : nil }
    }

    package init(_ bitmap: consuming Bitmap, colorSpace: ColorSpace = .sRGB) {
        pixels = .rgba(bitmap)
        self.colorSpace = colorSpace
    }

    package init(_ picture: consuming YCbCrPlanes, colorSpace: ColorSpace = .sRGB) {
        pixels = .yCbCr(picture)
        self.colorSpace = colorSpace
    }

    /// In sRGB. A frame that is so already costs nothing.
    package func bitmap() throws -> Bitmap {
        switch pixels {
        case .rgba(let bitmap): try bitmap.convertedToSRGB(from: colorSpace)
        case .yCbCr(let picture): try picture.strips().whole().convertedToSRGB(from: colorSpace)
        }
    }

    /// Cut and resized, and in sRGB. It is RGBA unless its planes can be kept as they are wanted.
    package func framed(by layout: Framing.Layout, keeping wanted: KeptPlanes) throws -> Frame {
        let resampling = layout.resampling
        let needsRGB = wanted == .none || !colorSpace.isSRGB || layout.canvas != resampling.size
        switch pixels {
        case .yCbCr(let picture) where !needsRGB && wanted == .standard:
            return Frame(try picture.standardized(resampling))
        case .yCbCr where !needsRGB && resampling.exactCrop == PixelRect(size: size):
            return self
        case .yCbCr(let picture) where resampling.scale.max() < 1:
            // Shrinking first leaves fewer pixels to convert.
            let shrunk = Frame(try picture.resampled(resampling, subsampling: .none), colorSpace: colorSpace)
            return try needsRGB ? Frame(Strips(shrunk.bitmap()).centred(on: layout.canvas).whole()) : shrunk
        default:
            return Frame(try Strips(bitmap()).framed(by: layout).whole())
        }
    }

    /// Whether the two are one picture in memory, which is how a frame is known not to have changed.
    package func isIdentical(to other: Frame) -> Bool { planes.map(\.identity) == other.planes.map(\.identity) }
}
