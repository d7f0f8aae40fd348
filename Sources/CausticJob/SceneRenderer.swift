import Caustic
import CausticScene

/// Draws one scene with any data, from any number of threads.
package struct SceneRenderer: Sendable {
    private let setup: SceneSetup
    private let settings: JobSettings

    package init(_ setup: SceneSetup, settings: JobSettings) { (self.setup, self.settings) = (setup, settings) }

    /// Centred on a canvas, in points. A side that is left out is the scene's own.
    package func bitmap(with data: SceneData, canvas: RequestedSize?, at moment: Moment) throws -> Bitmap {
        try render(data, at: moment, width: canvas?.width.map(Double.init), height: canvas?.height.map(Double.init)) {
            try $0.bitmap(at: moment.time)
        }
    }

    package func bitmap(with data: SceneData, over picture: consuming Bitmap, at moment: Moment) throws -> Bitmap {
        let (size, handed) = (picture.size, Locked(Optional(consume picture)))
        return try render(
            data, at: moment, width: Double(size.width) / setup.scale, height: Double(size.height) / setup.scale
        ) {
            renderer in
            try handed.withLock { $0.take() }.map { try renderer.bitmap(at: moment.time, over: $0) }
                ?? renderer.bitmap(at: moment.time)
        }
    }

    private func render(
        _ data: SceneData, at moment: Moment, width: Double?, height: Double?,
        _ draw: @escaping @Sendable (ImageRenderer<AnyView>) throws -> Bitmap
    ) throws -> Bitmap {
        let canvas = ProposedViewSize(width: width.map { CGFloat($0) }, height: height.map { CGFloat($0) })
        let drawing = Future(stackSize: SceneLimits.stackSize) {
            try setup.scene.withRenderer { renderer in
                try setup.scene.file.withView(named: setup.view, data: data, warn: settings.warn) { scene in
                    configure(renderer)
                    renderer.rasterizer.settings.frameRate = moment.frameRate
                    renderer.proposedSize = canvas
                    renderer.content = AnyView(VStack { scene }.frame(width: canvas.width, height: canvas.height))
                    defer { renderer.content = AnyView(EmptyView()) }
                    return try draw(renderer)
                }
            }
        }
        return try drawing.value(by: settings.deadline)
    }

    private func configure(_ renderer: ImageRenderer<AnyView>) {
        let (graph, rasterizer) = (renderer.graph, renderer.rasterizer)
        (renderer.scale, renderer.seed, renderer.backend) = (setup.scale, setup.seed, settings.backend)
        (graph.settings.resources, graph.settings.warn) = (setup.resources, settings.warn)
        (graph.settings.limit, graph.settings.deadline) = (settings.limit, settings.deadline)
        (rasterizer.settings.limit, rasterizer.settings.deadline) = (settings.limit, settings.deadline)
    }
}
