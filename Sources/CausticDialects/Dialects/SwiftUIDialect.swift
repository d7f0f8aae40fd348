import CausticEffects
import CausticSupport

/// The function that a SwiftUI-style shader defines.
package enum ViewEntry: String, CaseIterable, Sendable {
    case colorEffect, distortionEffect, layerEffect

    /// A file may define several, for the modifier of each name to find its own.
    init?(in source: ShaderSource, among wanted: [ViewEntry] = allCases) {
        guard let entry = wanted.last(where: { source.identifiers.contains($0.rawValue) }) else { return nil }
        self = entry
    }

    fileprivate var call: String {
        switch self {
        case .colorEffect: "colorEffect(position, texelFetch(caustic_picture, ivec2(gl_FragCoord.xy), 0))"
        case .distortionEffect: "sampleLayer(distortionEffect(position))"
        case .layerEffect: "layerEffect(position)"
        }
    }
}

extension Conventions {
    /// Positions are in points from the view's top left corner. Colours are premultiplied.
    static func swiftUI(for source: ShaderSource, entry wanted: ViewEntry?) throws -> Conventions {
        let entries = wanted.map { [$0] } ?? ViewEntry.allCases
        guard let entry = ViewEntry(in: source, among: entries) else {
            let names = entries.map { "\($0)()" }.listed(with: "or")
            throw CausticError(.failure, "a SwiftUI-style shader\(wanted.map { " for .\($0)" } ?? "") defines \(names)")
        }
        var conventions = Conventions(source: source, defaultEdges: DefaultEdges(ofPicture: .clear, ofView: .clear))
        conventions.uniforms = [
            Uniform(type: "float", name: "u_time", source: .time),
            Uniform(type: "vec2", name: "u_size", source: .viewSize),
            Uniform(type: "sampler2D", name: "caustic_picture", source: .picture),
            Uniform(type: "vec2", name: "caustic_pixels", source: .pictureSize),
            Uniform(type: "vec2", name: "caustic_origin", source: .viewOrigin),
            Uniform(type: "float", name: "caustic_scale", source: .scale),
        ]
        conventions.prologue = """
            vec4 sampleLayer(vec2 position) {
                vec2 uv = (position + caustic_origin) * caustic_scale / caustic_pixels;
                return texture(caustic_picture, vec2(uv.x, 1.0 - uv.y));
            }

            """
        let position = "vec2(gl_FragCoord.x, caustic_pixels.y - gl_FragCoord.y) / caustic_scale - caustic_origin"
        conventions.entry = (entry.rawValue, "vec2 position = \(position); \(TokenEditor.outputName) = \(entry.call);")
        return conventions
    }
}
