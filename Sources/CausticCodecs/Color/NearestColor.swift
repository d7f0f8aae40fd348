import CausticImage

/// A colour as a point, whose distance from another says how different they look. It is premultiplied, from 0 to 255.
typealias ColorPoint = SIMD4<Float>

extension ColorPoint {
    /// Opaque colours are set this far apart from all others, so that they stay opaque.
    private static let opacityGap: Float = 64

    @inline(__always)
    init(colour: UInt32) {
        let straight = ColorPoint(samples: unsafeBitCast(colour, to: SIMD4<UInt8>.self))
        self = straight * (straight.w / 255)
        w = straight.w == 255 ? 255 + Self.opacityGap : straight.w
    }

    var colour: UInt32 {
        guard w >= 0.5 else { return 0 }
        var straight = self * (255 / Swift.min(w, 255))
        straight.w = w
        let samples: SIMD4<UInt8> = straight.limited(to: ColorPoint(repeating: 255)).nearestSamples()
        return unsafeBitCast(samples, to: UInt32.self)
    }

    @inline(__always)
    func squaredDistance(to other: ColorPoint) -> Float {
        let squares = (self - other) * (self - other)
        return (squares.x + squares.z) + (squares.y + squares.w)
    }
}

/// Finds the nearest of a palette's colours, by Orchard's method: none that is more than twice as far from a guess as
/// the target is can be nearer than the guess.
struct NearestColor: Sendable {
    private struct Neighbour {
        let squaredDistance: Float
        let index: Int32
    }

    let points: [ColorPoint]
    /// For each point, all the points from the nearest on.
    private let neighbours: [Neighbour]

    init(among points: [ColorPoint]) {
        self.points = points
        neighbours = points.flatMap { point in
            points.indices.map { Neighbour(squaredDistance: point.squaredDistance(to: points[$0]), index: Int32($0)) }
                .sorted { $0.squaredDistance < $1.squaredDistance }
        }
    }

    /// The better the guess, the quicker it is.
    @inline(__always)
    func index(nearest target: ColorPoint, guess: Int) -> Int {
        var best = guess
        var least = target.squaredDistance(to: points[guess])
        let reach = 4 * least
        for place in guess * points.count + 1..<(guess + 1) * points.count {
            let neighbour = neighbours[place]
            guard neighbour.squaredDistance < reach else { break }
            let distance = target.squaredDistance(to: points[Int(neighbour.index)])
            best = distance < least ? Int(neighbour.index) : best
            least = distance < least ? distance : least
        }
        return best
    }
}
