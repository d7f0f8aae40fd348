import CausticKernelABI

/// One number for every pixel: the result of a node.
struct Value: Hashable {
    let id: Int32

    init(_ index: Int) { id = Int32(index) }
    var index: Int { Int(id) }
}

struct Operation: Hashable {
    var opcode: Opcode
    var operands: [Value]
    /// For a texture or an array, its index in the graph.
    var resource = 0
}

enum Node {
    case constant(UInt32)
    case operation(Operation)
    /// One of the four nodes that follow a texture's operation, and hold its results.
    case channel(of: Value)
    /// The one kind of node that changes: what a loop carries to its next iteration, or out.
    case register
}

enum Step {
    case compute(Value)
    /// Sets a register, in the lanes of the mask if there is one.
    case assign(Value, from: Value, mask: Value? = nil)
    /// Marks where a register's life begins, if it has no first value.
    case reserve(Value)
    /// The steps up to the matching `endGuard` matter only in the lanes of the mask, and may be skipped elsewhere.
    case beginGuard(mask: Value)
    case endGuard
    case beginLoop
    /// Repeats from the matching `beginLoop` while any lane of the register is on.
    case endLoop(active: Value)
}

/// A way of reading a texture, or the target that is written.
struct TextureSite {
    let texture: CPUTexture
    var edge = SampleSite.Edge.clamp
    /// Texels added to the position.
    var offset = SIMD2<Int32>.zero
    /// Empty but for a convolution.
    var taps: [Tap] = []
}

/// A pass as scalar operations in order, with no calls, variables or uniforms left.
struct Graph {
    enum ArrayResource {
        case constants([UInt32])
        case perLane(count: Int)
    }

    var nodes: [Node] = []
    var steps: [Step] = []
    var sites: [TextureSite] = []
    var arrays: [ArrayResource] = []
    /// Whether every pixel's alpha is known to be 1.
    var isOpaque = false

    subscript(value: Value) -> Node {
        get { nodes[value.index] }
        set { nodes[value.index] = newValue }
    }

    func operation(_ value: Value) -> Operation? {
        if case .operation(let operation) = self[value] { operation } else { nil }
    }

    func constant(_ value: Value) -> UInt32? {
        if case .constant(let bits) = self[value] { bits } else { nil }
    }

    /// The values that a step reads.
    func inputs(of step: Step) -> [Value] {
        switch step {
        case .compute(let value): operation(value)?.operands ?? []
        case .assign(let register, let source, let mask): mask.map { [$0, source, register] } ?? [source]
        case .beginGuard(let value), .endLoop(let value): [value]
        case .reserve, .endGuard, .beginLoop: []
        }
    }

    /// The values that a step writes.
    func outputs(of step: Step) -> [Value] {
        switch step {
        case .compute(let value):
            guard case .texture = operation(value)?.opcode else {
                return operation(value)?.opcode.hasEffect == true ? [] : [value]
            }
            return (1...4).map { Value(value.index + $0) }
        case .assign(let register, _, _), .reserve(let register):
            return [register]
        case .beginGuard, .endGuard, .beginLoop, .endLoop:
            return []
        }
    }
}
