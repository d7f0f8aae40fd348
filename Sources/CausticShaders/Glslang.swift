import CGlslang
import CausticSupport
import Glibc

/// glslang and the SPIR-V validator, through their C interfaces.
enum Glslang {
    static let version =
        "glslang \(GLSLANG_VERSION_MAJOR).\(GLSLANG_VERSION_MINOR).\(GLSLANG_VERSION_PATCH), "
        + String(cString: spvSoftwareVersionString())

    private static let isInitialized = glslang_initialize_process() != 0

    /// Unoptimised SPIR-V: drivers and the CPU back end each optimise for themselves.
    static func compile(_ source: String, stage: ShaderStage) throws -> [UInt32] {
        guard isInitialized else { throw CausticError(.failure, "glslang did not start") }
        let unit = Unit(source, stage: stage)
        try checkForRedefinitions(in: unit.preprocess(), stage: stage)
        try unit.parse()
        return try unit.link()
    }

    static func validate(_ words: [UInt32]) throws {
        let context = spvContextCreate(SPV_ENV_VULKAN_1_0)
        defer { spvContextDestroy(context) }
        var diagnostic: spv_diagnostic?
        defer { spvDiagnosticDestroy(diagnostic) }
        guard spvValidateBinary(context, words, words.count, &diagnostic) != SPV_SUCCESS else { return }
        let reason = diagnostic.map { String(cString: $0.pointee.error).prefix { $0 != "\n" } } ?? "no reason given"
        throw CausticError(.failure, "the shader compiles to invalid SPIR-V: \(reason)")
    }

    /// glslang 12 crashes when a loose uniform's name is already taken, but reports a plain variable's. So the
    /// source is first parsed with its uniforms as plain variables.
    private static func checkForRedefinitions(in preprocessed: String, stage: ShaderStage) throws {
        var tokens = GLSLToken.scan(preprocessed)
        for index in tokens.indices where tokens[index].text == "uniform" {
            let declaration = tokens[index...].prefix { $0.text != ";" && $0.text != "{" }
            if !declaration.contains(where: { $0.text.hasPrefix("sampler") }) { tokens[index].text = "" }
        }
        do {
            let probe = Unit(tokens.source, stage: stage)
            _ = try probe.preprocess()
            try probe.parse()
        } catch let failure as CompileFailure {
            let redefinitions = failure.diagnostics.filter { $0.message.hasPrefix("redefinition") }
            guard redefinitions.isEmpty else { throw CompileFailure(diagnostics: redefinitions) }
        }
    }

    /// One source on its way through glslang.
    private final class Unit {
        private static let messages =
            GLSLANG_MSG_SPV_RULES_BIT.rawValue | GLSLANG_MSG_VULKAN_RULES_BIT.rawValue
            | GLSLANG_MSG_CASCADING_ERRORS_BIT.rawValue | GLSLANG_MSG_SUPPRESS_WARNINGS_BIT.rawValue

        private let code: UnsafeMutablePointer<CChar>?
        /// The shader keeps a pointer into its input, which therefore cannot move.
        private let input = UnsafeMutablePointer<glslang_input_t>.allocate(capacity: 1)
        private let shader: OpaquePointer?

        init(_ source: String, stage: ShaderStage) {
            code = strdup(source)
            input.initialize(to: Self.input(for: code, stage: stage))
            shader = glslang_shader_create(input)
            let options =
                GLSLANG_SHADER_AUTO_MAP_BINDINGS.rawValue | GLSLANG_SHADER_AUTO_MAP_LOCATIONS.rawValue
                | GLSLANG_SHADER_VULKAN_RULES_RELAXED.rawValue
            glslang_shader_set_options(shader, Int32(options))
        }

        deinit {
            glslang_shader_delete(shader)
            input.deallocate()
            free(code)
        }

        func preprocess() throws -> String {
            guard glslang_shader_preprocess(shader, input) != 0 else { throw failure }
            return String(cString: glslang_shader_get_preprocessed_code(shader))
        }

        func parse() throws {
            guard glslang_shader_parse(shader, input) != 0 else { throw failure }
        }

        func link() throws -> [UInt32] {
            let program = glslang_program_create()
            defer { glslang_program_delete(program) }
            glslang_program_add_shader(program, shader)
            guard glslang_program_link(program, Int32(Self.messages)) != 0, glslang_program_map_io(program) != 0 else {
                throw CompileFailure(log: String(cString: glslang_program_get_info_log(program)))
            }
            var options = glslang_spv_options_t()
            options.disable_optimizer = true
            glslang_program_SPIRV_generate_with_options(program, input.pointee.stage, &options)
            let count = glslang_program_SPIRV_get_size(program)
            return Array(UnsafeBufferPointer(start: glslang_program_SPIRV_get_ptr(program), count: count))
        }

        /// It starts from zeros, since each version of glslang has more fields.
        private static func input(for code: UnsafePointer<CChar>?, stage: ShaderStage) -> glslang_input_t {
            var input = glslang_input_t()
            input.code = code
            input.language = GLSLANG_SOURCE_GLSL
            input.stage = stage == .vertex ? GLSLANG_STAGE_VERTEX : GLSLANG_STAGE_FRAGMENT
            input.client = GLSLANG_CLIENT_VULKAN
            input.client_version = GLSLANG_TARGET_VULKAN_1_0
            input.target_language = GLSLANG_TARGET_SPV
            input.target_language_version = GLSLANG_TARGET_SPV_1_0
            input.default_version = 450
            input.default_profile = GLSLANG_NO_PROFILE
            input.messages = glslang_messages_t(messages)
            input.resource = glslang_default_resource()
            return input
        }

        private var failure: CompileFailure {
            CompileFailure(log: String(cString: glslang_shader_get_info_log(shader)))
        }
    }
}
