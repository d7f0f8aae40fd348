import CausticKernelABI

/// Makes a graph, and keeps it small as it grows: it folds constants, simplifies, uses an operation that it has
/// already made, sets apart what depends on uniforms alone, and moves out of a loop what does not change in it.
final class GraphBuilder {
    /// The inside of a guard or a loop, or the whole.
    private struct Region {
        let isLoop: Bool
        var isInLoop = false
        var firstNode = 0
        var steps: [Step] = []
        /// What may be used again only while the region is open.
        var remembered: [Operation] = []
    }

    private(set) var graph = Graph()
    private let folder: ConstantFolder
    private var regions = [Region(isLoop: false)]
    /// For each node, how many regions enclose it.
    private var depths: [Int] = []
    private var staleNodes: Set<Value> = []
    private var constants: [UInt32: Value] = [:]
    private var known: [Operation: Value] = [:]

    init(folder: ConstantFolder) {
        self.folder = folder
    }

    /// Stores the four channels of a colour in the target.
    func finish(storing color: [Value], in target: TextureReference) -> Graph {
        _ = emit(
            .tile(.store(target.layout.format.texelFormat)), color, resource: addSite(TextureSite(texture: target)))
        graph.targetSize = target.size
        graph.alpha = color[3]
        graph.steps = regions[0].steps
        return graph
    }

    func constant(_ bits: UInt32) -> Value {
        if let value = constants[bits] { return value }
        let value = add(.constant(bits), at: 0)
        constants[bits] = value
        return value
    }

    func uniform(word: Int, steadyBits: UInt32?) -> Value {
        add(.uniform(Uniform(source: .word(word), steadyBits: steadyBits)), at: 0)
    }

    /// A steady uniform as a constant, which ties the graph to frames that agree with it. Any other value as it is.
    func specialized(_ value: Value) -> Value {
        graph.assume(value)
        return graph.steadyBits(value).map(constant) ?? value
    }

    /// Whether lanes that are off may hold what depends on which lanes were skipped, or on an earlier tile.
    func mayBeStale(_ value: Value) -> Bool {
        let depth = depths[value.index]
        let isFromClosedRegion = depth >= regions.count || value.index < regions[depth].firstNode
        return isFromClosedRegion || regions[depth].isInLoop || staleNodes.contains(value)
    }

    func markStale(_ value: Value) {
        if !graph.isInvariant(value) { staleNodes.insert(value) }
    }

    func emit(_ opcode: Opcode, _ operands: [Value], resource: Int = 0) -> Value {
        var operation = Operation(opcode: opcode, operands: operands, resource: resource)
        if opcode.hasFormula, operands.allSatisfy({ graph.constant($0) != nil }) {
            return constant(folder.fold(opcode, operands.compactMap(graph.constant)))
        }
        // A constant or a uniform goes second, so that rules need look only there.
        if opcode.isCommutative, rank(of: operands[1]) < rank(of: operands[0]) { operation.operands.swapAt(0, 1) }
        if let simpler = simplify(operation) { return simpler }
        if opcode.isOrdered { return append(operation, at: regions.count - 1) }
        if let value = known[operation] { return value }
        if opcode.hasFormula, operands.allSatisfy(graph.isInvariant) { return addUniform(operation) }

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
        openRegion(isLoop: false)
        let result = try body()
        closeRegion(from: .beginGuard(mask: mask), to: .endGuard)
        return result
    }

    /// Opens a loop, and returns the number by which its registers are made.
    func beginLoop() -> Int {
        openRegion(isLoop: true)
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

    /// Marks what a loop has captured as a value of the code after it. Only the lanes that left one way have set it.
    func adopt(_ register: Value, isOnlyWayOut: Bool) {
        depths[register.index] = regions.count - 1
        if !isOnlyWayOut || regions.count > 1 { staleNodes.insert(register) }
    }

    private func rank(of value: Value) -> Int32 {
        switch graph[value] {
        case .constant: .max
        case .uniform: .max - 1
        case .operation, .channel, .register: value.id
        }
    }

    private func addUniform(_ operation: Operation) -> Value {
        let operands = operation.operands.compactMap(graph.steadyBits)
        let bits = operands.count == operation.operands.count ? folder.fold(operation.opcode, operands) : nil
        let value = add(.uniform(Uniform(source: .operation(operation), steadyBits: bits)), at: 0)
        known[operation] = value
        return value
    }

    private func openRegion(isLoop: Bool) {
        let isInLoop = isLoop || regions[regions.count - 1].isInLoop
        regions.append(Region(isLoop: isLoop, isInLoop: isInLoop, firstNode: graph.nodes.count))
    }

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
        // Outside all guards, masks drop what was stale. `Exits` marks what stays so in lanes that have left.
        if depth > 0, !regions[depth].isInLoop, operation.operands.contains(where: mayBeStale) {
            staleNodes.formUnion(graph.outputs(of: .compute(value)))
        }
        return value
    }

    private func add(_ node: Node, at depth: Int) -> Value {
        graph.nodes.append(node)
        depths.append(depth)
        return Value(graph.nodes.count - 1)
    }
}
