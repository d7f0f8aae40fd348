import CausticSupport

/// The type of one channel of one pixel.
package protocol Sample: FixedWidthInteger, UnsignedInteger, SIMDScalar, Codable, BitwiseCopyable, Sendable {
    static var depth: Bitmap.Depth { get }
}

extension UInt8: Sample {
    package static var depth: Bitmap.Depth { .eight }
}

extension UInt16: Sample {
    package static var depth: Bitmap.Depth { .sixteen }
}

/// A bitmap's pixels as kernels see them. It is valid while the bitmap lives.
struct Rows<Value: Sample>: @unchecked Sendable {
    private let start: UnsafeMutableRawPointer
    let size: PixelSize

    init(_ bitmap: borrowing Bitmap) {
        precondition(bitmap.depth == Value.depth)
        start = bitmap.memory.start
        size = bitmap.size
    }

    subscript(y: Int) -> UnsafeMutablePointer<SIMD4<Value>> {
        start.assumingMemoryBound(to: SIMD4<Value>.self) + y * size.width
    }

    func samples(inRow y: Int) -> UnsafeMutablePointer<Value> {
        start.assumingMemoryBound(to: Value.self) + y * size.width * 4
    }
}

extension PixelSize {
    /// Calls `body` on every core with bands of rows, each enough work to be worth a thread.
    package func forEachBand(_ body: @Sendable (Range<Int>) -> Void) {
        Parallel.forEachRange(of: height, length: (1 << 17).dividedRoundingUp(by: width), body)
    }
}

extension SIMD4<Float> {
    /// A pixel's samples, unscaled.
    @inline(__always)
    init<Value: Sample>(samples: SIMD4<Value>) {
        self.init(SIMD4<Int32>(truncatingIfNeeded: samples))
    }

    /// The nearest samples, for values within their range.
    @inline(__always)
    func nearestSamples<Value: Sample>() -> SIMD4<Value> {
        // Adding 2²³ leaves the rounded integer in the low bits. Swift's own conversion checks each lane in turn.
        SIMD4<Value>(truncatingIfNeeded: unsafeBitCast(self + 0x1p23, to: SIMD4<UInt32>.self))
    }

    @inline(__always)
    func limited(to ceiling: Self) -> Self {
        let capped = replacing(with: ceiling, where: ceiling .< self)
        return capped.replacing(with: 0, where: capped .< 0)
    }
}

/// Computes a pixel from the same pixel, in samples from 0 to `maximum`.
protocol PixelOperation: Sendable {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float>
}

extension Bitmap {
    /// Works in place unless the pixels are shared.
    @inline(__always)
    consuming func applying(_ operation: some PixelOperation, giving alpha: Alpha) throws -> Bitmap {
        @inline(__always)
        func apply<Value: Sample>(to rows: Rows<Value>) {
            rows.size.forEachBand { band in
                let pixels = rows[band.lowerBound]
                for index in 0..<band.count * rows.size.width {
                    let pixel = SIMD4(samples: pixels[index])
                    pixels[index] = operation.apply(to: pixel, maximum: Float(Value.max)).nearestSamples()
                }
            }
        }
        try makeUnique()
        switch depth {
        case .eight: apply(to: Rows<UInt8>(self))
        case .sixteen: apply(to: Rows<UInt16>(self))
        }
        self.alpha = alpha
        return self
    }
}
