import CSPIRV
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

    /// Whether it reads at a level of detail, or with a bias or a gradient, that may be above 0.
    package let asksForMipmaps: Bool

    let work: WorkAnalysis

    /// A rough count of the operations that one pixel takes.
    package var typicalWork: Double { work.total.typical }
    /// Whether it has loops that are not sure to end soon.
    package let mayLoopForLong: Bool

    package init(name: String, words: [UInt32]) throws {
        self.name = name
        self.words = words
        module = SPIRVModule(words: words)
        index = ModuleIndex(module)
        let reflection = try Reflection(module, index)
        uniforms = reflection.uniforms
        uniformSize = reflection.uniformSize
        samplers = reflection.samplers
        work = WorkAnalysis(module, index)
        mayLoopForLong = work.mayLoopForLong
        asksForMipmaps = module.instructions.contains { [index] instruction in
            if instruction.op == SpvOpImageQuerySizeLod { return index.constant(instruction.operands[1]) != [0] }
            let reads = [
                SpvOpImageSampleImplicitLod, SpvOpImageSampleExplicitLod, SpvOpImageSampleProjImplicitLod,
                SpvOpImageSampleProjExplicitLod, SpvOpImageFetch,
            ]
            guard reads.contains(instruction.op), instruction.operands.count > 3 else { return false }
            let (given, values) = (instruction.operands[2], instruction.operands.dropFirst(3).lazy.map(index.constant))
            if given & SpvImageOperandsGradMask.rawValue != 0 { return values.prefix(2).contains { $0 != [0, 0] } }
            return given & (SpvImageOperandsBiasMask.rawValue | SpvImageOperandsLodMask.rawValue) != 0
                && index.constant(instruction.operands[3])?.allSatisfy { Int32(bitPattern: $0) <= 0 } != true
        }
    }

    package var discards: Bool { module.instructions.contains { $0.op == SpvOpKill } }

    /// Whether it reads between texels, and not only with `texelFetch`.
    package var filters: Bool {
        let reads = SpvOpImageSampleImplicitLod.rawValue...SpvOpImageSampleProjExplicitLod.rawValue
        return module.instructions.contains { reads.contains($0.op.rawValue) || $0.op == SpvOpImageGather }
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

    /// Numbers that are not given are 0, and those left over are dropped.
    package func uniformBlock(_ numbers: (_ uniform: String) -> [Double]) -> [UInt8] {
        var block = [UInt32](repeating: 0, count: uniformSize / 4)
        for uniform in uniforms {
            for (offset, value) in zip(uniform.offsets, numbers(uniform.name)) {
                block[offset / 4] =
                    uniform.scalar == .float
                    ? Float(value).bitPattern : UInt32(truncatingIfNeeded: Int(min(max(value, -1e15), 1e15)))
            }
        }
        return block.withUnsafeBytes { Array($0) }
    }

    package static func == (first: Program, second: Program) -> Bool { first === second }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
