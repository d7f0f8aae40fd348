import CausticKernelABI

/// An optimised graph, divided into what runs once for a band of tiles and what runs for each tile.
struct Schedule {
    let graph: Graph
    let variations: [Variation]
    /// The band's steps, and then the tile's.
    let steps: [Step]
    let firstTileStep: Int

    init(optimizing lowered: consuming Graph) {
        var graph = lowered
        graph.prune()
        graph.removeCheapGuards()
        graph.prune()
        graph.replaceSumsWithConvolutions()
        graph.prune()
        graph = Fusion.fuse(graph)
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

    var takesDerivatives: Bool {
        steps.contains { step in
            guard case .compute(let value) = step, let opcode = graph.operation(value)?.opcode else { return false }
            return opcode == .tile(.derivativeX) || opcode == .tile(.derivativeY)
        }
    }

    /// Whether pixels of one tile may take different ways.
    var diverges: Bool {
        steps.contains { step in
            switch step {
            case .beginGuard(let mask), .endLoop(let mask): variations[mask.index].isSuperset(of: [.column, .row])
            default: false
            }
        }
    }
}
