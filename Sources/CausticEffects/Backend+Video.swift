import CausticImage
import CausticSupport

// Y′CbCr crosses the bus in three eighths of RGBA's bytes, so a GPU does the conversions of `YCbCrPlanes` itself.
extension Backend {
    /// As opaque RGBA, with 16 bits if the samples have more than 8.
    func uploadSized(_ picture: YCbCrPlanes, deadline: Deadline) throws -> SizedTexture<Self> {
        guard isGPU else { return try uploadSized(picture.strips().whole(), deadline: deadline) }
        let isDeep = picture.format.bits > 8
        let planes = try picture.planes.map {
            try upload(TextureData($0, format: isDeep ? .plane16 : .plane8), deadline: deadline)
        }
        let white: Double = isDeep ? 65535 : 255
        let corner = picture.format.chromaPosition(of: [0, Double(picture.size.height)])
        let factors = picture.format.subsampling.factors
        let uniforms = [
            "weights": picture.format.rgbWeights.flatMap { [$0.x * white, $0.y * white, $0.z * white, $0.w] },
            "chromaScale": [1 / Double(factors.x), 1 / Double(factors.y)],
            "chromaOrigin": [corner.x, Double(picture.planes[1].height) - corner.y],
        ]
        let pass = try TexelPass.toRGB.pass(
            reading: ["luma": planes[0], "blue": planes[1], "red": planes[2]], uniforms: uniforms, size: picture.size,
            format: isDeep ? .unorm16 : .unorm8)
        return try drawSized(pass, deadline: deadline)
    }

    /// In the standard format. Nil unless the picture is opaque.
    func downloadPlanes(of picture: SizedTexture<Self>, deadline: Deadline) throws -> YCbCrPlanes? {
        func drawPlane(_ shader: TexelPass, weights: SIMD4<Double>, size: PixelSize) throws -> Texture {
            let pass = try shader.pass(
                reading: ["source": picture.texture], uniforms: ["weights": weights.indices.map { weights[$0] / 255 }],
                size: size, format: .plane8)
            return try draw(pass, deadline: deadline)
        }
        let format = YCbCrFormat.standard
        let sizes = format.planeSizes(for: picture.size)
        let weights = format.sampleWeights
        let textures = try [
            drawPlane(.toLuma, weights: weights[0], size: sizes[0]),
            drawPlane(.toChroma, weights: weights[1], size: sizes[1]),
            drawPlane(.toChroma, weights: weights[2], size: sizes[2]),
            drawOpacity(of: picture, leastAlpha: 254.5 / 255, deadline: deadline),
        ]
        var planes = try download(textures, deadline: deadline).map(\.plane)
        return planes.removeLast().isWhite ? YCbCrPlanes(planes, format: format) : nil
    }
}

extension TexelPass {
    fileprivate static let toRGB = TexelPass(
        "converting video to RGB",
        """
        uniform sampler2D luma, blue, red;
        uniform mat3x4 weights;
        uniform vec2 chromaScale, chromaOrigin;

        vec4 catmullRom(float t) {
            vec4 cubic = vec4(-0.5, 1.5, -1.5, 0.5), square = vec4(1.0, -2.5, 2.0, -0.5);
            return ((cubic * t + square) * t + vec4(-0.5, 0.0, 0.5, 0.0)) * t + vec4(0.0, 1.0, 0.0, 0.0);
        }
        // The four samples around a corner, weighted by their columns and rows.
        float quad(sampler2D plane, vec2 corner, vec2 across, vec2 up) {
            return dot(textureGather(plane, corner / vec2(textureSize(plane, 0))), across.xyyx * up.yyxx);
        }
        float chroma(sampler2D plane) {
            vec2 place = gl_FragCoord.xy * chromaScale + chromaOrigin - 0.5;
            vec2 corner = floor(place);
            vec4 across = catmullRom(place.x - corner.x), up = catmullRom(place.y - corner.y);
            return quad(plane, corner, across.xy, up.xy) + quad(plane, corner + vec2(2, 0), across.zw, up.xy)
                + quad(plane, corner + vec2(0, 2), across.xy, up.zw) + quad(plane, corner + 2.0, across.zw, up.zw);
        }
        void main() { color = vec4(vec4(texelFetch(luma, PIXEL, 0).r, chroma(blue), chroma(red), 1.0) * weights, 1.0); }
        """)

    fileprivate static let toLuma = TexelPass(
        "converting RGB to luma",
        """
        uniform sampler2D source;
        uniform vec4 weights;
        void main() { color = vec4(dot(weights, vec4(texelFetch(source, PIXEL, 0).rgb, 1.0))); }
        """)

    /// Rows pair up from the top, so with an odd height the bottom one has no partner.
    fileprivate static let toChroma = TexelPass(
        "converting RGB to chroma",
        """
        uniform sampler2D source;
        uniform vec4 weights;

        vec3 column(int offset) {
            ivec2 size = textureSize(source, 0);
            ivec2 upper = ivec2(clamp(2 * PIXEL.x + offset, 0, size.x - 1), 2 * PIXEL.y + 1 - (size.y & 1));
            return texelFetch(source, upper, 0).rgb + texelFetch(source, ivec2(upper.x, max(upper.y - 1, 0)), 0).rgb;
        }
        void main() { color = vec4(dot(weights, vec4((column(-1) + 2.0 * column(0) + column(1)) / 8.0, 1.0))); }
        """)
}
