import CLanes
import CausticKernelABI

/// The angles that are too large to reduce in floats. They are rare, so both tiers make a call for them.
package enum LargeAngles {
    package static var threshold: Float { 0x1p21 }

    @inline(never)
    package static func reduction() -> AngleReduction {
        { angles, results, lanes, shift in
            let angles = angles.assumingMemoryBound(to: Floats.self)
            let results = results.assumingMemoryBound(to: Floats.self)
            for vector in 0..<lanes / Layout.lanesPerVector {
                results[vector] = LargeAngles.mend(results[vector], of: angles[vector], plusHalfTurns: shift)
            }
        }
    }

    /// Each lane's result depends on its own angle only.
    @inline(never)
    static func mend(_ reduced: Floats, of angles: Floats, plusHalfTurns shift: Double) -> Floats {
        let magnitudes = VectorLanes(angles).magnitude.floats
        let isLarge = lanes_less(Floats(threshold), magnitudes)
        let result = isLarge.choose(lanes_reduce_large(angles, shift).bits, reduced.bits)
        let isHuge = lanes_less(Floats(0x1p26), magnitudes)
        return Floats(bits: isHuge.any ? isHuge.choose(lanes_reduce_huge(angles, shift).bits, result) : result)
    }
}
