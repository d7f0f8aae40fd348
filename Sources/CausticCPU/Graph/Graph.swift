import CausticImage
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

/// A number that is the same for every pixel, and is worked out once a frame.
struct Uniform {
    enum Source {
        /// The word at this position among the passes' uniforms.
        case word(Int)
        case operation(Operation)
    }

    let source: Source
    /// Its bits in the frame that was lowered. Nil if it follows the clock.
    let steadyBits: UInt32?
}

enum Node {
    case constant(UInt32)
    case uniform(Uniform)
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

    var beginsLoop: Bool { if case .beginLoop = self { true } else { false } }
}

/// One of the textures that a pass is given when it is drawn. The target comes after the inputs.
struct TextureReference: Hashable {
    let input: Int
    /// An input with mipmaps has several parts: its levels, and then their sheet.
    var part = 0
    let layout: TextureLayout

    var size: PixelSize { layout.size }
}

/// A way of reading a texture, or the target that is written.
struct TextureSite {
    let texture: TextureReference
    var edge = SampleSite.Edge.clamp
    /// Texels added to the position.
    var offset = SIMD2<Int32>.zero
    /// Empty but for a convolution.
    var taps: [Tap] = []
}

/// A pass as scalar operations in order, with no calls or variables left.
struct Graph {
    enum ArrayResource {
        /// Of constants and uniforms.
        case table([Value])
        case perLane(count: Int)

        var count: Int {
            switch self {
            case .table(let values): values.count
            case .perLane(let count): count
            }
        }
    }

    var nodes: [Node] = []
    var steps: [Step] = []
    var sites: [TextureSite] = []
    var arrays: [ArrayResource] = []
    /// The steady uniforms that have shaped the graph. It serves only frames in which they have the same bits.
    var assumptions: Set<Value> = []
    var targetSize = PixelSize(width: 1, height: 1)
    /// What is stored as alpha.
    var alpha = Value(0)

    /// How many numbers each pixel keeps in arrays of its own.
    var perLaneScalars: Int { arrays.reduce(0) { if case .perLane(let count) = $1 { $0 + count } else { $0 } } }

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

    /// Whether it is a constant or a uniform.
    func isInvariant(_ value: Value) -> Bool {
        switch self[value] {
        case .constant, .uniform: true
        case .operation, .channel, .register: false
        }
    }

    /// The bits of a constant or a steady uniform. Whatever relies on them has to `assume` the value.
    func steadyBits(_ value: Value) -> UInt32? {
        if case .uniform(let uniform) = self[value] { uniform.steadyBits } else { constant(value) }
    }

    mutating func assume(_ value: Value) {
        if case .uniform(let uniform) = self[value], uniform.steadyBits != nil { assumptions.insert(value) }
    }

    func isRegister(_ value: Value) -> Bool {
        if case .register = self[value] { true } else { false }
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
