import CausticImage
import CausticSupport

extension Surface {
    /// The colour where alpha is in the range, and clear elsewhere. The edge is a pixel wide, however slowly alpha changes
    /// there.
    func thresholded(minimum: Double, maximum: Double, color: RGBA) throws -> Surface {
        // Alpha of exactly 1 is well inside a range that ends there, and alpha of 0 is never painted.
        let low = Float(minimum.saturated.clamped(to: 0.002...0.998) * 255)
        let high = Float((maximum < 1 ? maximum.saturated : 2) * 255)
        let paint = SIMD4<Float>(color.premultiplied)
        let full = UInt32(samples: paint)
        let result = try Surface(uninitialized: size)
        size.forEachBand { [size] band in
            withPixels { source in
                result.withPixels { target in
                    for y in band {
                        let rows = (
                            above: source[max(y - 1, 0)], here: source[y], below: source[min(y + 1, size.height - 1)]
                        )
                        let row = target[y]
                        for x in row.indices {
                            func alpha(_ row: PixelRow, _ x: Int) -> Float {
                                Float(Int32(truncatingIfNeeded: row[x] &>> 24))
                            }
                            let across =
                                alpha(rows.here, min(x &+ 1, size.width &- 1)) - alpha(rows.here, max(x &- 1, 0))
                            let down = alpha(rows.below, x) - alpha(rows.above, x)
                            let inside = min(alpha(rows.here, x) - low, high - alpha(rows.here, x))
                            let slopeSquared = (across * across + down * down) / 4
                            // Most pixels are over half a pixel from the edge.
                            if 4 * inside * inside >= slopeSquared {
                                row[x] = inside >= 0 ? full : 0
                            } else {
                                row[x] = UInt32(samples: paint * (inside / slopeSquared.squareRoot() + 0.5))
                            }
                        }
                    }
                }
            }
        }
        return result
    }
}
