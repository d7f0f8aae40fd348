import Caustic

/// A shader is a style, so it can fill text.
struct ShaderText: View {
    private let bands = Shader(
        source: """
            uniform vec4 u_warm, u_cool;

            vec4 colorEffect(vec2 position, vec4 color) {
                float swell = sin(position.y * 0.07 + u_time) * 1.5;
                return mix(u_warm, u_cool, 0.5 + 0.5 * sin(position.x / u_size.x * 14.0 + swell));
            }
            """,
        arguments: ["warm": Color.orange, "cool": Color.cyan])

    var body: some View {
        Text("Caustic")
            .font(.system(size: 140, weight: .black))
            .foregroundStyle(bands)
            .shadow(color: .blue, radius: 14)
            .padding(.horizontal, 48)
            .padding(.vertical, 20)
            .background(.black)
    }
}
