import Caustic
import CausticVulkan
import Testing

/// What a GPU does itself, so that pictures cross the bus less.
struct DeviceResidenceTests {
    private static let copy = Shader(
        source: "void main() { gl_FragColor = texelFetch(u_texture, ivec2(gl_FragCoord.xy), 0); }")
    private static let formats = [
        YCbCrFormat.standard, YCbCrFormat(matrix: .bt601, isFullRange: true, siting: .center),
        YCbCrFormat(matrix: .bt2020, isFullRange: false, bits: 10, siting: .topLeft),
        YCbCrFormat(matrix: .bt709, isFullRange: false, bits: 12, subsampling: .across),
        YCbCrFormat(matrix: .bt709, isFullRange: true, subsampling: .none),
    ]
    private static let sizes = [(1, 1), (37, 21), (64, 18)].map(PixelSize.init)

    private func shade(_ backdrop: Backdrop, with shader: Shader = copy, on backend: any Backend) throws
        -> any ShadedPicture
    {
        try backend.chain([EffectLoader().configuredEffect(for: shader)], limit: .standard).playback(deadline: .never)
            .begin(backdrop, at: Moment(time: 0))
    }

    private func noise(_ format: YCbCrFormat, size: PixelSize) throws -> YCbCrPlanes {
        var generator = SeededGenerator(seed: 5)
        let planes = try format.planeSizes(for: size).map { size in
            let samples = (0..<size.area).map { _ in UInt16.random(in: 0..<1 << format.bits, using: &generator) }
            let deep = try Plane(copying: samples, stride: 2 * size.width, size: size, bytesPerPixel: 2)
            return try format.bits > 8 ? deep : deep.map { (sample: UInt16) in UInt8(sample) }
        }
        return YCbCrPlanes(planes, format: format)
    }

    private func samples(of picture: YCbCrPlanes) -> [Int] {
        var bytes: [UInt8] = []
        for plane in picture.planes { plane.withPackedBytes { bytes += $0 } }
        return bytes.map(Int.init)
    }

    @Test(arguments: formats, sizes)
    func planesBecomeWhatTheProcessorMakesOfThem(format: YCbCrFormat, size: PixelSize) throws {
        let picture = try noise(format, size: size)
        let drawn = try shade(.planes(picture), on: TestBackend.vulkanDiscrete.open()).bitmap()
        #expect(drawn.fileDepth == picture.bitmapFormat.depth)
        #expect(try drawn.distance(to: Frame(picture).bitmap()) <= (format.bits > 8 ? 0.02 : 1.001))
        TestDevice.expectNoComplaints()
    }

    @Test(arguments: sizes)
    func aResultComesDownAsThePlanesThatTheProcessorMakes(size: PixelSize) throws {
        let picture = try Frame(noise(.standard, size: size)).bitmap()
        let frame = try shade(.picture(picture), on: TestBackend.vulkanDiscrete.open()).videoFrame()
        let differences = try zip(samples(of: #require(frame.standardPlanes)), samples(of: YCbCrPlanes(picture))).map(-)
        #expect(differences.allSatisfy { abs($0) <= 1 })
        #expect(differences.count { $0 != 0 } <= differences.count / 10)
        TestDevice.expectNoComplaints()
    }

    @Test(arguments: [(0, 0), (36, 20), (8, 15)])
    func oneTranslucentPixelKeepsItsAlpha(x: Int, y: Int) throws {
        let shader = Shader(
            source: "void main() { gl_FragColor = vec4(ivec2(gl_FragCoord.xy) == ivec2(\(x), \(y)) ? 0.996 : 1.0); }")
        let frame = try shade(.clear(Self.sizes[1]), with: shader, on: TestBackend.vulkanDiscrete.open()).videoFrame()
        #expect(try frame.bitmap()[x, 20 - y].w == 254 / 255)
    }

    @Test(arguments: [Bitmap.Depth.eight, .sixteen], [0.0, 1])
    func aLargeResultSaysWhetherItIsOpaque(depth: Bitmap.Depth, missingSteps: Double) throws {
        let alpha = 1 - missingSteps / Double(1 << depth.rawValue - 1)
        let shader = Shader(
            source: "void main() { gl_FragColor = vec4(ivec2(gl_FragCoord.xy) == ivec2(300, 250) ? \(alpha) : 1.0); }")
        let backdrop = try Bitmap(clear: PixelSize(width: 301, height: 251), depth: depth)
        let result = try shade(.picture(backdrop), with: shader, on: TestBackend.vulkanDiscrete.open()).bitmap()
        #expect((result.alpha == .opaque) == (missingSteps == 0))
    }

    private func render(_ view: some View, on backend: any Backend) throws -> Bitmap {
        let renderer = ImageRenderer(content: view)
        renderer.scale = 2
        renderer.prepare(
            resources: Resources(folder: ""), backends: BackendPolicy(only: backend), limit: .standard,
            deadline: .never, keepsLayers: false, warn: { _ in })
        return try renderer.bitmap(at: 0.4)
    }

    @Test func nestedFiltersAreFetchedOnce() throws {
        let view = Circle().fill(.orange).frame(width: 30, height: 21).overlay(Text("Aa")).blur(radius: 2)
            .hueRotation(.degrees(70)).offset(x: 3, y: -2).waterEffect().blur(radius: 1).saturation(0.5).padding(9)
        func draw(isHardware: Bool) throws -> (picture: Bitmap, waits: Int) {
            let log = CallLog()
            let backend = try TestDevice.open(as: .discrete, interceptor: log.interceptor) {
                $0.isHardware = isHardware
            }
            var picture: Bitmap?
            let calls = try log.calls { picture = try render(view, on: backend) }
            return (try #require(picture), calls.count(of: .wait))
        }
        let nested = try draw(isHardware: true)
        let oneByOne = try draw(isHardware: false)
        #expect(nested.waits == 1 && oneByOne.waits == 5)
        #expect(nested.picture.bytes == oneByOne.picture.bytes)
        TestDevice.expectNoComplaints()
    }

    @Test func whatLiesBetweenTwoFiltersIsStillPainted() throws {
        let blurred = Circle().fill(.blue).frame(width: 20, height: 20).blur(radius: 2)
        let view = HStack {
            blurred.opacity(0.5).grayscale(0.5)
            blurred.overlay(Text("x")).grayscale(0.5)
            blurred.offset(x: 0.25).rotationEffect(.degrees(20)).waterEffect()
            blurred.clipShape(Rectangle()).shadow(radius: 2).grayscale(0.5)
        }
        let pictures = try [TestBackend.vulkanDiscrete, .vulkan].map { try render(view, on: $0.open()) }
        #expect(pictures[0].distance(to: pictures[1]) <= 2)
    }
}
