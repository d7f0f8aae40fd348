import CausticImage
import Glibc

/// Chooses a palette. The commonest flat colours are kept exactly. All others start in one cluster, and the cluster
/// with the largest error is split, at its mean, across the channel in which it varies most. Then k-means refines them.
struct ColorQuantizer {
    private struct WeightedColor {
        let point: ColorPoint
        let weight: Float
    }

    private struct Cluster {
        let members: Range<Int>
        let mean: SIMD4<Double>
        /// For each channel, the weighted sum of squared distances from the mean.
        let errors: SIMD4<Double>

        init(_ members: Range<Int>, of colors: [WeightedColor]) {
            var total = 0.0
            var sum = SIMD4<Double>.zero
            var squares = SIMD4<Double>.zero
            for member in colors[members] {
                let point = member.point.widened
                total += Double(member.weight)
                sum += point * Double(member.weight)
                squares += point * point * Double(member.weight)
            }
            self.members = members
            mean = sum / total
            errors = members.count > 1 ? squares - sum * mean : .zero
        }
    }

    /// A flat colour has at least one pixel in this many.
    private static let flatRarity = 1000
    /// The square of how far apart a gradient's neighbouring colours may be: a level in every channel.
    private static let squaredStep: Float = 4.5
    private static let rounds = 6

    private let tallies: [ColorTally]
    private let pixelCount: Int
    /// The commonest first.
    private let flats: [ColorTally]

    /// Those of backgrounds and fills: common, and unlike a gradient's, far more so than the colours next to them.
    var flatColours: [UInt32] { flats.map(\.colour) }

    /// None of the tallies is empty.
    init(_ tallies: [ColorTally]) {
        let pixelCount = tallies.reduce(0) { $0 + $1.count }
        let common = tallies.filter { 4 * $0.lead * Self.flatRarity >= pixelCount }
        func isFlat(_ tally: ColorTally) -> Bool {
            let point = ColorPoint(colour: tally.colour)
            return !common.contains {
                $0.colour != tally.colour && 4 * $0.lead >= tally.lead
                    && ColorPoint(colour: $0.colour).squaredDistance(to: point) <= Self.squaredStep
            }
        }
        self.tallies = tallies
        self.pixelCount = pixelCount
        flats = common.filter { $0.lead * Self.flatRarity >= pixelCount && isFlat($0) }.sorted { $0.lead > $1.lead }
    }

    /// At most so many colours, from the clearest to the opaque. If the tallies are no more, it has just theirs.
    func palette(of count: Int) -> [UInt32] {
        let colours = tallies.count <= count ? tallies.map(\.colour) : chosenColours(count)
        return Set(colours).sorted { $0.littleEndian < $1.littleEndian }
    }

    private func chosenColours(_ count: Int) -> [UInt32] {
        let clear: [UInt32] = tallies.contains { $0.colour == 0 } ? [0] : []
        let deserving = flats.filter { $0.colour != 0 && 4 * $0.lead * count >= pixelCount }.map(\.colour)
        let kept = (clear + deserving).prefix(max(count / 2, clear.count))
        // A common colour counts for more, though not in proportion, so that small things get their colours too.
        var colors = tallies.filter { !kept.contains($0.colour) }.map {
            WeightedColor(point: ColorPoint(colour: $0.colour), weight: pow(Float($0.count), 0.75))
        }
        let clusters = Self.split(&colors, into: count - kept.count)
        let centres = Self.refine(clusters, of: colors, beside: kept.map(ColorPoint.init(colour:)))
        return kept + centres.map(\.colour)
    }

    /// Reorders the colours, so that each cluster's are together.
    private static func split(_ colors: inout [WeightedColor], into count: Int) -> [Cluster] {
        var open = [Cluster(colors.indices, of: colors)]
        var indivisible: [Cluster] = []
        while open.count + indivisible.count < count,
            let worst = open.indices.max(by: { open[$0].errors.sum() < open[$1].errors.sum() })
        {
            let cluster = open.remove(at: worst)
            let channel = (0..<4).max { cluster.errors[$0] < cluster.errors[$1] } ?? 0
            let middle = colors[cluster.members].partition { Double($0.point[channel]) > cluster.mean[channel] }
            let halves = [cluster.members.lowerBound..<middle, middle..<cluster.members.upperBound]
            if halves.contains(where: \.isEmpty) {
                indivisible.append(cluster)
            } else {
                open += halves.map { Cluster($0, of: colors) }
            }
        }
        return open + indivisible
    }

    /// Moves each cluster's centre to the mean of the colours that are nearest to it, again and again.
    private static func refine(_ clusters: [Cluster], of colors: [WeightedColor], beside fixed: [ColorPoint])
        -> [ColorPoint]
    {
        var centres = clusters.map { ColorPoint($0.mean) }
        var owners = [Int](repeating: 0, count: colors.count)
        for (index, cluster) in clusters.enumerated() {
            for member in cluster.members { owners[member] = index }
        }
        for _ in 0..<rounds {
            let search = NearestColor(among: centres + fixed)
            var sums = [SIMD4<Double>](repeating: .zero, count: search.points.count)
            var totals = [Double](repeating: 0, count: search.points.count)
            for (member, color) in colors.enumerated() {
                let owner = search.index(nearest: color.point, guess: owners[member])
                owners[member] = owner
                sums[owner] += color.point.widened * Double(color.weight)
                totals[owner] += Double(color.weight)
            }
            for index in centres.indices where totals[index] > 0 {
                centres[index] = ColorPoint(sums[index] / totals[index])
            }
        }
        return centres
    }
}

extension ColorPoint {
    /// The library's generic conversion is many times slower.
    @inline(__always)
    fileprivate var widened: SIMD4<Double> { SIMD4<Double>(Double(x), Double(y), Double(z), Double(w)) }
}
