import Caustic
import CausticShaders
import Testing

@testable import CausticEffects

struct TextureFormatTests {
    private static let size = PixelSize(width: 45, height: 7)

    /// Draws `colour`, an expression of the position `p` in 0...1 and the sampler `source`.
    private func draw<Device: Backend>(
        _ colour: String, from input: TextureData, edge: EdgeMode = .clamp, as format: TextureFormat, on backend: Device
    ) throws -> Plane {
        let source = """
            #version 450
            layout(location = 0) out vec4 color;
            uniform sampler2D source;
            void main() { vec2 p = gl_FragCoord.xy / vec2(textureSize(source, 0)); color = \(colour); }
            """
        let program = try ShaderCompiler.uncached.program(from: source, named: "test")
        let texture = try backend.upload(input, deadline: .never)
        let pass = Pass(
            name: "test", program: program, uniforms: program.uniformBlock { _ in [] },
            inputs: [(texture, Sampling(edge: edge, filter: .linear))], size: input.plane.size, format: format)
        return try backend.download(backend.draw(pass, deadline: .never), deadline: .never).plane
    }

    private func plane<Value: Sample>(of _: Value.Type) throws -> (data: TextureData, samples: [Value]) {
        var generator = SeededGenerator(seed: 3)
        let samples = (0..<Self.size.area).map { _ in Value.random(in: .min ... .max, using: &generator) }
        let bytes = Value.bitWidth / 8
        let plane = try Plane(copying: samples, stride: Self.size.width * bytes, size: Self.size, bytesPerPixel: bytes)
        return (TextureData(plane, format: bytes == 1 ? .plane8 : .plane16), samples)
    }

    private func elements<Element: BitwiseCopyable>(of plane: Plane, as _: Element.Type) -> [Element] {
        (0..<plane.height).flatMap { plane.withRow($0, as: Element.self) { row in row.indices.map { row[$0] } } }
    }

    @Test(arguments: TestBackend.allCases)
    func aPlaneIsWrittenAndReadExactly(backend: TestBackend) throws {
        let (eight, sixteen) = try (plane(of: UInt8.self), plane(of: UInt16.self))
        let inverse = "1.0 - texture(source, p)"
        let drawn = try draw(inverse, from: eight.data, as: .plane8, on: backend.open())
        #expect(elements(of: drawn, as: UInt8.self) == eight.samples.map { .max - $0 })
        let deep = try draw(inverse, from: sixteen.data, as: .plane16, on: backend.open())
        #expect(
            zip(elements(of: deep, as: UInt16.self), sixteen.samples).allSatisfy { abs(Int($0) + Int($1) - 65535) <= 1 }
        )
    }

    @Test(arguments: TestBackend.allCases, [EdgeMode.clear, .wrap])
    func aPlaneIsReadAsRedAndBlended(backend: TestBackend, edge: EdgeMode) throws {
        let (data, samples) = try plane(of: UInt8.self)
        let width = Self.size.width
        let halfwayToTheRight = "texture(source, p + vec2(0.5 / \(width).0, 0))"
        let drawn = try draw(halfwayToTheRight, from: data, edge: edge, as: .float32, on: backend.open())
        for (index, colour) in elements(of: drawn, as: SIMD4<Float>.self).enumerated() {
            let beyond = edge == .wrap ? samples[index - index % width] : 0
            let right = index % width == width - 1 ? beyond : samples[index + 1]
            #expect(abs(colour.x * 255 - (Float(samples[index]) + Float(right)) / 2) <= 1)
            #expect(colour.y == 0 && colour.z == 0 && abs(colour.w - 1) < 1e-6)
        }
    }

    @Test(arguments: TestBackend.allCases)
    func halfFloatsKeepValuesOutsideTheUnitRange(backend: TestBackend) throws {
        let (data, samples) = try plane(of: UInt8.self)
        let halves = try draw(
            "texelFetch(source, ivec2(gl_FragCoord.xy), 0).r * vec4(-2, 900, 1, 0.01)", from: data, as: .float16,
            on: backend.open())
        let floats = try draw(
            "texture(source, p)", from: TextureData(halves, format: .float16), as: .float32, on: backend.open())
        for (sample, colour) in zip(samples, elements(of: floats, as: SIMD4<Float>.self)) {
            let largest = SIMD4<Float>(-2, 900, 1, 0.01)
            let expected = largest * Float(sample) / 255
            // A device's filter may take in a trace of the neighbour.
            let allowed = expected / 1000 + largest / 100_000
            #expect((0..<4).allSatisfy { abs(colour[$0] - expected[$0]) <= abs(allowed[$0]) + 0x1p-14 })
        }
    }
}
