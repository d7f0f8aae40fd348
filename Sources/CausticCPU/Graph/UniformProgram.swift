import CausticKernelABI

/// The bits of a graph's constants and uniforms in one frame.
struct UniformValues: Sendable {
    fileprivate var bits: [UInt32]

    subscript(value: Value) -> UInt32 { bits[value.index] }
}

/// The part of a graph that runs once a frame.
struct UniformProgram: Sendable {
    private struct Entry {
        let value: Value
        let source: Uniform.Source
        let assumedBits: UInt32?
    }

    private let constants: UniformValues
    private let entries: [Entry]

    init(of graph: Graph) {
        var isNeeded = [Bool](repeating: false, count: graph.nodes.count)
        for value in graph.steps.flatMap(graph.inputs) + graph.assumptions { isNeeded[value.index] = true }
        for case .table(let values) in graph.arrays {
            for value in values { isNeeded[value.index] = true }
        }
        var backwards: [Entry] = []
        for value in graph.nodes.indices.reversed().map(Value.init) where isNeeded[value.index] {
            guard case .uniform(let uniform) = graph[value] else { continue }
            let assumedBits = graph.assumptions.contains(value) ? uniform.steadyBits : nil
            backwards.append(Entry(value: value, source: uniform.source, assumedBits: assumedBits))
            guard case .operation(let operation) = uniform.source else { continue }
            for operand in operation.operands { isNeeded[operand.index] = true }
        }
        entries = backwards.reversed()
        constants = UniformValues(bits: graph.nodes.indices.map { graph.constant(Value($0)) ?? 0 })
    }

    /// Nil if the words break an assumption of the graph.
    func values(for words: [UInt32], folder: ConstantFolder) -> UniformValues? {
        flushingSubnormals {
            var values = constants
            for entry in entries {
                let bits =
                    switch entry.source {
                    case .word(let position): words[position]
                    case .operation(let operation): folder.fold(operation.opcode, operation.operands.map { values[$0] })
                    }
                if let assumed = entry.assumedBits, bits != assumed { return nil }
                values.bits[entry.value.index] = bits
            }
            return values
        }
    }
}
