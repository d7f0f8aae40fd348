import CausticImage

/// Chooses a palette. It starts with all colours in one cluster, and always splits the cluster with the largest error,
/// at its mean, across the channel in which it varies most.
enum ColorQuantizer {
    struct WeightedColor {
        /// Each channel from 0 to 255.
        let color: SIMD4<Float>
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
                let color = SIMD4<Double>(member.color)
                total += Double(member.weight)
                sum += color * Double(member.weight)
                squares += color * color * Double(member.weight)
            }
            self.members = members
            mean = sum / total
            errors = members.count > 1 ? squares - sum * mean : .zero
        }
    }

    /// At most so many colours. The weights are positive.
    static func palette(of count: Int, for colors: consuming [WeightedColor]) -> [SIMD4<UInt8>] {
        var colors = consume colors
        var open = colors.isEmpty ? [] : [Cluster(colors.indices, of: colors)]
        var indivisible: [Cluster] = []
        while open.count + indivisible.count < count,
            let worst = open.indices.max(by: { open[$0].errors.sum() < open[$1].errors.sum() })
        {
            let cluster = open.remove(at: worst)
            let channel = (0..<4).max { cluster.errors[$0] < cluster.errors[$1] } ?? 0
            let middle = colors[cluster.members].partition { Double($0.color[channel]) > cluster.mean[channel] }
            let halves = [cluster.members.lowerBound..<middle, middle..<cluster.members.upperBound]
            if halves.contains(where: \.isEmpty) {
                indivisible.append(cluster)
            } else {
                open += halves.map { Cluster($0, of: colors) }
            }
        }
        return (open + indivisible).map { SIMD4<Float>($0.mean).nearestSamples() }
    }
}
