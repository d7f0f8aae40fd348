import Caustic

/// A shader and a picture, of which two back ends should make the same.
package struct DeviceTestCase {
    package let name: String
    let shader: Shader
    let picture: Bitmap
    /// Whether the picture goes to the device and comes back as Y′CbCr.
    var isVideo = false
    /// As a share of white. Devices filter with weights of 8 bits.
    var tolerance = 2.0 / 255
    /// Where a shader compares nearly equal numbers, a few pixels may fall either way.
    var shareOfOutliers = 0.005

    package static func all() throws -> [DeviceTestCase] { try builtInEffects() + textures() + video() + language() }

    private static func builtInEffects() throws -> [DeviceTestCase] {
        let picture = try card(width: 960, height: 540)
        let second = try card(width: 400, height: 300).upsideDown()
        let table = try Bitmap(
            size: PixelSize(width: 2, height: 1), alpha: .opaque,
            pixels: [SIMD4<UInt8>(255, 200, 0, 255), SIMD4<UInt8>(0, 40, 255, 255)])
        return try EffectLoader.builtInNames.map { name in
            var shader = Shader(named: name)
            shader.arguments = try EffectLoader().effect(for: shader).parameters.filter(\.isRequired).map {
                ($0.name, .picture($0.kind == .lut ? table : second))
            }
            return DeviceTestCase(name: name, shader: shader, picture: picture)
        }
    }

    private static func textures() throws -> [DeviceTestCase] {
        let picture = try card(width: 101, height: 53)
        func sampling(_ name: String, _ expression: String, of picture: Bitmap) -> DeviceTestCase {
            let shader = Shader(source: "void main() { vec2 uv = v_tex_coord; gl_FragColor = \(expression); }")
            return DeviceTestCase(name: name, shader: shader, picture: picture)
        }
        let edges = EdgeMode.allCases.flatMap { edge in
            SampleFilter.allCases.map { filter in
                var shader = Shader(
                    source: "void main() { gl_FragColor = texture(u_texture, 2.7 * v_tex_coord - 0.83); }")
                shader.edge = edge
                shader.filter = filter
                return DeviceTestCase(name: "edge \(edge), \(filter)", shader: shader, picture: picture)
            }
        }
        // The device imports its memory, if it can, and may draw it in several submissions.
        let large = try picture.resized(to: PixelSize(width: 3001, height: 1999), fit: .fill)
        var copy = sampling("a large picture", "texelFetch(u_texture, ivec2(gl_FragCoord.xy), 0)", of: large)
        copy.tolerance = 0
        copy.shareOfOutliers = 0
        return edges + [
            copy, sampling("mipmaps", "textureLod(u_texture, uv, floor(uv.x * 4.0))", of: picture),
            sampling("a level out of range", "textureLod(u_texture, uv, 99.0)", of: picture),
        ]
    }

    private static func video() throws -> [DeviceTestCase] {
        let picture = try card(width: 101, height: 53).over(.white).converted(to: .eight)
        return try [PixelSize(width: 333, height: 187), PixelSize(width: 3840, height: 2160)].map { size in
            // A step of chroma is two steps of blue.
            DeviceTestCase(
                name: "video at \(size)", shader: Shader(named: "vignette"),
                picture: try picture.resized(to: size, fit: .fill), isVideo: true, tolerance: 4.0 / 255,
                shareOfOutliers: 0)
        }
    }

    /// These agree exactly.
    private static func language() throws -> [DeviceTestCase] {
        let picture = try Bitmap(clear: PixelSize(width: 67, height: 37), depth: .sixteen)
        return CornerCase.all.map {
            DeviceTestCase(
                name: $0.name, shader: Shader(source: $0.source), picture: picture, tolerance: 0, shareOfOutliers: 0)
        }
    }

    /// Gradients and checks with a bright band, on a clear ground.
    private static func card(width: Int, height: Int) throws -> Bitmap {
        let check = width / 13
        var pixels = [SIMD4<UInt8>](repeating: .zero, count: width * height)
        for y in height / 8..<height * 7 / 8 {
            for x in width / 7..<width {
                let green: UInt8 = y < height / 3 ? 230 : (x / check + y / check).isMultiple(of: 2) ? 50 : 140
                pixels[y * width + x] = SIMD4(UInt8(255 * x / width), green, UInt8(255 * y / height), 255)
            }
        }
        return try Bitmap(size: PixelSize(width: width, height: height), alpha: .straight, pixels: pixels)
    }
}
