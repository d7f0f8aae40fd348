import CausticKernelABI

/// Makes a graph, and keeps it small as it grows: it folds constants, simplifies, uses an operation that it has
/// already made, and moves out of a loop what does not change in it.
final class GraphBuilder {
    /// The inside of a guard or a loop, or the whole.
    private struct Region {
        let isLoop: Bool
        var steps: [Step] = []
        /// What may be used again only while the region is open.
        var remembered: [Operation] = []
    }

    private(set) var graph = Graph()
    private let folder: ConstantFolder
    private var regions = [Region(isLoop: false)]
    /// For each node, how many regions enclose it.
    private var depths: [Int] = []
    private var constants: [UInt32: Value] = [:]
    private var known: [Operation: Value] = [:]

    init(folder: ConstantFolder) {
        self.folder = folder
    }

    func finish() -> Graph {
        graph.steps = regions[0].steps
        return graph
    }

    func constant(_ bits: UInt32) -> Value {
        if let value = constants[bits] { return value }
        let value = add(.constant(bits), at: 0)
        constants[bits] = value
        return value
    }

    func emit(_ opcode: Opcode, _ operands: [Value], resource: Int = 0) -> Value {
        var operation = Operation(opcode: opcode, operands: operands, resource: resource)
        if opcode.canFold, operands.allSatisfy({ graph.constant($0) != nil }) {
            return constant(folder.fold(opcode, operands.compactMap(graph.constant)))
        }
        // A constant goes second, so that rules need look only there.
        if opcode.isCommutative, rank(of: operands[1]) < rank(of: operands[0]) { operation.operands.swapAt(0, 1) }
        if let simpler = simplify(operation) { return simpler }
        if opcode.isOrdered { return append(operation, at: regions.count - 1) }
        if let value = known[operation] { return value }

        var depth = regions.count - 1
        let needed = operands.reduce(0) { max($0, depths[$1.index]) }
        while depth > needed, regions[depth].isLoop { depth -= 1 }
        let value = append(operation, at: depth)
        known[operation] = value
        regions[depth].remembered.append(operation)
        return value
    }

    /// The four channels that a texture's operation gives.
    func read(_ opcode: Opcode, at x: Value, _ y: Value, site: Int) -> [Value] {
        let value = emit(opcode, [x, y], resource: site)
        return (1...4).map { Value(value.index + $0) }
    }

    func addSite(_ site: TextureSite) -> Int {
        graph.sites.append(site)
        return graph.sites.count - 1
    }

    func addArray(_ array: Graph.ArrayResource) -> Int {
        graph.arrays.append(array)
        return graph.arrays.count - 1
    }

    func guarded<Result>(by mask: Value, _ body: () throws -> Result) rethrows -> Result {
        guard graph.constant(mask) == nil else { return try body() }
        regions.append(Region(isLoop: false))
        let result = try body()
        closeRegion(from: .beginGuard(mask: mask), to: .endGuard)
        return result
    }

    /// Opens a loop, and returns the number by which its registers are made.
    func beginLoop() -> Int {
        regions.append(Region(isLoop: true))
        return regions.count - 1
    }

    /// A register that is set before a loop starts, although the loop's body may already be under way.
    func register(inLoop loop: Int, initially value: Value?) -> Value {
        let register = add(.register, at: loop)
        regions[loop - 1].steps.append(value.map { .assign(register, from: $0) } ?? .reserve(register))
        return register
    }

    func assign(_ register: Value, from value: Value, in mask: Value) {
        regions[regions.count - 1].steps.append(.assign(register, from: value, mask: mask))
    }

    /// Closes a loop with the next value of each register, all of which change at once.
    func endLoop(updating updates: [(register: Value, next: Value)], whileAny active: Value) {
        let depth = regions.count - 1
        let changes = updates.filter { $0.register != $0.next }
        let changed = Set(changes.map(\.register))
        let sources = changes.map {
            changed.contains($0.next)
                ? append(Operation(opcode: .logic(.copy), operands: [$0.next]), at: depth) : $0.next
        }
        regions[depth].steps += zip(changes, sources).map { .assign($0.register, from: $1) }
        closeRegion(from: .beginLoop, to: .endLoop(active: active))
    }

    /// Marks what a loop has captured as a value of the code after it.
    func adopt(_ register: Value) {
        depths[register.index] = regions.count - 1
    }

    private func rank(of value: Value) -> Int32 { graph.constant(value) == nil ? value.id : .max }

    private func closeRegion(from opening: Step, to closing: Step) {
        let region = regions.removeLast()
        for operation in region.remembered { known[operation] = nil }
        regions[regions.count - 1].steps += [opening] + region.steps + [closing]
    }

    private func append(_ operation: Operation, at depth: Int) -> Value {
        let value = add(.operation(operation), at: depth)
        if case .texture = operation.opcode {
            for _ in 0..<4 { _ = add(.channel(of: value), at: depth) }
        }
        regions[depth].steps.append(.compute(value))
        return value
    }

    private func add(_ node: Node, at depth: Int) -> Value {
        graph.nodes.append(node)
        depths.append(depth)
        return Value(graph.nodes.count - 1)
    }
}
