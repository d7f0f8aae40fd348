import CausticSupport
import Foundation

/// Chooses numbers for an axis. Each list starts at or below its extent, and ends at or above it.
enum NumberTicks {
    /// About `count` multiples of 1, 2, 5 or 25 times a power of ten.
    static func round(covering extent: Band, count: Int, minimumStride: Double = 0) -> [Double] {
        let intervals = Double(count.clamped(to: 2...ChartLimits.ticks / 4) - 1)
        let least = minimumStride.isFinite ? minimumStride : 0
        let exponent = log10(max(extent.length / intervals, least)).rounded(.down)
        let factors: [Double] = exponent >= 1 ? [1, 2, 2.5, 5, 10] : [1, 2, 5, 10]

        // Too many ticks or too few count against a stride, and so does empty room beyond the data.
        func cost(of factor: Double) -> Double {
            let stride = factor * pow(10, exponent)
            guard stride >= least * (1 - 1e-9) else { return .infinity }
            let steps = Self.indices(of: stride, covering: extent).length
            return abs(log(steps / intervals)) + 1.5 * log(steps * stride / extent.length)
        }
        let factor = factors.min { cost(of: $0) < cost(of: $1) } ?? 10
        let indices = Self.indices(of: factor * pow(10, exponent), covering: extent)
        // Dividing gives 0.3 where multiplying by 0.1 would not.
        return stride(from: indices.lower, through: indices.upper, by: 1).map {
            (exponent < 0 ? $0 * factor / pow(10, -exponent) : $0 * factor * pow(10, exponent)) + 0
        }
    }

    static func multiples(of step: Double, covering extent: Band) throws -> [Double] {
        guard step > 0, step.isFinite else { throw CausticError(.failure, "an axis cannot have a stride of \(step)") }
        let indices = Self.indices(of: step, covering: extent)
        guard indices.length <= Double(ChartLimits.ticks) else { throw ChartLimits.tooManyTicks }
        // A step with few decimals is a whole number over a power of ten, so that three steps of 0.1 are exactly 0.3.
        let powers = (0...15).lazy.map { pow(10, Double($0)) }
        let divisor = powers.first { (step * $0).rounded() / $0 == step }
        let numerator = divisor.map { (step * $0).rounded() } ?? step
        return (0...Int(indices.length)).map { (indices.lower + Double($0)) * numerator / (divisor ?? 1) + 0 }
    }

    /// Powers of ten, for an extent above zero. One that is too short for those gets round numbers.
    static func powers(covering extent: Band, count: Int) -> [Double] {
        guard extent.upper >= 10 * extent.lower else {
            return round(covering: extent, count: count).map {
                $0 > 0 ? $0 : pow(10, log10(extent.lower).rounded(.down))
            }
        }
        let exponents = Band(log10(extent.lower), log10(extent.upper))
        let step = max((exponents.length / Double(max(count, 2))).rounded(), 1)
        let indices = Self.indices(of: step, covering: exponents)
        return stride(from: indices.lower, through: indices.upper, by: 1).map { pow(10, min($0 * step, 300)) }
    }

    /// Zero, and powers of ten on either side of it.
    static func symmetricPowers(covering extent: Band, count: Int) -> [Double] {
        func side(reaching end: Double) -> [Double] {
            guard end > 0 else { return [] }
            return powers(covering: Band(1, max(end, 10)), count: count).filter { $0 > 1 }
        }
        guard max(-extent.lower, extent.upper) > 10 else { return round(covering: extent, count: count) }
        return side(reaching: -extent.lower).reversed().map(-) + [0] + side(reaching: extent.upper)
    }

    private static func indices(of step: Double, covering extent: Band) -> Band {
        Band((extent.lower / step + 1e-9).rounded(.down), (extent.upper / step - 1e-9).rounded(.up))
    }
}
