import CausticSupport

package struct PixelSize: Hashable, Sendable, CustomStringConvertible {
    package var width: Int
    package var height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    @inlinable
    package var area: Int { width * height }
    package var longerSide: Int { max(width, height) }
    package var description: String { "\(width)x\(height)" }

    package var transposed: PixelSize { PixelSize(width: height, height: width) }
    package var sides: SIMD2<Double> { SIMD2(Double(width), Double(height)) }

    /// Calls `body` on every core with bands of rows, each enough work to be worth a thread.
    package func forEachBand(_ body: @Sendable (Range<Int>) -> Void) {
        Parallel.forEachRange(of: height, length: (1 << 17).dividedRoundingUp(by: width), body)
    }
}

/// How large a picture may be. It is checked before memory is taken.
package struct PixelLimit: Sendable {
    package static let standard = PixelLimit(pixels: 16384 * 16384)
    /// Kernels index pixels with 32 bits.
    package static let highest = PixelLimit(pixels: 1 << 30)
    package static let longestSide = 1_000_000

    package let pixels: Int

    package init(pixels: Int) {
        self.pixels = pixels
    }

    package func check(_ size: PixelSize) throws {
        guard size.width > 0, size.height > 0 else { throw CausticError(.failure, "a \(size) picture has no pixels") }
        guard size.longerSide <= Self.longestSide else {
            throw CausticError(.size, "\(size) is past the limit of \(Self.longestSide) pixels a side")
        }
        guard size.area <= pixels else { throw CausticError(.size, "\(size) is past the limit of \(pixels) pixels") }
    }
}
