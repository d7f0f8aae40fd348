import CausticKernelABI

/// Joins an operation to the one that alone reads it. A kernel's time goes to loading and storing slots, so two
/// steps in one cost little more than either.
struct Fusion {
    private struct Pattern: Hashable {
        let outer: Opcode
        let position: Int
        let inner: Opcode
    }

    /// A fused operation takes the inner one's operands and then the rest of the outer one's, unless an order is given.
    private struct Rule {
        let fused: Opcode.Fused
        let order: [Int]?
    }

    private static let rules: [Pattern: Rule] = {
        var rules: [Pattern: Rule] = [:]
        func fuse(
            _ inner: Opcode, into outer: Opcode, at position: Int = 0, as fused: Opcode.Fused, order: [Int]? = nil
        ) {
            for position in outer.isCommutative ? [0, 1] : [position] {
                rules[Pattern(outer: outer, position: position, inner: inner)] = Rule(fused: fused, order: order)
            }
        }
        let add = Opcode.arithmetic(.add)
        let subtract = Opcode.arithmetic(.subtract)
        let multiply = Opcode.arithmetic(.multiply)
        fuse(multiply, into: add, as: .multiplyAdd)
        fuse(add, into: add, as: .sum3)
        fuse(multiply, into: subtract, as: .multiplySubtract)
        fuse(multiply, into: subtract, at: 1, as: .subtractProduct)
        fuse(add, into: multiply, as: .addMultiply)
        fuse(subtract, into: multiply, as: .subtractMultiply)
        fuse(multiply, into: .fused(.multiplyAdd), at: 2, as: .dot2)
        fuse(.fused(.dot2), into: add, as: .dot2Add)
        fuse(.fused(.dot2), into: .fused(.multiplyAdd), at: 2, as: .dot3)
        fuse(multiply, into: .fused(.dot2Add), at: 4, as: .dot3, order: [2, 3, 4, 5, 0, 1])
        return rules
    }()

    private var graph: Graph
    private let variations: [Variation]
    private var readers: [Int]
    /// The guard or loop in which each value is computed.
    private var regions: [Int]

    /// The operations that are absorbed stay in the graph, for `prune` to remove.
    static func fuse(_ graph: consuming Graph) -> Graph {
        var fusion = Fusion(graph)
        var open = [0]
        for (position, step) in fusion.graph.steps.enumerated() {
            switch step {
            case .beginGuard, .beginLoop: open.append(position + 1)
            case .endGuard, .endLoop: open.removeLast()
            case .compute(let value):
                fusion.regions[value.index] = open[open.count - 1]
                while fusion.absorbOperand(of: value) {}
            case .assign, .reserve: break
            }
        }
        return fusion.graph
    }

    private init(_ graph: consuming Graph) {
        self.graph = graph
        variations = self.graph.variations()
        readers = Array(repeating: 0, count: variations.count)
        regions = Array(repeating: -1, count: variations.count)
        for step in self.graph.steps {
            for value in self.graph.inputs(of: step) { readers[value.index] += 1 }
        }
    }

    private mutating func absorbOperand(of value: Value) -> Bool {
        guard let outer = graph.operation(value) else { return false }
        for (position, operand) in outer.operands.enumerated() {
            guard let inner = absorbable(operand, by: value),
                let rule = Self.rules[Pattern(outer: outer.opcode, position: position, inner: inner.opcode)]
            else { continue }
            let operands = inner.operands + outer.operands[..<position] + outer.operands[(position + 1)...]
            graph[value] = .operation(
                Operation(opcode: .fused(rule.fused), operands: rule.order?.map { operands[$0] } ?? operands))
            return true
        }
        return false
    }

    /// An operand's operation, unless absorbing it would compute it more often.
    private func absorbable(_ operand: Value, by value: Value) -> Operation? {
        let (inner, outer) = (variations[operand.index], variations[value.index])
        guard readers[operand.index] == 1, regions[operand.index] == regions[value.index],
            inner.isNarrow == outer.isNarrow, inner.isPerBand == outer.isPerBand
        else { return nil }
        return graph.operation(operand)
    }
}
