/// A part of a picture, and the size over which to stretch it.
package struct Resampling: Equatable, Sendable {
    /// In pixels from the picture's top left corner.
    package var origin: SIMD2<Double>
    package var extent: SIMD2<Double>
    /// The filter reads around the part, but nothing outside these pixels.
    package var bounds: PixelRect
    package var size: PixelSize

    /// Result pixels to a pixel of the picture, across and down.
    package var scale: SIMD2<Double> { size.sides / extent }

    /// The pixels that it takes as they are. Nil if it has to filter.
    var exactCrop: PixelRect? {
        guard extent == size.sides, origin == origin.rounded(.down) else { return nil }
        return PixelRect(x: Int(origin.x), y: Int(origin.y), size: size)
    }

    var transposed: Resampling {
        var result = Resampling(PixelRect(columns: bounds.rows, rows: bounds.columns), to: size.transposed)
        result.origin = SIMD2(origin.y, origin.x)
        result.extent = SIMD2(extent.y, extent.x)
        return result
    }

    package init(_ area: PixelRect, to size: PixelSize) {
        origin = SIMD2(Double(area.x), Double(area.y))
        extent = area.size.sides
        bounds = area
        self.size = size
    }

    /// Leaves a picture of this size as it is.
    package init(keeping size: PixelSize) { self.init(PixelRect(size: size), to: size) }

    /// The same, for a copy of the picture whose sides are this many times shorter, rounded up.
    package func reduced(by divisor: Int, from picture: PixelSize) -> Resampling {
        // A pixel that takes in some from outside the bounds is left out, if there is another.
        func reduced(_ range: Range<Int>, of side: Int) -> Range<Int> {
            let whole = range.upperBound == side ? (side + divisor - 1) / divisor : range.upperBound / divisor
            let end = max(whole, range.lowerBound / divisor + 1)
            return min((range.lowerBound + divisor - 1) / divisor, end - 1)..<end
        }
        let area = PixelRect(
            columns: reduced(bounds.columns, of: picture.width), rows: reduced(bounds.rows, of: picture.height))
        var result = Resampling(area, to: size)
        result.origin = origin / Double(divisor)
        result.extent = extent / Double(divisor)
        return result
    }
}
