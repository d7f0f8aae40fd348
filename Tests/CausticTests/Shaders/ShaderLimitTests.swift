import Caustic
import CausticShaders
import Testing

struct ShaderLimitTests {
    private func expect(_ source: String, toPass limit: String, sourceLocation: SourceLocation = #_sourceLocation)
        throws
    {
        let error = try failure(sourceLocation: sourceLocation) { try compile(source) }
        #expect(error.kind == (limit == "1 MB" ? .size : .limit), sourceLocation: sourceLocation)
        #expect(error.message.contains("limit of \(limit)"), sourceLocation: sourceLocation)
    }

    /// `M0` and as many levels above it, each of which uses the one below twice.
    private func doubling(_ levels: Int, first: String, next: (_ name: String, _ below: String) -> String) -> String {
        ([first] + (1...levels).map { next("M\($0)", "M\($0 - 1)") }).joined(separator: "\n") + "\n"
    }

    @Test func macrosThatDouble() throws {
        let plain = doubling(22, first: "#define M0 1.0") { "#define \($0) (\($1) + \($1))" }
        let calling = doubling(5, first: "#define M0(x) x + x") { "#define \($0)(x) \($1)(\($1)(x))" }
        let limit = "\(ShaderLimits.expandedTokens)"
        try expect(plain + "void main() { gl_FragColor = vec4(M22); }", toPass: limit)
        try expect(calling + "void main() { gl_FragColor = vec4(M5(1.0)); }", toPass: limit)
        // Only what is used counts.
        #expect(
            try compile(plain + "void main() { gl_FragColor = vec4(M3 * u_time); }").stages[0].sources["u_time"]
                == .time)
    }

    @Test func functionsThatDouble() throws {
        let functions = doubling(70, first: "float M0() { return u_time; }") {
            "float \($0)() { return \($1)() + \($1)(); }"
        }
        try expect(
            functions + "void main() { gl_FragColor = vec4(M70()); }", toPass: "\(ShaderLimits.inlinedInstructions)")
    }

    @Test(arguments: [
        ("uniform vec4 a[2000];", "a[1]", ShaderLimits.uniformSize),
        ("vec4 a[100000];", "a[1]", ShaderLimits.variableScalars),
        ("vec4 a[2000000000][2000000000][2000000000];", "a[1][1][1]", ShaderLimits.variableScalars),
    ])
    func largeArrays(declaration: String, use: String, limit: Int) throws {
        try expect("\(declaration) void main() { gl_FragColor = \(use); }", toPass: "\(limit)")
    }

    @Test func samplers() throws {
        func source(reading count: Int) -> String {
            let names = (0..<count).map { "s\($0)" }
            let sum = names.map { "texture(\($0), v_tex_coord)" }.joined(separator: " + ")
            return "uniform sampler2D \(names.joined(separator: ", ")); void main() { gl_FragColor = \(sum); }"
        }
        #expect(
            try compile(source(reading: ShaderLimits.samplers)).stages[0].program.samplers.count
                == ShaderLimits.samplers)
        try expect(source(reading: ShaderLimits.samplers + 1), toPass: "\(ShaderLimits.samplers)")
    }

    @Test func sourceSize() throws {
        try expect(String(repeating: " ", count: ShaderLimits.sourceSize + 1), toPass: "1 MB")
    }
}
