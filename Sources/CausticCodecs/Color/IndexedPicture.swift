import CausticImage
import CausticSupport

/// A picture as numbers in a palette of its own.
struct IndexedPicture {
    /// Straight.
    let palette: [SIMD4<UInt8>]
    /// A byte for each pixel.
    let indices: Plane

    /// Takes straight 8-bit pixels. If they have no more colours than this, they stay as they are.
    init(_ bitmap: consuming Bitmap, colorCount: Int, deadline: Deadline) throws {
        let isOpaque = bitmap.alpha == .opaque
        var pixels = (consume bitmap).plane
        if !isOpaque { try pixels.update { (pixel: SIMD4<UInt8>) in pixel.w == 0 ? .zero : pixel } }
        let quantizer = ColorQuantizer(ColorTally.all(in: pixels))
        let colours = quantizer.palette(of: colorCount)
        palette = colours.map { unsafeBitCast($0, to: SIMD4<UInt8>.self) }
        indices = try ErrorDiffusion(palette: colours, flatColours: quantizer.flatColours)
            .indices(for: pixels, deadline: deadline)
    }
}

/// Floyd and Steinberg's dither. It leaves out flat colours and those that the palette has, which neither take an error
/// nor pass one on.
private struct ErrorDiffusion: Sendable {
    /// Bands are dithered apart. Their height does not depend on the number of cores, so neither does the picture.
    private static let bandHeight = 128
    /// Less than the whole error is passed on, so that one which no colour can make up for fades.
    private static let strength: Float = 0.875
    /// More would put specks of far colours around edges.
    private static let largestError = ColorPoint(repeating: 24)
    /// An error of about a level cannot be seen, and dithering it would make a gradient's file far larger.
    private static let squaredTolerance: Float = 3.5

    private let search: NearestColor
    private var undithered: ColorMap

    init(palette: [UInt32], flatColours: [UInt32]) {
        search = NearestColor(among: palette.map(ColorPoint.init(colour:)))
        undithered = ColorMap(capacity: palette.count + flatColours.count)
        for colour in flatColours {
            undithered.insert(search.index(nearest: ColorPoint(colour: colour), guess: 0), for: colour)
        }
        for (index, colour) in palette.enumerated() { undithered.insert(index, for: colour) }
    }

    func indices(for pixels: Plane, deadline: Deadline) throws -> Plane {
        let bands = try Parallel.map(pixels.height.dividedRoundingUp(by: Self.bandHeight)) { band in
            try deadline.check()
            let top = band * Self.bandHeight
            return try dither(pixels.cropped(toRows: top..<min(pixels.height, top + Self.bandHeight)))
        }
        var indices = try Plane(uninitialized: pixels.size, bytesPerPixel: 1)
        for (number, band) in bands.enumerated() { try indices.paste(band, y: number * Self.bandHeight) }
        return indices
    }

    private func dither(_ pixels: Plane) throws -> Plane {
        let width = pixels.width
        var indices = [UInt8](repeating: 0, count: pixels.size.area)
        // What each pixel of the row above left over, with a margin at each end.
        var errors = [ColorPoint](repeating: .zero, count: width + 2)
        // By the top five bits of red, green and blue, the last answer.
        var guesses = [UInt8](repeating: 0, count: 1 << 15)
        for y in 0..<pixels.height {
            pixels.withRow(y, as: UInt32.self) { row in
                var left = ColorPoint.zero
                var aboveLeft = ColorPoint.zero
                for x in row.indices {
                    let above = errors[x + 1]
                    let index: Int
                    if let fixed = undithered[row[x]] {
                        index = fixed
                        left = .zero
                    } else {
                        let error = (left * 7 + aboveLeft + above * 5 + errors[x + 2] * 3) * (Self.strength / 16)
                        let target = Self.point(for: row[x], adding: error)
                        let cell = Self.cell(of: target)
                        index = search.index(nearest: target, guess: Int(guesses[cell]))
                        guesses[cell] = UInt8(truncatingIfNeeded: index)
                        let chosen = search.points[index]
                        left = target.squaredDistance(to: chosen) > Self.squaredTolerance ? target - chosen : .zero
                    }
                    indices[y * width + x] = UInt8(truncatingIfNeeded: index)
                    errors[x + 1] = left
                    aboveLeft = above
                }
            }
        }
        return try Plane(copying: indices, stride: width, size: pixels.size, bytesPerPixel: 1)
    }

    @inline(__always)
    private static func point(for colour: UInt32, adding error: ColorPoint) -> ColorPoint {
        let own = ColorPoint(colour: colour)
        let bounded = (error + largestError).limited(to: 2 * largestError) - largestError
        var point = (own + bounded).limited(to: ColorPoint(repeating: 255))
        if own.w > 255 { point.w = own.w }
        return point
    }

    @inline(__always)
    private static func cell(of point: ColorPoint) -> Int {
        let samples: SIMD4<UInt32> = point.nearestSamples()
        let top = (samples &>> 3) & 31
        return Int((top &* SIMD4(1, 1 << 5, 1 << 10, 0)).wrappedSum())
    }
}
