import CausticShaders

extension Lowerer {
    /// Follows each case in the lanes that choose it or fall into it. The operands are those of `OpSwitch`.
    func runSwitch(_ operands: [UInt32], merge: ID) throws -> Exits {
        let masks = try lanesByLabel(operands)
        let cases = activation.function.inFallThroughOrder(
            masks.keys.filter { $0 != merge }, boundaries: activation.boundaries + [merge])
        let before = cells

        // Each case's exits replace those so far in its own lanes, so every lane ends with those of its last case.
        var exits = Exits()
        if let skipping = masks[merge], skipping.constant != 0 { exits = leave(for: .block(merge)) }
        var falling: Exits.Exit?
        for (position, label) in cases.enumerated() {
            let lanes = (masks[label] ?? constant(0)) | (falling?.lanes ?? constant(0))
            guard lanes.constant != 0 else { continue }
            cells = falling.map { $0.lanes.choose(cells: $0.cells, before) } ?? before

            let next = cases.dropFirst(position + 1).prefix(1)
            var own = try within(next + [merge]) { try restricted(to: lanes) { try run(from: label) } }
            falling = next.first.flatMap { own.remove(.block($0)) }
                .map { Exits.Exit(target: $0.target, lanes: lanes & $0.lanes, cells: $0.cells) }
            if !own.isEmpty { exits = exits.isEmpty ? own : Exits(where: lanes, own, otherwise: exits) }
        }
        return exits
    }

    private func lanesByLabel(_ operands: [UInt32]) throws -> [ID: Scalar] {
        let selector = try scalars(operands[0])[0].specialized
        let none = constant(0)
        var masks: [ID: Scalar] = [:]
        var matched = none
        for position in stride(from: 2, to: operands.count, by: 2) {
            let matches = selector.hasSameBits(as: constant(operands[position]))
            masks[operands[position + 1]] = masks[operands[position + 1], default: none] | matches
            matched = matched | matches
        }
        masks[operands[1]] = masks[operands[1], default: none] | ~matched
        return masks
    }
}
