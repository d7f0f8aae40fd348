import CausticKernelABI

/// What a value changes with, which decides how often it is computed.
struct Variation: OptionSet {
    static let column = Variation(rawValue: 1)
    static let row = Variation(rawValue: 2)
    /// From one time that a tile computes it to the next, as in a loop.
    static let iteration = Variation(rawValue: 4)
    static let all: Variation = [.column, .row, .iteration]

    let rawValue: UInt8

    /// The same in every row of a tile, so one chunk holds it.
    var isNarrow: Bool { !contains(.row) }
    /// The same in every tile along a band, so it is computed before the first.
    var isPerBand: Bool { isSubset(of: .row) }
}

extension Graph {
    /// The variation of every node.
    func variations() -> [Variation] {
        var found = nodes.map { node -> Variation in if case .register = node { .iteration } else { [] } }
        // Registers carry variation backwards, so this repeats until they settle.
        var hasChanged = true
        while hasChanged {
            hasChanged = false
            for step in steps {
                var variation = inputs(of: step).reduce(into: Variation()) { $0.formUnion(found[$1.index]) }
                if case .compute(let value) = step {
                    variation.formUnion(operation(value)?.opcode.ownVariation ?? [])
                    found[value.index] = variation
                    for output in outputs(of: step) { found[output.index] = variation }
                } else if case .assign(let register, _, _) = step, !variation.isSubset(of: found[register.index]) {
                    found[register.index].formUnion(variation)
                    hasChanged = true
                }
            }
        }
        return found
    }
}

extension Opcode {
    fileprivate var ownVariation: Variation {
        switch self {
        case .tile(.positionX): .column
        case .tile(.positionY): .row
        default: isOrdered ? .all : []
        }
    }
}
