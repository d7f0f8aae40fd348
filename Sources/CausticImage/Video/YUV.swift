import CPixel
import CProcessor
import CausticSupport

/// Converts between bitmaps and planar 8-bit Y′CbCr with one colour for each 2×2 pixels.
///
/// Reading gives the four pixels that colour, and writing takes their mean, so a colour that no effect moves comes
/// back as it was.
struct YUV: Sendable {
    enum Matrix: String {
        case bt601, bt709, bt2020, smpte240m, fcc

        /// The shares of red and blue in luma.
        fileprivate var weights: (red: Float, blue: Float) {
            switch self {
            case .bt601: (0.299, 0.114)
            case .bt709: (0.2126, 0.0722)
            case .bt2020: (0.2627, 0.0593)
            case .smpte240m: (0.212, 0.087)
            case .fcc: (0.30, 0.11)
            }
        }
    }

    /// What is written.
    static let standard = YUV(matrix: .bt709, isFullRange: false)

    private static let hasAVX2 = processor_has_avx2()

    let matrix: Matrix
    let isFullRange: Bool

    private var black: Float { isFullRange ? 0 : 16 }
    private var lumaSpan: Float { isFullRange ? 1 : 219 / 255 }
    private var colourSpan: Float { isFullRange ? 1 : 224 / 255 }

    static func byteCount(of size: PixelSize, withAlpha: Bool = false) -> Int {
        size.area * (withAlpha ? 2 : 1) + 2 * size.halved.area
    }

    func bitmap(from memory: Memory, size: PixelSize) throws -> Bitmap {
        let bitmap = try Bitmap(uninitialized: size, depth: .eight, alpha: .opaque)
        let (red, blue) = matrix.weights
        let (toRed, toBlue) = (2 * (1 - red) / colourSpan, 2 * (1 - blue) / colourSpan)
        let factors = yuv_to_rgb(
            is_wide: Self.hasAVX2, black: black, luma: 1 / lumaSpan, red: toRed, blue: toBlue,
            green_by_red: -toRed * red / (1 - red - blue),
            green_by_blue: -toBlue * blue / (1 - red - blue))
        size.forEachBand { band in
            for y in band {
                let row = Planes(memory, size: size)[y]
                yuv_read_row(factors, row.luma, row.blue, row.red, bitmap.words(inRow: y).baseAddress, size.width)
            }
        }
        return bitmap
    }

    /// Takes straight 8-bit pixels. Where `size` is the larger, their last row and column go on.
    func planes(of bitmap: Bitmap, size: PixelSize, withAlpha: Bool) throws -> Memory {
        let memory = try Memory(count: Self.byteCount(of: size, withAlpha: withAlpha))
        let (red, blue) = matrix.weights
        let weights = SIMD3(red, 1 - red - blue, blue)
        let factors = rgb_to_yuv(
            is_wide: Self.hasAVX2, black: black, luma: SIMD4(weights * lumaSpan, 0),
            blue: SIMD4(([0, 0, 1] - weights) * colourSpan / (2 * (1 - blue)), 0),
            red: SIMD4(([1, 0, 0] - weights) * colourSpan / (2 * (1 - red)), 0))
        size.forEachBand { band in
            for y in band {
                let (row, pixels) = (Planes(memory, size: size)[y], bitmap.words(inRow: min(y, bitmap.height - 1)))
                yuv_write_luma(factors, pixels.baseAddress, row.luma, bitmap.width)
                row.luma[size.width - 1] = row.luma[bitmap.width - 1]
                if withAlpha { for x in pixels.indices { row.alpha[x] = UInt8(truncatingIfNeeded: pixels[x] >> 24) } }
                guard y.isMultiple(of: 2) else { continue }
                let below = bitmap.words(inRow: min(y + 1, bitmap.height - 1))
                yuv_write_colour(
                    factors, pixels.baseAddress, below.baseAddress, row.blue, row.red, bitmap.width, withAlpha)
            }
        }
        return memory
    }
}

private struct Planes {
    typealias Samples = UnsafeMutablePointer<UInt8>

    let start: Samples
    let size: PixelSize

    init(_ memory: Memory, size: PixelSize) {
        (start, self.size) = (memory.start.assumingMemoryBound(to: UInt8.self), size)
    }

    subscript(y: Int) -> (luma: Samples, blue: Samples, red: Samples, alpha: Samples) {
        let (luma, blue) = (start + y * size.width, start + size.area + y / 2 * size.halved.width)
        return (luma, blue, blue + size.halved.area, luma + YUV.byteCount(of: size))
    }
}

extension PixelSize {
    fileprivate var halved: PixelSize { PixelSize(width: (width + 1) / 2, height: (height + 1) / 2) }
}
