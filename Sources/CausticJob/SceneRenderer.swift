import Caustic
import CausticScene

/// Draws one scene with any data, from any number of threads.
package struct SceneRenderer: Sendable {
    package typealias Drawing<Result> = @Sendable (ViewPlayback<AnyView>) throws -> Result

    private let setup: SceneSetup
    private let settings: JobSettings

    /// Whether it draws many frames, which may have layers in common.
    private var isAnimating = false

    package init(_ setup: SceneSetup, settings: JobSettings) { (self.setup, self.settings) = (setup, settings) }

    var animating: SceneRenderer {
        var renderer = self
        renderer.isAnimating = true
        return renderer
    }

    /// Centred on a canvas, in points. A side that is left out is the scene's own.
    package func play<Result: Sendable>(with data: SceneData, canvas: RequestedSize?, _ draw: @escaping Drawing<Result>)
        throws -> Result
    {
        let canvas = ProposedViewSize(
            width: canvas?.width.map { CGFloat($0) }, height: canvas?.height.map { CGFloat($0) })
        return try play(with: data, on: canvas, draw)
    }

    func play<Result: Sendable>(with data: SceneData, covering size: PixelSize, _ draw: @escaping Drawing<Result>)
        throws -> Result
    {
        let canvas = ProposedViewSize(
            width: Double(size.width) / setup.scale, height: Double(size.height) / setup.scale)
        return try play(with: data, on: canvas, draw)
    }

    /// `draw` runs on a thread with the stack that a scene needs.
    private func play<Result: Sendable>(
        with data: SceneData, on canvas: ProposedViewSize, _ draw: @escaping Drawing<Result>
    ) throws -> Result {
        let drawing = Future(stackSize: SceneLimits.stackSize) {
            try setup.scene.withRenderer { renderer in
                try setup.scene.file.withView(named: setup.view, data: data, warn: settings.warn) { scene in
                    configure(renderer)
                    renderer.proposedSize = canvas
                    renderer.content = AnyView(VStack { scene }.frame(width: canvas.width, height: canvas.height))
                    defer {
                        renderer.content = AnyView(EmptyView())
                        renderer.forgetJob()
                    }
                    return try draw(ViewPlayback(renderer))
                }
            }
        }
        return try drawing.value(by: settings.deadline)
    }

    private func configure(_ renderer: ImageRenderer<AnyView>) {
        (renderer.scale, renderer.seed, renderer.backend) = (setup.scale, setup.seed, settings.backend)
        renderer.prepare(
            resources: setup.resources, limit: settings.limit, deadline: settings.deadline, keepsLayers: isAnimating,
            warn: settings.warn)
    }
}
