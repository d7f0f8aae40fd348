import CausticImage
import CausticSupport

/// One palette for all of a GIF's frames, and an ordered dither between two of its colours.
///
/// A pixel's number depends on its colour and place alone, so nothing flickers.
struct SharedPalette: Sendable {
    private typealias Vector = SIMD4<Float>

    /// Bayer's 8×8 matrix.
    private static let thresholds = (0..<64).map { place -> Float in
        let (y, mixed) = (place >> 3, (place ^ place >> 3) & 7)
        let rank = (0..<3).reduce(0) { $0 << 2 | (mixed >> $1 & 1) << 1 | y >> $1 & 1 }
        return (Float(rank) + 0.5) / 64
    }

    /// The first is zero, for clear.
    let colours: [UInt32]
    private let vectors: [Vector]
    /// For each cell of the census, the nearest colour and the best to mix with it.
    private let pairs: [SIMD2<UInt8>]
    private let thresholds = Self.thresholds

    init(for census: ColorCensus) throws {
        let colours = [0] + ColorQuantizer(census.cells.filter { $0.count > 0 }).palette(of: 255)
        let vectors = colours.map(Self.vector)
        self.colours = colours
        self.vectors = vectors
        pairs = try Parallel.map(64) { slice in
            census.cells[slice << 12..<(slice + 1) << 12].map {
                $0.count > 0 ? Self.pair(for: Self.vector($0.colour), among: vectors) : .one
            }
        }.flatMap(\.self)
    }

    @inline(__always)
    func index(of colour: UInt32, x: Int, y: Int) -> UInt8 {
        guard colour != 0 else { return 0 }
        let pair = pairs[ColorCensus.cell(of: colour)]
        let step = vectors[Int(pair.y)] - vectors[Int(pair.x)]
        let along = (Self.vector(colour) - vectors[Int(pair.x)] - step * thresholds[(y & 7) << 3 | x & 7]) * step
        return along.x + along.y + along.z > 0 ? pair.y : pair.x
    }

    @inline(__always)
    private static func vector(_ colour: UInt32) -> Vector {
        Vector(samples: unsafeBitCast(colour, to: SIMD4<UInt8>.self))
    }

    private static func pair(for colour: Vector, among vectors: [Vector]) -> SIMD2<UInt8> {
        func dot(_ a: Vector, _ b: Vector) -> Float { a.x * b.x + a.y * b.y + a.z * b.z }
        func cheapest(_ cost: (Vector) -> Float) -> Int {
            var best = (index: 1, cost: Float.infinity)
            for index in 1..<vectors.count where cost(vectors[index]) < best.cost {
                best = (index, cost(vectors[index]))
            }
            return best.index
        }
        let nearest = cheapest { dot($0 - colour, $0 - colour) }
        let error = colour - vectors[nearest]
        // What is left of the error on average, and a part of the grain that the mixing adds.
        let partner = cheapest { other in
            let step = other - vectors[nearest]
            let length = dot(step, step)
            guard length > 0 else { return .greatestFiniteMagnitude }
            let share = min(max(dot(error, step) / length, 0), 1)
            return dot(error - step * share, error - step * share) + length * (0.12 * share * (1 - share) + 1e-4)
        }
        return SIMD2(UInt8(nearest), UInt8(partner))
    }
}
