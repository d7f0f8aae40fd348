/// The type of one channel of one pixel.
package protocol Sample: FixedWidthInteger, UnsignedInteger, SIMDScalar, Codable, BitwiseCopyable, Sendable
where SIMD4Storage: BitwiseCopyable {
    static var depth: Bitmap.Depth { get }
}

extension UInt8: Sample {
    package static var depth: Bitmap.Depth { .eight }
}

extension UInt16: Sample {
    package static var depth: Bitmap.Depth { .sixteen }
}

extension SIMD4<Float> {
    /// A pixel's samples, unscaled.
    @inlinable @inline(__always)
    package init<Value: FixedWidthInteger>(samples: SIMD4<Value>) {
        self.init(SIMD4<Int32>(truncatingIfNeeded: samples))
    }

    /// The nearest samples, for values within their range.
    @inlinable @inline(__always)
    package func nearestSamples<Value: FixedWidthInteger>() -> SIMD4<Value> {
        // Adding 2²³ leaves the rounded integer in the low bits. Swift's own conversion checks each lane in turn.
        SIMD4<Value>(truncatingIfNeeded: unsafeBitCast(self + 0x1p23, to: SIMD4<UInt32>.self))
    }

    @inlinable @inline(__always)
    package func limited(to ceiling: Self) -> Self {
        let capped = replacing(with: ceiling, where: ceiling .< self)
        return capped.replacing(with: 0, where: capped .< 0)
    }
}
