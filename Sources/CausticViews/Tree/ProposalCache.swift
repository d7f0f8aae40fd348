/// A node's answers, by proposal. Most nodes hear only a few, which are quicker to compare than to hash.
struct ProposalCache<Value> {
    private static var mostCompared: Int { 8 }

    private var first: [(proposal: ProposedViewSize, value: Value)] = []
    private var later: [ProposedViewSize: Value] = [:]

    subscript(proposal: ProposedViewSize) -> Value? {
        for entry in first where entry.proposal == proposal { return entry.value }
        return later.isEmpty ? nil : later[proposal]
    }

    mutating func insert(_ value: Value, for proposal: ProposedViewSize) {
        if first.isEmpty { first.reserveCapacity(4) }
        if first.count < Self.mostCompared { first.append((proposal, value)) } else { later[proposal] = value }
    }
}
