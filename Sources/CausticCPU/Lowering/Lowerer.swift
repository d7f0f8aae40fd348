import CSPIRV
import CausticKernelABI
import CausticShaders
import CausticSupport

/// Turns one pass into nodes of a graph, by running its SPIR-V on symbols instead of numbers.
///
/// Calls are followed, vectors come apart into scalars, variables become the values last stored in them, and both
/// arms of a branch are taken where pixels or frames may disagree. A branch on steady uniforms goes the way that it
/// does in this frame. Anything that the kernels cannot do is refused here.
final class Lowerer {
    /// What a SPIR-V ID stands for.
    enum Binding {
        case unset
        case scalars([Scalar])
        case pointer(Pointer)
        case texture(SampledTexture)
    }

    /// What a pass reads.
    struct Sources {
        /// One for each word of the uniform block.
        let uniforms: [Value]
        /// One for each sampler.
        let textures: [SampledTexture]
        /// By input: the pixel's own colour, in a texture that is never stored.
        let fusedColors: [Int: [Scalar]]
    }

    private static let maximumNodes = 4_000_000

    let analysis: ProgramAnalysis
    let program: Program
    let sources: Sources
    let builder: GraphBuilder
    let deadline: Deadline
    var index: ModuleIndex { analysis.index }

    /// GLSL has no recursion, so one table serves every call.
    var bindings: [Binding]
    /// The value of each scalar of each variable, at the point reached.
    var cells: [Value] = []
    /// The lanes that reach this point. Unlike other values, it is exact in every lane.
    var activeLanes: Scalar
    var activation: Activation
    var phiCells: [ID: Int] = [:]
    var arrayResources: [ID: Int] = [:]
    var tableResources: [[Value]: Int] = [:]
    var siteResources: [SiteKey: Int] = [:]
    var nesting = 0
    /// Roughly the time spent so far: one for each instruction followed, and each scalar moved.
    private(set) var effort = 0
    let unrolling: UnrollingBudget

    init(_ pass: PassSignature, analysis: ProgramAnalysis, sources: Sources, builder: GraphBuilder, deadline: Deadline)
        throws
    {
        guard let main = analysis.functions[analysis.index.entryPoint] else {
            throw Self.unsupported("a shader with no main()")
        }
        self.analysis = analysis
        self.sources = sources
        self.builder = builder
        self.deadline = deadline
        program = pass.program
        bindings = Array(repeating: .unset, count: program.module.bound)
        activeLanes = Scalar(value: builder.constant(.max), builder: builder)
        activation = Activation(function: main, resultCells: 0..<0)
        unrolling = UnrollingBudget(pixels: pass.size.area)
    }

    /// Follows the whole shader, and returns the four channels of its colour.
    func color() throws -> [Scalar] {
        let output = try bindGlobals()
        let exits = try enter(activation.function)
        guard let survivors = exits[.return], let output else { return Array(repeating: constant(0), count: 4) }
        cells = survivors.cells
        return try load(output).map { survivors.lanes & $0 }
    }

    /// Returns the colour output.
    private func bindGlobals() throws -> Pointer? {
        var output: Pointer?
        for variable in index.globals {
            let type = index.type(variable.type).pointee
            switch SpvStorageClass(variable.operands[0]) {
            case SpvStorageClassUniform:
                let words = type.byteOffsets().map { sources.uniforms[$0 / 4] }
                bindings[Int(variable.result)] = .pointer(Pointer(.fixed(words), type: type))
            case SpvStorageClassUniformConstant:
                let binding = index.decoration(SpvDecorationBinding, of: variable.result).map(Int.init)
                let input = zip(program.samplers, sources.textures).first { $0.0.binding == binding }
                bindings[Int(variable.result)] = input.map { .texture($0.1) } ?? .unset
            case SpvStorageClassInput:
                let position = [builder.emit(.tile(.positionX), []), builder.emit(.tile(.positionY), [])]
                let depthAndW = [builder.constant(0), builder.constant(Float(1).bitPattern)]
                bindings[Int(variable.result)] = .pointer(Pointer(.fixed(position + depthAndW), type: type))
            case let storage:
                let pointer = declare(variable)
                if storage == SpvStorageClassOutput { output = pointer }
            }
        }
        return output
    }

    /// Follows an instruction that neither branches nor calls.
    func execute(_ instruction: SPIRVModule.Instruction) throws {
        try spend(1)
        let operands = instruction.operands
        let binding: Binding
        switch instruction.op {
        case SpvOpStore:
            return try store(scalars(operands[1]), to: pointer(operands[0]))
        case SpvOpLoad, SpvOpImage:
            if case .texture = bindings[Int(operands[0])] {
                binding = bindings[Int(operands[0])]
            } else {
                binding = .scalars(try load(pointer(operands[0])))
            }
        case SpvOpAccessChain:
            binding = .pointer(try operands.dropFirst().reduce(pointer(operands[0])) { try $0.part(scalars($1)[0]) })
        case SpvOpExtInst:
            binding = .scalars(try callStandardFunction(instruction))
        default:
            guard
                let result = try compute(instruction) ?? rearrange(instruction) ?? computeWithMatrices(instruction)
                    ?? readTexture(instruction)
            else { throw Self.unsupported("SPIR-V instruction \(instruction.op.rawValue)") }
            binding = .scalars(result)
        }
        bindings[Int(instruction.result)] = binding
    }

    /// Counts work against the unrolling budget, and now and then checks the limits.
    func spend(_ work: Int) throws {
        let (before, period) = (exchange(&effort, with: effort + work), 4096)
        guard before / period != effort / period else { return }
        try deadline.check()
        guard builder.graph.nodes.count <= Self.maximumNodes else {
            throw CausticError(.limit, "the shader is past the CPU back end's limit of \(Self.maximumNodes) operations")
        }
    }

    func scalar(_ value: Value) -> Scalar { Scalar(value: value, builder: builder) }
    func constant(_ bits: UInt32) -> Scalar { scalar(builder.constant(bits)) }

    func scalars(_ id: ID) throws -> [Scalar] {
        if case .scalars(let scalars) = bindings[Int(id)] { return scalars }
        guard let scalars = index.constant(id)?.map(constant) else { throw Self.unsupported("this kind of operand") }
        bindings[Int(id)] = .scalars(scalars)
        return scalars
    }

    func pointer(_ id: ID) throws -> Pointer {
        guard case .pointer(let pointer) = bindings[Int(id)] else { throw Self.unsupported("this kind of pointer") }
        return pointer
    }

    static func unsupported(_ feature: String) -> CausticError {
        CausticError(.failure, "\(feature) is not supported by the CPU back end")
    }
}
