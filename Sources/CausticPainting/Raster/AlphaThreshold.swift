import CausticImage
import CausticSupport

extension Surface {
    /// The colour where alpha is in the range, and clear elsewhere. The edge is a pixel wide, however slowly alpha changes
    /// there.
    func thresholded(minimum: Double, maximum: Double, color: RGBA) throws -> Surface {
        let threshold = AlphaThreshold(minimum: minimum, maximum: maximum, color: color)
        let result = try Surface(uninitialized: size)
        size.forEachBand { [size] band in
            withPixels { source in
                result.withPixels { target in
                    for y in band {
                        threshold.fill(
                            target[y], from: source[y], above: source[max(y - 1, 0)],
                            below: source[min(y + 1, size.height - 1)])
                    }
                }
            }
        }
        return result
    }
}

private struct AlphaThreshold {
    /// Most runs of this many pixels are far from an edge.
    private static let runLength = 32

    // In 255ths.
    private let low, high: Float
    private let paint: SIMD4<Float>

    init(minimum: Double, maximum: Double, color: RGBA) {
        // Alpha of exactly 1 is well inside a range that ends there, and alpha of 0 is never painted.
        low = Float(minimum.saturated.clamped(to: 0.002...0.998) * 255)
        high = Float((maximum < 1 ? maximum.saturated : 2) * 255)
        paint = SIMD4<Float>(color.premultiplied)
    }

    func fill(_ row: PixelRow, from here: PixelRow, above: PixelRow, below: PixelRow) {
        for start in stride(from: 0, to: row.count, by: Self.runLength) {
            let run = start..<min(start + Self.runLength, row.count)
            let around = max(start - 1, 0)..<min(run.upperBound + 1, row.count)
            let (least, most) = Self.alphaRange(in: around, of: here, above, below)
            let isInside = Float(least) >= low && Float(most) <= high
            if isInside || Float(most) < low || Float(least) > high {
                PixelRow(rebasing: row[run]).update(repeating: isInside ? UInt32(samples: paint) : 0)
                continue
            }
            for x in run {
                let across = Float(here.alpha(min(x + 1, row.count - 1)) - here.alpha(max(x - 1, 0)))
                let down = Float(below.alpha(x) - above.alpha(x))
                let slope = max((across * across + down * down).squareRoot() / 2, 1e-3)
                let inside = min(Float(here.alpha(x)) - low, high - Float(here.alpha(x)))
                row[x] = UInt32(samples: paint * min(max(inside / slope + 0.5, 0), 1))
            }
        }
    }

    /// Bounds that hold for all three rows. Bits are quicker to combine than numbers are to compare, and they tell a run
    /// that is wholly on one side of a half, or wholly flat.
    private static func alphaRange(in columns: Range<Int>, of first: PixelRow, _ second: PixelRow, _ third: PixelRow)
        -> (least: UInt32, most: UInt32)
    {
        var inAll = UInt32.max
        var inAny = UInt32.min
        for x in columns {
            inAll &= first[x] & second[x] & third[x]
            inAny |= first[x] | second[x] | third[x]
        }
        return (inAll >> 24, inAny >> 24)
    }
}

extension PixelRow {
    fileprivate func alpha(_ x: Int) -> Int32 { Int32(truncatingIfNeeded: self[x] &>> 24) }
}
