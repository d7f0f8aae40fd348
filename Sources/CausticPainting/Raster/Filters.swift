import CausticDialects
import CausticDrawing
import CausticEffects
import CausticImage
import Foundation

/// The shaders behind the effects that SwiftUI has built in.
extension Shader {
    static func blur(radius: CGFloat, edge: EdgeMode) -> Shader {
        var shader = Shader(named: "blur", arguments: ["radius": Double(radius)])
        shader.edge = edge
        return shader
    }

    static func recolor(by matrix: ColorMatrix) -> Shader {
        func finite(_ number: Float) -> Float { number.isNaN ? 0 : number.clamped(to: -1e9...1e9) }
        let source = """
            vec4 colorEffect(vec2 position, vec4 color) {
                vec4 straight = vec4(color.rgb / max(color.a, 1e-6), color.a);
                vec4 result = clamp(factors * straight + constants, 0.0, 1.0);
                return vec4(result.rgb, 1.0) * result.a * (factors[3][3] == 0.0 ? color.a : sign(color.a));
            }
            """
        return Shader(
            source: source,
            arguments: ["factors": matrix.factors.map(finite), "constants": matrix.constants.map(finite)])
    }

    /// Reads a picture through a transform from the result's pixels to the picture's, with four samples a pixel.
    static func warp(_ picture: Bitmap, readingThrough transform: Homography) -> Shader {
        let source = """
            uniform sampler2D picture;
            vec4 read(vec2 position) {
                vec3 place = vec3(position, 1.0) * rows;
                vec2 uv = place.xy / place.z / vec2(textureSize(picture, 0));
                return place.z > 0.0 ? texture(picture, vec2(uv.x, 1.0 - uv.y)) : vec4(0.0);
            }
            vec4 layerEffect(vec2 position) {
                vec2 a = vec2(0.125, 0.375), b = vec2(0.375, -0.125);
                return (read(position + a) + read(position - a) + read(position + b) + read(position - b)) / 4.0;
            }
            """
        let rows = [transform.x, transform.y, transform.w].flatMap { [$0.x, $0.y, $0.z] }
        return Shader(source: source, arguments: ["picture": picture, "rows": rows])
    }
}
