import CSPIRV
import CausticEffects
import CausticKernelABI
import CausticShaders
import CausticSupport

/// Turns one pass into a graph, by running its SPIR-V on symbols instead of numbers.
///
/// Uniforms and the textures' sizes are known, so whatever depends on them alone is computed here, once. Calls
/// are followed, vectors come apart into scalars, variables become the values last stored in them, and both arms
/// of a branch are taken where pixels may disagree. Anything that the kernels cannot do is refused here.
final class Lowerer {
    /// What a SPIR-V ID stands for.
    enum Binding {
        case unset
        case scalars([Scalar])
        case pointer(Pointer)
        case texture(CPUTexture, Sampling)
    }

    private static let maximumNodes = 4_000_000

    let analysis: ProgramAnalysis
    let pass: Pass<CPUTexture>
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
    var tableResources: [[UInt32]: Int] = [:]
    var siteResources: [SiteKey: Int] = [:]
    var nesting = 0
    /// Roughly the time spent so far: one for each instruction followed, and each scalar moved.
    private(set) var effort = 0
    let unrolling: UnrollingBudget

    static func lower(
        _ pass: Pass<CPUTexture>, analysis: ProgramAnalysis, into target: CPUTexture, kernels: KernelSet,
        deadline: Deadline
    ) throws -> Graph {
        try Lowerer(pass, analysis: analysis, kernels: kernels, deadline: deadline).lower(into: target)
    }

    private init(_ pass: Pass<CPUTexture>, analysis: ProgramAnalysis, kernels: KernelSet, deadline: Deadline) throws {
        guard let main = analysis.functions[analysis.index.entryPoint] else {
            throw Self.unsupported("a shader with no main()")
        }
        self.pass = pass
        self.analysis = analysis
        self.deadline = deadline
        builder = GraphBuilder(folder: try ConstantFolder(kernels: kernels))
        bindings = Array(repeating: .unset, count: pass.program.module.bound)
        activeLanes = Scalar(value: builder.constant(.max), builder: builder)
        activation = Activation(function: main, resultCells: 0..<0)
        unrolling = UnrollingBudget(pixels: pass.size.area)
    }

    private func lower(into target: CPUTexture) throws -> Graph {
        let output = try bindGlobals()
        let exits = try enter(activation.function)
        var color = Array(repeating: constant(0), count: 4)
        if let survivors = exits[.return], let output {
            cells = survivors.cells
            color = try load(output).map { survivors.lanes & $0 }
        }
        let site = builder.addSite(TextureSite(texture: target))
        _ = builder.emit(.tile(.store(pass.format.texelFormat)), color.map(\.value), resource: site)

        var graph = builder.finish()
        let alpha = color[3].constant.map(Float.init(bitPattern:)) ?? 0
        graph.isOpaque = pass.format.texelFormat.isNormalized ? alpha * 65535 > 65534.5 : alpha == 1
        return graph
    }

    /// Returns the colour output.
    private func bindGlobals() throws -> Pointer? {
        var output: Pointer?
        for variable in index.globals {
            let type = index.type(variable.type).pointee
            switch SpvStorageClass(variable.operands[0]) {
            case SpvStorageClassUniform:
                let words = pass.uniforms.withUnsafeBytes { bytes in
                    type.byteOffsets().map { bytes.loadUnaligned(fromByteOffset: $0, as: UInt32.self) }
                }
                bindings[Int(variable.result)] = .pointer(Pointer(.fixed(words.map(builder.constant)), type: type))
            case SpvStorageClassUniformConstant:
                let binding = index.decoration(SpvDecorationBinding, of: variable.result).map(Int.init)
                let input = zip(pass.program.samplers, pass.inputs).first { $0.0.binding == binding }
                bindings[Int(variable.result)] = input.map { .texture($0.1.texture, $0.1.sampling) } ?? .unset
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
