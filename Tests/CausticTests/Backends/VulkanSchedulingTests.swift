import Caustic
import CausticVulkan
import Testing

/// What the Vulkan back end asks of a device, and when.
struct VulkanSchedulingTests {
    private static let size = PixelSize(width: 352, height: 200)

    private func playback(of names: [String], on backend: VulkanBackend) throws -> any EffectPlaying {
        let effects = try names.map { try EffectLoader().configuredEffect(for: Shader(named: $0)) }
        return backend.chain(effects, limit: .standard).playback(deadline: .never)
    }

    /// With no clock, a busy machine cannot make a frame look slow, and have it cut up.
    private func untimedDevice(_ kind: TestDevice, log: CallLog) throws -> VulkanBackend {
        try TestDevice.open(as: kind, interceptor: log.interceptor) { $0.hasClock = false }
    }

    /// Those of ten frames, after a few to warm up.
    private func steadyCalls(of log: CallLog, _ frame: (_ time: Double) throws -> Void) throws -> [DeviceCall] {
        defer { TestDevice.expectNoComplaints() }
        for number in 0..<3 { try frame(Double(number) / 30) }
        return try log.calls {
            for number in 3..<13 { try frame(Double(number) / 30) }
        }
    }

    @Test(arguments: TestDevice.allCases)
    func aSteadyFrameTakesOneWaitAndNoAllocation(kind: TestDevice) throws {
        let log = CallLog()
        let playback = try playback(
            of: ["water", "blur", "vignette"], on: untimedDevice(kind, log: log))
        let pictures = try (0..<2).map { _ in try Bitmap(clear: PixelSize(width: 64, height: 40)) }
        var turn = 0
        let calls = try steadyCalls(of: log) { time in
            turn += 1
            _ = try playback.begin(.picture(pictures[turn % 2]), at: Moment(time: time)).bitmap()
        }
        #expect(calls.count(of: .wait) == 10)
        #expect(calls.count(of: .submit) == (kind == .discrete ? 20 : 10))
        #expect(calls.count(of: .allocate) + calls.count(of: .create) == 0)
    }

    @Test(arguments: [TestDevice.integrated, .discrete])
    func soDoesAFrameOfVideo(kind: TestDevice) throws {
        let log = CallLog()
        let playback = try playback(of: ["water"], on: untimedDevice(kind, log: log))
        let calls = try steadyCalls(of: log) { time in
            let planes = try YCbCrPlanes(Bitmap(clear: PixelSize(width: 64, height: 40)))
            #expect(try playback.begin(.planes(planes), at: Moment(time: time)).videoFrame().standardPlanes != nil)
        }
        #expect(calls.count(of: .wait) == 10)
        #expect(calls.count(of: .allocate) + calls.count(of: .create) == 0)
    }

    @Test func aPictureIsImportedOnce() throws {
        let log = CallLog()
        let backend = try untimedDevice(.software, log: log)
        let picture = TextureData(try Bitmap(clear: Self.size))
        let calls = try steadyCalls(of: log) { _ in
            _ = try backend.upload(picture, deadline: .never)
            // Another test may take the block of a large result, so this one is small.
            _ = try backend.render([Shader(named: "invert")], on: .clear(PixelSize(width: 4, height: 4)))
        }
        #expect(calls.count(of: .allocate) == 0)
    }

    @Test(arguments: TestDevice.allCases)
    func nothingIsAwaitedUntilAResultIsRead(kind: TestDevice) throws {
        let log = CallLog()
        let playback = try playback(of: ["vignette"], on: untimedDevice(kind, log: log))
        let calls = try log.calls { _ = try playback.begin(.picture(.gradient()), at: Moment(time: 0)) }
        #expect(calls.count(of: .wait) == 0)
    }

    @Test(arguments: TestDevice.allCases)
    func framesOnSeveralThreadsKeepApart(kind: TestDevice) throws {
        let backend = try TestDevice.open(as: kind)
        let effects = try ["invert", "invert"].map { try EffectLoader().configuredEffect(for: Shader(named: $0)) }
        let chain = backend.chain(effects, limit: .standard)
        let threads = (0..<4).map { thread in
            Future {
                try (0..<6).allSatisfy { frame in
                    let colour = SIMD4<UInt8>(UInt8(60 * thread), UInt8(40 * frame), 7, 255)
                    let picture = try Bitmap(
                        size: Self.size, alpha: .opaque, pixels: Array(repeating: colour, count: Self.size.area))
                    return try chain.apply(to: .picture(picture), at: Moment(time: 0), deadline: .never).bytes
                        == picture.bytes
                }
            }
        }
        #expect(try threads.allSatisfy { try $0.value() })
        TestDevice.expectNoComplaints()
    }

    @Test(arguments: TestDevice.allCases)
    func aCroppedPictureKeepsItsRows(kind: TestDevice) throws {
        let whole = try TestBackend.cpu.render([Shader(named: "noise")], on: .clear(PixelSize(width: 500, height: 300)))
        let part = whole.cropped(to: PixelRect(x: 33, y: 17, size: Self.size))
        let backend = try TestDevice.open(as: kind)
        let copy = try backend.download(backend.upload(TextureData(part), deadline: .never), deadline: .never)
        #expect(copy.bitmap.bytes == part.bytes)
        TestDevice.expectNoComplaints()
    }

    @Test func aSlowPassIsCutIntoSubmissions() throws {
        let log = CallLog()
        let backend = try TestDevice.open(as: .software, interceptor: log.interceptor)
        let slow = Shader(
            source: """
                void main() { float x = v_tex_coord.x;
                    for (int i = 0; i < 300 + int(u_time); i++) x = sin(x + float(i));
                    gl_FragColor = vec4(x); }
                """)
        let calls = try log.calls { _ = try backend.render([slow], on: .clear(PixelSize(width: 1024, height: 512))) }
        // Until a loop has been timed, a submission has at most 2¹⁷ pixels.
        #expect(calls.count(of: .submit) >= 4)
    }

    @Test func aPassThatProvesFastTakesFewerSubmissions() throws {
        let log = CallLog()
        let backend = try TestDevice.open(as: .software, interceptor: log.interceptor)
        let fast = Shader(source: "void main() { for (int i = 0; i < int(u_time); i++) gl_FragColor += 0.1; }")
        let chain = backend.chain([try EffectLoader().configuredEffect(for: fast)], limit: .standard)
        let counts = try (0..<30).map { _ in
            try log.calls {
                _ = try chain.apply(
                    to: .clear(PixelSize(width: 1024, height: 256)), at: Moment(time: 0), deadline: .never)
            }
            .count(of: .submit)
        }
        #expect(counts[0] >= 2 && counts.min() ?? 0 < counts[0])
    }

    @Test func idleImagesKeepWithinTheBudget() throws {
        let budget = 32 << 20
        let backend = try TestDevice.open(as: .discrete, change: { $0.memoryBudget = budget })
        for side in stride(from: 300, to: 700, by: 20) {
            _ = try backend.render([Shader(named: "invert")], on: .clear(PixelSize(width: side, height: side)))
        }
        #expect(backend.room == budget / 4)
        #expect((1...budget / 2).contains(backend.imageMemory))
    }

    @Test func manyImagesShareOneAllocation() throws {
        let log = CallLog()
        let backend = try TestDevice.open(as: .integrated, interceptor: log.interceptor)
        let calls = try log.calls {
            let textures = try (1...40).map { width in
                try backend.upload(TextureData(Bitmap(clear: PixelSize(width: width, height: 1))), deadline: .never)
            }
            #expect(try backend.download(textures, deadline: .never).map(\.plane.width) == Array(1...40))
        }
        // Images, staging, and the parameters of a batch or two.
        #expect(calls.count(of: .allocate) <= 4)
    }

    @Test(arguments: 0..<20 as Range<UInt64>)
    func partsOfABlockNeverOverlap(seed: UInt64) {
        var generator = SeededGenerator(seed: seed)
        var free = FreeRanges(size: 1000)
        var taken: [Range<Int>] = []
        for _ in 0..<200 {
            let alignment = 1 << Int.random(in: 0...5, using: &generator)
            if !taken.isEmpty, Bool.random(using: &generator) {
                free.give(taken.remove(at: Int.random(in: taken.indices, using: &generator)))
            } else if let part = free.take(Int.random(in: 1...200, using: &generator), alignment: alignment) {
                #expect(part.lowerBound.isMultiple(of: alignment) && part.upperBound <= 1000)
                #expect(!taken.contains { $0.overlaps(part) })
                taken.append(part)
            }
        }
        for part in taken { free.give(part) }
        #expect(free.isAllFree)
    }
}
