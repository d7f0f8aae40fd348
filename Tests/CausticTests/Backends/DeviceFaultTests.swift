import Caustic
import CausticJob
import CausticVulkan
import Testing

/// A device that fails, lacks a feature or meets an endless loop.
struct DeviceFaultTests {
    private static let size = PixelSize(width: 24, height: 10)
    /// Each frame adds a step to the last one's colour.
    private static let counting = Shader(
        source: """
            /*{ "ISFVSN": "2", "PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": true}, {}] }*/
            void main() { gl_FragColor = vec4(IMG_THIS_PIXEL(sum).rgb + (PASSINDEX == 0 ? 10.0 / 255.0 : 0.0), 1.0); }
            """)

    /// Automatic. The first device that it opens fails as the log says, and later ones are sound.
    private struct Machine {
        let warnings = Warnings()
        let openings = Locked(0)
        var policy: BackendPolicy

        init(_ log: CallLog = CallLog(), change: @escaping @Sendable (inout DeviceTraits) -> Void = { _ in }) {
            policy = BackendPolicy(isAutomatic: true) { [openings] _ in
                let isFirst = openings.withLock { exchange(&$0, with: $0 + 1) } == 0
                let gpu = try? TestDevice.open(
                    as: .discrete, interceptor: isFirst ? log.interceptor : nil, change: change)
                return gpu.map { [$0, Backends.cpu] } ?? [Backends.cpu]
            }
            policy.warn = warnings.handler
        }

        /// Its device is lost at one of its waits.
        init(lostAtWait number: Int) {
            let waits = Locked(0)
            self.init(
                CallLog { _, call in
                    call == .wait && waits.withLock { exchange(&$0, with: $0 + 1) } == number ? .deviceLost : nil
                })
        }

        var warned: [String] { warnings.messages }

        func renderer(_ shaders: [Shader]) throws -> EffectRenderer {
            try EffectRenderer(shaders, backends: policy, loader: EffectLoader(), limit: .standard)
        }
    }

    @Test(arguments: DeviceCall.Failure.allCases)
    func aFailureAtAnyCallLosesNoPicture(failure: DeviceCall.Failure) throws {
        let picture = try Bitmap.gradient()
        let shaders = [Shader(named: "invert")]
        let expected = try TestBackend.cpu.render(shaders, on: .picture(picture))
        let sound = CallLog()
        let calls = try sound.calls { _ = try Machine(sound).renderer(shaders).bitmap(of: picture) }
        #expect(Set(calls) == [.create, .allocate, .submit, .wait, .other])

        var fallbacks = 0
        for position in calls.indices {
            let machine = Machine(CallLog { number, _ in number == position ? failure : nil })
            #expect(try machine.renderer(shaders).bitmap(of: picture).distance(to: expected) <= 1, "call \(position)")
            fallbacks += machine.warned.count
        }
        // The rest fail while the device is opened, or succeed once idle memory has been given back.
        #expect(fallbacks > calls.count / 2)
        TestDevice.expectNoComplaints()
    }

    @Test func aKeptRendererOpensTheDeviceAgain() throws {
        let machine = Machine(lostAtWait: 1)
        let renderer = try machine.renderer([Shader(named: "invert")])
        let pictures = try (0..<4).map { _ in try renderer.bitmap(of: .gradient()) }
        #expect(pictures.allSatisfy { $0.distance(to: pictures[0]) <= 1 })
        #expect(machine.openings.withLock { $0 } == 2)
        #expect(machine.warned.count == 1 && machine.warned[0].contains("the device was lost"))
    }

    @Test func aDeviceThatWasAskedForIsNotReplaced() throws {
        let log = CallLog { _, call in call == .submit ? .deviceLost : nil }
        let policy = BackendPolicy(only: try TestDevice.open(as: .discrete, interceptor: log.interceptor))
        let renderer = try EffectRenderer(
            [Shader(named: "invert")], backends: policy, loader: EffectLoader(), limit: .standard)
        #expect(try failure { try renderer.bitmap(of: .gradient()) }.description.contains("the device was lost"))
    }

    @Test(arguments: [false, true])
    func anAnimationThatFeedsBackRunsAgain(isPipe: Bool) throws {
        let machine = Machine(lostAtWait: 9)
        let folder = try TemporaryFolder()
        let path = folder["frames.rgba"]
        // Through its descriptor, a file is written as a pipe is.
        let open = try Descriptor(path: path, flags: O_WRONLY | O_CREAT)
        var job = Job()
        job.effects = [Self.counting]
        job.framing.size = RequestedSize(width: Self.size.width, height: Self.size.height)
        job.duration = 0.5
        var settings = JobSettings()
        settings.backends = machine.policy
        settings.warn = machine.policy.warn
        let transfer = Transfer(input: nil, output: .file(isPipe ? "/dev/fd/\(open.number)" : path), format: .rgba)
        try JobRunner(job, for: [transfer], settings: settings).run(transfer)

        let bytes = try Data(contentsOf: URL(filePath: path))
        let reds = stride(from: 0, to: bytes.count, by: 4 * Self.size.area).map { Int(bytes[$0]) }
        #expect(reds == (1...15).map { 10 * $0 })
        #expect(machine.warned.count == 1)
    }

    private func countingView(on machine: Machine) -> ImageRenderer<some View> {
        let renderer = ImageRenderer(
            content: Color.white.frame(width: 8, height: 8).layerEffect(Self.counting, maxSampleOffset: .zero))
        renderer.prepare(
            resources: Resources(folder: ""), backends: machine.policy, limit: .standard, deadline: .never,
            keepsLayers: true, warn: { _ in })
        return renderer
    }

    @Test func aViewThatFeedsBackCatchesUpOnTheProcessor() throws {
        let machine = Machine(lostAtWait: 3)
        let renderer = countingView(on: machine)
        let reds = try (0..<7).map { Int((try renderer.bitmap(at: Double($0) / 30)[4, 4].x * 255).rounded()) }
        #expect(reds == (1...7).map { 10 * $0 })
        #expect(machine.warned.count == 1)
    }

    @Test func soDoesOneWhoseDeviceAnotherJobHasLost() throws {
        let machine = Machine(lostAtWait: 3)
        let renderer = countingView(on: machine)
        let playback = ViewPlayback(renderer)
        let reds = try (0..<6).map { frame in
            if frame == 3 { _ = try machine.renderer([Shader(named: "invert")]).bitmap(width: 4, height: 4) }
            return Int((try playback.bitmap(at: Moment(time: Double(frame) / 30))[4, 4].x * 255).rounded())
        }
        #expect(reds == (1...6).map { 10 * $0 })
        #expect(machine.openings.withLock { $0 } == 2)
    }

    @Test func aChainThatTheDeviceCannotDrawIsLeftToTheProcessor() throws {
        let machine = Machine { $0.formats[.unorm16] = [] }
        let twice = try machine.renderer([Shader(named: "invert"), Shader(named: "invert")])
        #expect(try twice.bitmap(of: .gradient()).distance(to: .gradient()) <= 1)
        #expect(machine.warned == [])
    }

    @Test(arguments: [TestBackend.vulkan, .vulkanDiscrete])
    func codeThatIsSkippedIsNotCounted(backend: TestBackend) throws {
        let body = """
            float sum = 0.0;
            for (int i = 0; i < 2000 + p.x; i++)
                for (int j = 0; j < 2000; j++) { if (j > p.y) break; sum += abs(sin(float(i * j))); }
            gl_FragColor = vec4(sum >= 0.0);
            """
        #expect(try backend.shade(body, width: 4, height: 2).isFlat([1, 1, 1, 1]))
    }

    @Test func aDeviceNeedsOnlyTheFormatsThatTheJobUses() throws {
        let machine = Machine { $0.formats[.float32]?.remove(.filtering) }
        _ = try machine.renderer([Shader(named: "blur")]).bitmap(of: .gradient())
        #expect(machine.warned == [])
        #expect(try machine.renderer([Self.counting]).bitmap(width: 4, height: 4)[0, 0].x == 10 / 255)
        #expect(machine.warned.count == 1 && machine.warned[0].contains("cannot filter textures of 32-bit floats"))
    }

    @Test func aSmallJobDoesNotStartTheGPU() throws {
        var machine = Machine()
        machine.policy = machine.policy.forOnePicture()
        _ = try machine.renderer([Shader(named: "water")]).bitmap(width: 1200, height: 630)
        #expect(machine.openings.withLock { $0 } == 0)
        machine.policy = machine.policy.repeated(1e9)
        _ = try machine.renderer([Shader(named: "water")]).bitmap(width: 64, height: 64)
        #expect(machine.openings.withLock { $0 } == 1)
    }

    @Test func workersAreDealtToEveryGPUUntilItsMemoryIsTaken() {
        let places = GPUPlaces(memorySizes: [3 << 30, 512 << 20, 2 << 30])
        #expect((0..<8).map(places.gpu) == [0, 1, 2, 0, 2, 0, nil, nil])
    }

    @Test(
        arguments: [TestBackend.vulkan, .vulkanDiscrete],
        [
            "while (x < 2.0) x = fract(x * 1.1);", "if (p == ivec2(5, 3)) for (;;) x += 1.0;",
            "do { x = fract(x + 0.1); } while (x < 2.0); if (x < 2.0) discard;",
        ])
    func anEndlessLoopEndsAsOnTheProcessor(backend: TestBackend, loop: String) throws {
        let body = "float x = float(p.x) / 64.0; \(loop) gl_FragColor = vec4(x);"
        let error = try failure { try backend.shade(body, width: 8, height: 8) }
        #expect(error.kind == .limit)
        #expect(error.description.hasPrefix("shader: a loop does not end, or is too long: one pixel is past the limit"))
        #expect(try backend.shade("gl_FragColor = vec4(1);").isFlat([1, 1, 1, 1]))
    }

    /// In the last, no pixel has as many iterations as its group of pixels has together.
    @Test(arguments: [TestBackend.vulkan, .vulkanDiscrete], [(60_000, 1), (70_000, 1), (40_000, 2)])
    func aLongLoopIsRightOrAnError(backend: TestBackend, loops: (iterations: Int, count: Int)) throws {
        let body = """
            int sum = 0;
            for (int loop = 0; loop < \(loops.count); loop++)
                for (int i = 0; i < (p.x % \(loops.count) == loop ? \(loops.iterations) : 0); i++) sum += i & 1;
            gl_FragColor = vec4(sum == \(loops.iterations / 2));
            """
        do {
            #expect(try backend.shade(body, width: 8, height: 2).isFlat([1, 1, 1, 1]))
        } catch let error as CausticError where loops.iterations * loops.count > 65_535 {
            #expect(error.description.contains("65535 iterations on llvmpipe"))
        }
    }
}
