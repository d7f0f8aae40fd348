import Caustic
import CausticScene

/// Draws one scene with any data, from any number of threads. Pictures and fonts stay loaded in between.
package final class SceneRenderer: Sendable {
    /// It passes from thread to thread, and serves one at a time.
    private struct Worker: @unchecked Sendable {
        let renderer = ImageRenderer(content: AnyView(EmptyView()))
    }

    private let setup: SceneSetup
    private let settings: JobSettings
    private let effects: EffectLoader
    private let idle = Locked<[Worker]>([])

    package init(_ setup: SceneSetup, settings: JobSettings) {
        (self.setup, self.settings) = (setup, settings)
        effects = EffectLoader(limit: settings.limit, warn: settings.warn)
    }

    /// Centred on a canvas, in points. A side that is left out is the scene's own.
    package func bitmap(with data: SceneData, canvas: RequestedSize?, at time: Double) throws -> Bitmap {
        try render(data, width: canvas?.width.map(Double.init), height: canvas?.height.map(Double.init)) {
            try $0.bitmap(at: time)
        }
    }

    package func bitmap(with data: SceneData, over picture: consuming Bitmap, at time: Double) throws -> Bitmap {
        let (size, handed) = (picture.size, Locked(Optional(consume picture)))
        return try render(data, width: Double(size.width) / setup.scale, height: Double(size.height) / setup.scale) {
            renderer in
            try handed.withLock { $0.take() }.map { try renderer.bitmap(at: time, over: $0) }
                ?? renderer.bitmap(at: time)
        }
    }

    private func render(
        _ data: SceneData, width: Double?, height: Double?,
        _ draw: @escaping @Sendable (ImageRenderer<AnyView>) throws -> Bitmap
    ) throws -> Bitmap {
        let drawing = Future(stackSize: SceneLimits.stackSize) { [self] in
            let worker = idle.withLock { $0.popLast() } ?? makeWorker()
            defer { idle.withLock { $0.append(worker) } }
            return try setup.file.withView(named: setup.view, data: data, warn: settings.warn) { scene in
                let canvas = ProposedViewSize(width: width.map { CGFloat($0) }, height: height.map { CGFloat($0) })
                worker.renderer.proposedSize = canvas
                worker.renderer.content = AnyView(VStack { scene }.frame(width: canvas.width, height: canvas.height))
                defer { worker.renderer.content = AnyView(EmptyView()) }
                return try draw(worker.renderer)
            }
        }
        return try drawing.value(by: settings.deadline)
    }

    private func makeWorker() -> Worker {
        let worker = Worker()
        let renderer = worker.renderer
        (renderer.scale, renderer.seed, renderer.backend) = (setup.scale, setup.seed, settings.backend)
        renderer.graph.settings.resources = setup.resources
        renderer.graph.settings.effects = effects
        renderer.graph.settings.decoder = PictureDecoder(limit: settings.limit, warn: settings.warn)
        renderer.graph.settings.deadline = settings.deadline
        (renderer.rasterizer.settings.limit, renderer.rasterizer.settings.deadline) = (
            settings.limit, settings.deadline
        )
        return worker
    }
}
