import CausticSupport

/// A compiled fragment shader: the one thing that every back end runs.
///
/// It reads `gl_FragCoord`, one uniform block and 2D samplers, and writes one colour. Programs are equal when
/// they are the same object, which makes them cheap keys.
package final class Program: Hashable, Sendable {
    package struct Uniform: Sendable {
        /// A structure's members are named as GLSL reads them: `lights[1].colour`.
        package let name: String
        package let scalar: ScalarType
        /// The length of a vector, or of a matrix's column.
        package let components: Int
        /// Where each number lies in the block, in bytes.
        package let offsets: [Int]
    }

    package struct Sampler: Sendable {
        package let name: String
        package let binding: Int
    }

    /// The shader's name in messages.
    package let name: String
    package let words: [UInt32]
    package let module: SPIRVModule
    package let index: ModuleIndex
    package let uniforms: [Uniform]
    /// The size of the uniform block, which has binding 0.
    package let uniformSize: Int
    /// The samplers that the code mentions.
    package let samplers: [Sampler]

    /// Whether it reads at a level of detail, or with a bias, that may be above 0.
    package let asksForMipmaps: Bool

    init(name: String, words: [UInt32]) throws {
        self.name = name
        self.words = words
        module = SPIRVModule(words: words)
        index = ModuleIndex(module)
        let reflection = try Reflection(module, index)
        (uniforms, uniformSize, samplers) = (reflection.uniforms, reflection.uniformSize, reflection.samplers)
        asksForMipmaps = module.instructions.contains { [index] instruction in
            if instruction.op == SpvOpImageQuerySizeLod { return index.constant(instruction.operands[1]) != [0] }
            let reads = [
                SpvOpImageSampleImplicitLod, SpvOpImageSampleExplicitLod, SpvOpImageSampleProjImplicitLod,
                SpvOpImageSampleProjExplicitLod, SpvOpImageFetch,
            ]
            let levels =
                SpvImageOperandsBiasMask.rawValue | SpvImageOperandsLodMask.rawValue | SpvImageOperandsGradMask.rawValue
            guard reads.contains(instruction.op), instruction.operands.count > 3, instruction.operands[2] & levels != 0
            else { return false }
            return index.constant(instruction.operands[3])?.allSatisfy { Int32(bitPattern: $0) <= 0 } != true
        }
    }

    /// The numbers of the constant with which a global variable is declared.
    package func initialValue(ofGlobal name: String) -> [Double]? {
        guard let variable = index.globals.first(where: { index.name(of: $0.result) == name }),
            let store = module.instructions.first(where: { $0.op == SpvOpStore && $0.operands[0] == variable.result }),
            let bits = index.constant(store.operands[1])
        else { return nil }
        var type = index.type(variable.type).pointee
        while type.elementCount != nil { type = type.part(0).type }
        guard case .scalar(let scalar) = type else { return nil }
        return bits.map { word in
            switch scalar {
            // By way of its shortest spelling, 0.1 stays 0.1.
            case .float: Double(Float(bitPattern: word).description) ?? 0
            case .int: Double(Int32(bitPattern: word))
            case .uint: Double(word)
            case .bool: word == 0 ? 0 : 1
            }
        }
    }

    package static func == (first: Program, second: Program) -> Bool { first === second }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
