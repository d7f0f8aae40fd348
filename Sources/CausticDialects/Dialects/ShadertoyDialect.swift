import CausticEffects
import CausticShaders
import CausticSupport

extension Conventions {
    static func shadertoy(for source: ShaderSource) throws -> Conventions {
        var conventions = foreign(source)
        conventions.alpha = .ignored
        conventions.supplyWebGLMacros()
        conventions.supplyShadertoyUniforms()
        conventions.prologue += "#define HW_PERFORMANCE 1\n"
        if source.identifiers.contains("st_assert") {
            conventions.prologue += "void st_assert(bool holds) {}\nvoid st_assert(bool holds, int color) {}\n"
        }
        if source.defines("main") {
            conventions.supplyPlainNames()
            try conventions.wrapMain()
        }
        // A portable shader keeps its `main` behind an `#if`, for other hosts.
        if !source.defines("main")
            || source.isConditional("main") && source.defines("mainImage") && !source.isConditional("mainImage")
        {
            guard source.defines("mainImage") else {
                throw CausticError(.failure, "a Shadertoy shader defines mainImage()", at: source.place(ofLine: 1))
            }
            conventions.entry = (
                "mainImage",
                "vec4 caustic_color = vec4(0, 0, 0, 1); vec2 caustic_at = gl_FragCoord.xy; mainImage(caustic_color, caustic_at); \(TokenEditor.outputName) = caustic_color;"
            )
        }
        return conventions
    }

    /// All that Shadertoy supplies but its channels. Ports to other hosts keep these names.
    mutating func supplyShadertoyUniforms() {
        supply("vec3", "iResolution", from: .passSize)
        supply("float", "iTime", "iGlobalTime", from: .time)
        supply("float", "iTimeDelta", from: .frameDuration)
        supply("float", "iFrameRate", from: .frameRate)
        supply("int", "iFrame", "iGlobalFrame", from: .frame)
        supply("vec4", "iDate", from: .date(firstMonth: 0))
        supply("float", "iSampleRate", from: .constant([44_100]))
        supply("float[4]", "iChannelTime", from: .time)
        supplyNeutral("iMouse", kind: .vec4)
        supplyNeutral("iMouseButton", kind: .vec4)
    }
}
