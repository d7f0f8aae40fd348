import CSPIRV
import CausticSupport
import FoundationEssentials

package enum ShaderStage: String, Sendable {
    case vertex, fragment
}

/// Turns Vulkan GLSL with loose uniforms into validated SPIR-V.
///
/// glslang takes a fifth of a second to start, so results are kept on disk, and a warm run never starts it.
package final class ShaderCompiler: Sendable {
    private enum Outcome {
        case compiled([UInt32])
        /// Rejections are kept too, because dialects learn from them which names a shader leaves undeclared.
        case rejected([CompileFailure.Diagnostic])
    }

    package static let shared = ShaderCompiler(cache: .user("spirv"))

    /// What a source compiles to depends on glslang and on Caustic's own rewriting, and both are in the program's
    /// file, so an entry serves only the build that made it.
    private static let build = "\(Glslang.version), build \(FileStatus(path: "/proc/self/exe")?.version ?? "")"

    private let cache: DiskCache
    private let programs = RecentCache<[String], Program>(capacity: 128)

    package init(cache: DiskCache) {
        self.cache = cache
    }

    /// Throws a `CompileFailure` for an error in the source, and a `CausticError` for what is not supported.
    package func program(from source: String, named name: String) throws -> Program {
        try programs.value(for: [name, source]) {
            try Program(name: name, words: words(from: source, stage: .fragment))
        }
    }

    package func words(from source: String, stage: ShaderStage) throws -> [UInt32] {
        let key = Array("\(Self.build), \(stage.rawValue)\n\(source)".utf8)
        let outcome = try cache.value(for: key).flatMap(Self.decode) ?? compile(source, stage: stage, storingUnder: key)
        switch outcome {
        case .compiled(let words): return words
        case .rejected(let diagnostics): throw CompileFailure(diagnostics: diagnostics)
        }
    }

    private func compile(_ source: String, stage: ShaderStage, storingUnder key: [UInt8]) throws -> Outcome {
        // glslang recurses once for each term of an expression.
        let stackSize = 8 << 20 + (try MacroBudget.expandedSize(of: GLSLToken.scan(source))) * 512
        let outcome = try Future(stackSize: stackSize) { try Self.compile(source, stage: stage) }.value()
        cache.store(try Self.encode(outcome), for: key)
        return outcome
    }

    private static func compile(_ source: String, stage: ShaderStage) throws -> Outcome {
        do {
            var module = SPIRVModule(words: try Glslang.compile(source, stage: stage))
            if stage == .fragment {
                // Refusing by name says more than the validator would.
                _ = try Reflection(module, ModuleIndex(module))
                try Glslang.validate(module.words)
                module = Normalizer.normalize(module)
            }
            let words = module.words
            try Glslang.validate(words)
            return .compiled(words)
        } catch let failure as CompileFailure {
            return .rejected(failure.diagnostics)
        }
    }

    /// SPIR-V as it is, or diagnostics as JSON, which cannot start with SPIR-V's magic number.
    private static func encode(_ outcome: Outcome) throws -> [UInt8] {
        switch outcome {
        case .compiled(let words): words.withUnsafeBytes { Array($0) }
        case .rejected(let diagnostics): Array(try JSONEncoder().encode(diagnostics))
        }
    }

    private static func decode(_ bytes: [UInt8]) -> Outcome? {
        let words = bytes.withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
        if words.first == SpvMagicNumber { return .compiled(words) }
        return (try? JSONDecoder().decode([CompileFailure.Diagnostic].self, from: Data(bytes))).map(Outcome.rejected)
    }
}
