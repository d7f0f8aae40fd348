import Caustic
import CausticCPU
import CausticPainting
import Testing

@Suite struct ReuseTests {
    /// The CPU back end, with a count of what it is asked to do.
    final class Counting: Backend {
        let cpu = CPUBackend()
        let counts = Locked((uploads: 0, draws: 0))
        let (name, maximumSide, room) = ("counting", 4096, 100 << 20)

        func upload(_ data: consuming TextureData, deadline: Deadline) -> CPUBackend.Texture {
            counts.withLock { $0.uploads += 1 }
            return cpu.upload(data, deadline: deadline)
        }
        func draw(_ pass: Pass<CPUBackend.Texture>, deadline: Deadline) throws -> CPUBackend.Texture {
            counts.withLock { $0.draws += 1 }
            return try cpu.draw(pass, deadline: deadline)
        }
        func join(levels: [CPUBackend.Texture], edge: EdgeMode, deadline: Deadline) throws -> CPUBackend.Texture {
            try cpu.join(levels: levels, edge: edge, deadline: deadline)
        }
        func download(_ textures: consuming [CPUBackend.Texture], deadline: Deadline) throws -> [TextureData] {
            try cpu.download(textures, deadline: deadline)
        }
    }

    /// One upload is the picture, and the other the clear texture that every chain has.
    @Test(arguments: [(["vignette"], 1), (["vignette", "water"], 11), (["water", "vignette"], 20)])
    func whatDoesNotChangeIsDoneOnce(effects: [String], draws: Int) throws {
        let (backend, picture) = (Counting(), try Bitmap.gradient())
        let chain = backend.chain(
            try effects.map { try EffectLoader().configuredEffect(for: Shader(named: $0)) }, limit: .standard)
        let playback = chain.playback(deadline: .never)
        let frames = try (0..<10).map { try playback.begin(.picture(picture), at: Moment(time: Double($0))).bitmap() }
        #expect(backend.counts.withLock { $0 == (2, draws) })
        #expect(try frames[9].bytes == chain.apply(to: .picture(picture), at: Moment(time: 9), deadline: .never).bytes)
    }

    @Test func aLayerThatHasNotChangedIsNotShadedAgain() throws {
        func draws(by time: Double, of layer: some View) throws -> Int {
            let (backend, graph) = (Counting(), ViewGraph())
            let rasterizer = Rasterizer(Rasterizer.Settings(backends: BackendPolicy(only: backend)))
            rasterizer.settings.keepsLayers = true
            let view = switching { isLater in
                layer
                Circle().frame(width: 10).offset(x: isLater ? 80 : 0)
            }
            graph.show(view, proposal: .unspecified, environment: EnvironmentValues())
            for time in stride(from: 1, through: time, by: 0.125) {
                let picture = try graph.picture(at: Moment(time: time))
                rasterizer.settings.moment = Moment(time: time)
                _ = try rasterizer.bitmap(of: picture.list, size: picture.frame.size)
            }
            return backend.counts.withLock { $0.draws }
        }
        #expect(try draws(by: 2, of: Text("Hi").layerEffect(Shader(named: "vignette"), maxSampleOffset: .zero)) == 1)
        #expect(try draws(by: 2, of: Text("Hi").waterEffect()) == 9)
    }

    @Test func aViewThatReadsNoClockIsDrawnOnce() throws {
        func isReused(_ view: some View) throws -> Bool {
            let playback = ViewPlayback(ImageRenderer(content: view.frame(width: 8, height: 8)))
            let frames = try [0.0, 1].map { try playback.bitmap(at: Moment(time: $0)) }
            return frames[0].isIdentical(to: frames[1])
        }
        #expect(try isReused(Circle().blur(radius: 1)) && !isReused(Circle().waterEffect()))
    }

    @Test func aPictureFitsOnlyWhereItsTexturesDo() throws {
        let chain = Counting().chain(
            [try EffectLoader().configuredEffect(for: Shader(named: "water"))], limit: .standard)
        #expect(chain.fits(PixelSize(width: 2048, height: 2048)) && !chain.fits(PixelSize(width: 4096, height: 2048)))
    }
}
