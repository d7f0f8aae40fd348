import CausticEffects

extension Conventions {
    /// The names that SpriteKit gives an `SKShader`. Colours are premultiplied.
    static func spriteKit(for source: ShaderSource) -> Conventions {
        var conventions = Conventions(source: source, defaultEdges: DefaultEdges(ofPicture: .wrap, ofView: .wrap))
        conventions.uniforms = [
            Uniform(type: "sampler2D", name: "u_texture", source: .picture),
            Uniform(type: "sampler2D", name: "caustic_picture", source: .picture),
            Uniform(type: "float", name: "u_time", source: .time),
            Uniform(type: "vec2", name: "u_sprite_size", source: .pictureSize),
            Uniform(type: "vec2", name: "a_size", source: .pictureSize),
            Uniform(type: "vec2", name: "caustic_passSize", source: .passSize),
        ]
        conventions.varyings = ["v_tex_coord", "v_color_mix"]
        conventions.prologue = """
            vec2 v_tex_coord = gl_FragCoord.xy / caustic_passSize;
            vec4 v_color_mix = vec4(1.0);

            """
        if source.identifiers.contains("SKDefaultShading") {
            conventions.prologue += "vec4 SKDefaultShading() { return texture(caustic_picture, v_tex_coord); }\n"
        }
        return conventions
    }
}
