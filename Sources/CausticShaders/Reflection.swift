import CSPIRV
import CausticSupport

/// Reads what a module needs from its host, and refuses by name what no back end supplies.
struct Reflection {
    private let index: ModuleIndex
    private let mentioned: Set<SPIRVModule.ID>

    private(set) var uniforms: [Program.Uniform] = []
    private(set) var uniformSize = 0
    private(set) var samplers: [Program.Sampler] = []

    init(_ module: SPIRVModule, _ index: ModuleIndex) throws {
        self.index = index
        mentioned = Set(module.instructions.flatMap(\.pointerOperands))
        for variable in index.globals { try read(variable) }
        for instruction in module.instructions { try Self.checkFeature(instruction) }
        try checkSize(of: module)
    }

    private mutating func read(_ variable: SPIRVModule.Instruction) throws {
        let (id, type) = (variable.result, index.type(variable.type).pointee)
        let name = index.name(of: id)
        switch SpvStorageClass(variable.operands[0]) {
        case SpvStorageClassPrivate:
            break
        case SpvStorageClassInput:
            let isPosition = index.decoration(SpvDecorationBuiltIn, of: id) == SpvBuiltInFragCoord.rawValue
            guard isPosition else { throw Self.refusal("this input", of: name) }
        case SpvStorageClassOutput:
            guard case .vector(.float, 4) = type, index.decoration(SpvDecorationLocation, of: id) == 0 else {
                throw Self.refusal("this output", of: name, advice: "a shader writes one vec4")
            }
        case SpvStorageClassUniformConstant:
            try readSampler(id, named: name, of: type)
        case SpvStorageClassUniform:
            let block = index.definition(of: variable.type).map { index.name(of: $0.operands[1]) } ?? name
            guard block == "gl_DefaultUniformBlock", case .structure = type else {
                throw Self.refusal("a block", of: block, advice: "declare each uniform on its own")
            }
            try readBlock(type)
        default:
            throw Self.refusal("this kind of variable", of: name)
        }
    }

    private mutating func readSampler(_ id: SPIRVModule.ID, named name: String, of type: SPIRVType) throws {
        guard mentioned.contains(id) else { return }
        switch type {
        case .texture:
            samplers.append(
                Program.Sampler(name: name, binding: Int(index.decoration(SpvDecorationBinding, of: id) ?? 0)))
        case .other(let kind): throw Self.refusal(kind, of: name)
        case .array: throw Self.refusal("an array of samplers", of: name)
        default: throw Self.refusal("a sampler inside a struct", of: name)
        }
        guard samplers.count <= ShaderLimits.samplers else {
            throw CausticError(.limit, "the shader reads more pictures than the limit of \(ShaderLimits.samplers)")
        }
    }

    private mutating func readBlock(_ block: SPIRVType) throws {
        let tooLarge = CausticError(.limit, "the uniforms are past the limit of \(ShaderLimits.uniformSize) bytes")
        guard block.scalarCount * 4 <= ShaderLimits.uniformSize else { throw tooLarge }
        var offsets = block.byteOffsets()[...]
        uniformSize = ((offsets.max() ?? 0) + 4).dividedRoundingUp(by: 16) * 16
        guard uniformSize <= ShaderLimits.uniformSize else { throw tooLarge }
        try flatten(block, named: "", offsets: &offsets)
    }

    private mutating func flatten(_ type: SPIRVType, named name: String, offsets: inout ArraySlice<Int>) throws {
        var element = type
        while case .array(let inner, _, _) = element { element = inner }
        if case .matrix = element { element = element.part(0).type }

        switch (type, element) {
        case (.structure(let members), _):
            for member in members {
                // glslang 15 moves a sampler out of its struct, and leaves an integer named `/*sampler*/` in its place.
                guard !member.name.hasPrefix("/*") else { throw Self.refusal("a sampler inside a struct", of: name) }
                try flatten(
                    member.type, named: name.isEmpty ? member.name : "\(name).\(member.name)", offsets: &offsets)
            }
        case (.array(let inner, let count, _), .structure):
            for position in 0..<count { try flatten(inner, named: "\(name)[\(position)]", offsets: &offsets) }
        case (_, .scalar(let scalar)), (_, .vector(let scalar, _)):
            let own = Array(offsets.prefix(type.scalarCount))
            offsets = offsets.dropFirst(own.count)
            uniforms.append(Program.Uniform(name: name, scalar: scalar, components: element.scalarCount, offsets: own))
        case (_, .texture):
            throw Self.refusal("a sampler inside a struct", of: name)
        default:
            throw Self.refusal("this type of uniform", of: name)
        }
    }

    private static func checkFeature(_ instruction: SPIRVModule.Instruction) throws {
        switch instruction.op {
        case SpvOpCapability:
            switch SpvCapability(instruction.operands[0]) {
            case SpvCapabilityShader, SpvCapabilityImageQuery, SpvCapabilityDerivativeControl: break
            case SpvCapabilityFloat64: throw refusal("double precision", of: "double")
            case SpvCapabilityFloat16, SpvCapabilityInt8, SpvCapabilityInt16, SpvCapabilityInt64:
                throw refusal("a number that is not 32 bits wide")
            case SpvCapabilityImageGatherExtended: throw refusal("textureGather with several or variable offsets")
            case SpvCapabilitySampled1D, SpvCapabilitySampledRect, SpvCapabilitySampledBuffer:
                throw refusal("a sampler that is not a sampler2D")
            case let capability: throw refusal("SPIR-V capability \(capability.rawValue)")
            }
        case SpvOpTypeSampler:
            throw refusal("a sampler apart from its texture")
        case SpvOpExtension:
            throw refusal("the extension \(instruction.string(at: 0))")
        case SpvOpSpecConstant, SpvOpSpecConstantTrue, SpvOpSpecConstantFalse:
            throw refusal("a specialisation constant")
        default:
            break
        }
    }

    private func checkSize(of module: SPIRVModule) throws {
        let scalars = module.instructions.filter { $0.op == SpvOpVariable }
            .reduce(0) { $0 + index.type($1.type).pointee.scalarCount }
        guard scalars <= ShaderLimits.variableScalars else {
            throw CausticError(
                .limit, "the variables hold more numbers than the limit of \(ShaderLimits.variableScalars)")
        }
        guard try module.inlinedSize(of: index.entryPoint) <= ShaderLimits.inlinedInstructions else {
            let limit = ShaderLimits.inlinedInstructions
            throw CausticError(.limit, "with its calls expanded, the shader is past the limit of \(limit) instructions")
        }
    }

    private static func refusal(_ feature: String, of subject: String = "", advice: String? = nil) -> CompileFailure {
        let message = "\(feature) is not supported" + (advice.map { "; \($0)" } ?? "")
        return CompileFailure(diagnostics: [.init(line: nil, subject: subject, message: message)])
    }
}

extension SPIRVModule.Instruction {
    /// The operands that may name a variable.
    package var pointerOperands: ArraySlice<SPIRVModule.ID> {
        switch op {
        case SpvOpLoad, SpvOpStore, SpvOpAccessChain: operands.prefix(1)
        case SpvOpFunctionCall: operands.dropFirst()
        // modf and frexp write through their last argument.
        case SpvOpExtInst: operands.dropFirst(2).suffix(1)
        default: []
        }
    }
}

extension SPIRVModule {
    /// The instructions of a function with each call replaced by its callee, saturating. GLSL has no recursion.
    fileprivate func inlinedSize(of entryPoint: ID) throws -> Int {
        var functions: [ID: (size: Int, callees: [ID])] = [:]
        var current: ID = 0
        for instruction in instructions {
            if instruction.op == SpvOpFunction { current = instruction.result }
            functions[current, default: (0, [])].size += 1
            if instruction.op == SpvOpFunctionCall { functions[current]?.callees.append(instruction.operands[0]) }
        }
        var totals: [ID: Int] = [:]
        func total(_ id: ID, depth: Int) throws -> Int {
            guard depth <= ShaderLimits.callDepth else {
                throw CausticError(.limit, "calls nest deeper than the limit of \(ShaderLimits.callDepth)")
            }
            if let known = totals[id] { return known }
            let (size, callees) = functions[id] ?? (0, [])
            let sum = try min(callees.map { try total($0, depth: depth + 1) }.reduce(size, +), Int(Int32.max))
            totals[id] = sum
            return sum
        }
        return try total(entryPoint, depth: 0)
    }
}
