import CausticKernelABI

/// An optimised graph, divided into what runs once for a band of tiles and what runs for each tile.
struct Schedule {
    let graph: Graph
    let variations: [Variation]
    /// The band's steps, and then the tile's.
    let steps: [Step]
    let firstTileStep: Int

    init(_ pruned: consuming Graph) {
        var graph = Fusion.fuse(pruned)
        graph.prune()

        let variations = graph.variations()
        func isPerBand(_ step: Step) -> Bool {
            if case .compute(let value) = step { variations[value.index].isPerBand } else { false }
        }
        let bandSteps = graph.steps.filter(isPerBand)
        steps = bandSteps + graph.steps.filter { !isPerBand($0) }
        firstTileStep = bandSteps.count
        self.graph = graph
        self.variations = variations
    }

    var takesDerivatives: Bool { hasOperation { $0 == .tile(.derivativeX) || $0 == .tile(.derivativeY) } }
    var convolves: Bool { hasOperation { if case .texture(.convolve, _) = $0 { true } else { false } } }
    var hasLoops: Bool { steps.contains(where: \.beginsLoop) }

    /// Whether pixels of one tile may take different ways.
    var diverges: Bool {
        steps.contains { step in
            switch step {
            case .beginGuard(let mask), .endLoop(let mask): variations[mask.index].isSuperset(of: [.column, .row])
            default: false
            }
        }
    }

    func isNarrow(_ value: Value) -> Bool { variations[value.index].isNarrow }

    /// Whether one chunk does a step's work for all.
    func isNarrow(_ step: Step) -> Bool {
        switch step {
        case .compute(let value), .assign(let value, _, _), .reserve(let value): isNarrow(value)
        case .beginGuard, .endGuard, .beginLoop, .endLoop: false
        }
    }

    /// For the position of each step that begins a guard or a loop, that of the step that ends it.
    func closingSteps(in range: Range<Int>) -> [Int: Int] {
        var open: [Int] = []
        var closing: [Int: Int] = [:]
        for position in range {
            switch steps[position] {
            case .beginGuard, .beginLoop: open.append(position)
            case .endGuard, .endLoop: closing[open.removeLast()] = position
            case .compute, .assign, .reserve: break
            }
        }
        return closing
    }

    /// Roughly how long a step takes, in additions.
    func cost(of step: Step) -> Int {
        switch step {
        case .compute(let value):
            guard let operation = graph.operation(value) else { return 0 }
            guard operation.opcode == .array(.clear) else { return operation.opcode.cost }
            return operation.opcode.cost + graph.arrays[operation.resource].count
        case .assign, .beginGuard, .endLoop: return 1
        case .reserve, .endGuard, .beginLoop: return 0
        }
    }

    private func hasOperation(where matches: (Opcode) -> Bool) -> Bool {
        steps.contains { step in
            guard case .compute(let value) = step, let operation = graph.operation(value) else { return false }
            return matches(operation.opcode)
        }
    }
}
