/// The code of one symbol, as deflate assigns them.
struct HuffmanCode {
    /// The first to be written is the lowest.
    var bits = 0
    /// Zero for a symbol that is not used.
    var length = 0

    /// The canonical codes for symbols that occur so many times.
    static func codes(for counts: [Int], longest: Int) -> [HuffmanCode] {
        var weights = counts
        // Readers refuse an incomplete code, as that of a lone symbol would be.
        if weights.count(where: { $0 > 0 }) < 2 {
            for symbol in 0...1 { weights[symbol] += 1 }
        }
        var lengths = depths(for: weights)
        while lengths.contains(where: { $0 > longest }) {
            weights = weights.map { ($0 + 1) / 2 }
            lengths = depths(for: weights)
        }
        var codes = [HuffmanCode](repeating: HuffmanCode(), count: counts.count)
        var next = 0
        for length in 1...longest {
            for symbol in lengths.indices where lengths[symbol] == length {
                let reversed = (0..<length).reduce(0) { $0 << 1 | next >> $1 & 1 }
                codes[symbol] = HuffmanCode(bits: reversed, length: length)
                next += 1
            }
            next <<= 1
        }
        return codes
    }

    /// In Huffman's tree. Sorted leaves give branches in sorted order, so the lightest node heads one of the two lists.
    private static func depths(for counts: [Int]) -> [Int] {
        let symbols = counts.indices.filter { counts[$0] > 0 }.sorted { counts[$0] < counts[$1] }
        var weights = symbols.map { counts[$0] }
        var parents = [Int](repeating: 0, count: 2 * symbols.count - 1)
        var leaf = 0
        var branch = symbols.count
        while weights.count < parents.count {
            var weight = 0
            for _ in 0..<2 {
                let takesLeaf = leaf < symbols.count && (branch == weights.count || weights[leaf] <= weights[branch])
                let node = takesLeaf ? leaf : branch
                if takesLeaf { leaf += 1 } else { branch += 1 }
                parents[node] = weights.count
                weight += weights[node]
            }
            weights.append(weight)
        }
        var nodeDepths = [Int](repeating: 0, count: parents.count)
        for node in parents.indices.dropLast().reversed() { nodeDepths[node] = nodeDepths[parents[node]] + 1 }
        var depths = [Int](repeating: 0, count: counts.count)
        for (symbol, depth) in zip(symbols, nodeDepths) { depths[symbol] = depth }
        return depths
    }
}
