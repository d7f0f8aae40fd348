import Caustic
import CausticScene

/// Draws a scene with one record of data, frame after frame, on a thread with the stack that a scene needs.
final class ScenePlayer {
    typealias Layer = (bitmap: Bitmap, includesBackdrop: Bool)

    private struct Request {
        let moment: Moment
        let picture: Deferred<Bitmap>?
    }

    private let requests = BoundedQueue<Request>(capacity: 1)
    private let results: BoundedQueue<Layer>

    /// The scene is centred on the canvas, in points. A side that is left out is the scene's own. Layers are worth
    /// keeping only if there are many frames.
    init(
        _ setup: SceneSetup, data: SceneData, canvas: ProposedViewSize, keepsLayers: Bool,
        backends: any BackendProviding, settings: JobSettings
    )
        throws
    {
        results = BoundedQueue(capacity: 1, deadline: settings.deadline)
        _ = try Future.started(stackSize: SceneLimits.stackSize) { [requests, results] in
            results.close(after: {
                try setup.withPlayback(
                    data: data, canvas: canvas, keepsLayers: keepsLayers, backends: backends, settings: settings
                ) {
                    playback in
                    while let request = try requests.receive() {
                        let layer = try request.picture.map { try playback.layer(at: request.moment, over: $0) }
                        try results.send(layer ?? (playback.bitmap(at: request.moment), false))
                    }
                }
            })
        }
    }

    deinit { try? finish() }

    func bitmap(at moment: Moment) throws -> Bitmap { try draw(Request(moment: moment, picture: nil)).bitmap }

    func layer(at moment: Moment, over picture: Deferred<Bitmap>) throws -> Layer {
        try draw(Request(moment: moment, picture: picture))
    }

    /// Waits until the scene has been put away.
    func finish() throws {
        requests.close()
        while try results.receive() != nil {}
    }

    private func draw(_ request: Request) throws -> Layer {
        try requests.send(request)
        guard let layer = try results.receive() else { throw CancellationError() }
        return layer
    }
}

extension SceneSetup {
    /// One picture, at the scene's own size.
    package func bitmap(data: SceneData, at time: Double = 0, settings: JobSettings = JobSettings()) throws -> Bitmap {
        let player = try ScenePlayer(
            self, data: data, canvas: .unspecified, keepsLayers: false, backends: settings.backends, settings: settings)
        let bitmap = try player.bitmap(at: Moment(time: time))
        try player.finish()
        return bitmap
    }

    /// For a scene that is a job's whole picture. A background that the job names is kept.
    func asScreen(on background: RGBA) -> SceneSetup {
        var screen = self
        screen.isScreen = background == .clear
        return screen
    }

    func withPlayback(
        data: SceneData, canvas: ProposedViewSize, keepsLayers: Bool, backends: any BackendProviding,
        settings: JobSettings,
        _ body: (ViewPlayback<AnyView>) throws -> Void
    ) throws {
        try scene.withRenderer { renderer in
            try scene.file.withView(named: view, data: data, deadline: settings.deadline, warn: settings.warn) { root in
                renderer.scale = scale
                renderer.seed = seed
                renderer.colorScheme = colorScheme
                renderer.taps = taps
                renderer.isScreen = isScreen && canvas.width != nil && canvas.height != nil
                renderer.prepare(
                    resources: resources, backends: backends, limit: settings.limit,
                    deadline: settings.deadline, keepsLayers: keepsLayers,
                    warn: settings.warn)
                renderer.proposedSize = canvas
                renderer.content = AnyView(VStack { root }.frame(width: canvas.width, height: canvas.height))
                defer {
                    renderer.content = AnyView(EmptyView())
                    renderer.forgetJob()
                }
                try body(ViewPlayback(renderer))
            }
        }
    }
}
