extension Graph {
    /// The least work worth a guard, whose test and mispredicted branch cost something too.
    private static let guardThreshold = 8

    /// Removes what cannot reach the picture, and the guards around too little to be worth skipping.
    mutating func prune() {
        let needs = Needs(of: self)
        var kept: [Step] = []
        for (position, step) in steps.enumerated() where needs.steps[position] { kept.append(step) }
        steps = kept
    }

    mutating func removeCheapGuards() {
        var open: [(position: Int, cost: Int)] = []
        var isKept = [Bool](repeating: true, count: steps.count)
        var loopDepth = 0
        for (position, step) in steps.enumerated() {
            var cost = 0
            switch step {
            case .beginGuard:
                open.append((position, 0))
            case .endGuard:
                let region = open.removeLast()
                if region.cost < Self.guardThreshold { (isKept[region.position], isKept[position]) = (false, false) }
                cost = region.cost
            case .compute(let value):
                cost = operation(value)?.opcode.cost ?? 0
            case .assign:
                // Lanes leave a loop rarely, so what is captured then is worth skipping however little it is.
                cost = loopDepth > 0 ? Self.guardThreshold / 2 : 1
            case .beginLoop:
                loopDepth += 1
                cost = Self.guardThreshold
            case .endLoop:
                loopDepth -= 1
            case .reserve:
                break
            }
            if !open.isEmpty { open[open.count - 1].cost += cost }
        }
        steps = zip(steps, isKept).filter(\.1).map(\.0)
    }
}

/// Which steps matter, found from the effects backwards.
private struct Needs {
    private(set) var steps: [Bool]

    init(of graph: Graph) {
        steps = Array(repeating: false, count: graph.steps.count)
        var writers = [[Int32]](repeating: [], count: graph.nodes.count)
        /// For each step, the two ends of the guard or loop around it.
        var enclosing = [Int](repeating: -1, count: graph.steps.count)
        var closing: [Int: Int] = [:]
        var open: [Int] = []
        var pending: [Int] = []

        for (position, step) in graph.steps.enumerated() {
            enclosing[position] = open.last ?? -1
            for value in graph.outputs(of: step) { writers[value.index].append(Int32(position)) }
            switch step {
            case .beginGuard: open.append(position)
            case .beginLoop:
                open.append(position)
                // A loop stays even if nothing needs it, so that an endless one is always reported.
                pending.append(position)
            case .endGuard, .endLoop: closing[open.removeLast()] = position
            case .compute(let value) where graph.operation(value)?.opcode.hasEffect == true: pending.append(position)
            default: break
            }
        }

        var isValueNeeded = [Bool](repeating: false, count: graph.nodes.count)
        while let position = pending.popLast() {
            guard position >= 0, !steps[position] else { continue }
            steps[position] = true
            pending.append(enclosing[position])
            if let end = closing[position] { pending.append(end) }
            for value in graph.inputs(of: graph.steps[position]) where !isValueNeeded[value.index] {
                isValueNeeded[value.index] = true
                pending += writers[value.index].map(Int.init)
            }
        }
    }
}
