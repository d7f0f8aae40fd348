/// One frame of a clip or an animation, in the form that it came in. It becomes RGB only when something needs that.
package struct Frame: Sendable {
    package enum Pixels: Sendable {
        case rgba(Bitmap)
        case yCbCr(YCbCrPlanes)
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

    /// Nil unless it can go into a video as it is.
    package var standardPlanes: YCbCrPlanes? {
        guard case .yCbCr(let picture) = pixels, picture.format == picture.format.nearestStandard, colorSpace.isSRGB
        else { return nil }
        return picture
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

    /// Cut and resized, and in sRGB. With `keepingYCbCr`, planes that need no RGB for that come out in the standard
    /// format; all else is RGBA.
    package func framed(by layout: Framing.Layout, keepingYCbCr: Bool) throws -> Frame {
        let resampling = layout.resampling
        switch pixels {
        case .yCbCr(let picture) where keepingYCbCr && colorSpace.isSRGB && layout.canvas == resampling.size:
            return Frame(try picture.standardized(resampling))
        case .yCbCr(let picture) where resampling.scale.max() < 1:
            // Shrinking first leaves fewer pixels to convert.
            let shrunk = Frame(try picture.resampled(resampling, subsampling: .none), colorSpace: colorSpace)
            return Frame(try Strips(shrunk.bitmap()).centred(on: layout.canvas).whole())
        default:
            return Frame(try Strips(bitmap()).framed(by: layout).whole())
        }
    }

    /// Whether the two are one picture in memory, which is how a frame is known not to have changed.
    package func isIdentical(to other: Frame) -> Bool { planes.map(\.identity) == other.planes.map(\.identity) }
}
