import Caustic
import CausticScene

/// Draws a scene over each frame.
final class OverlayStage: PipelineStage {
    private let player: ScenePlayer
    private var lastOverlay: Overlay?

    var name: StageName { .scene }

    init(
        _ setup: SceneSetup, data: SceneData, covering size: PixelSize, isStill: Bool, backends: any BackendProviding,
        settings: JobSettings
    ) throws {
        let canvas = ProposedViewSize(
            width: Double(size.width) / setup.scale, height: Double(size.height) / setup.scale)
        player = try ScenePlayer(
            setup, data: data, canvas: canvas, keepsLayers: !isStill, backends: backends, settings: settings)
    }

    func apply(to frame: TimedFrame) throws -> Deferred<Raster>? {
        let input = frame.picture
        let whole = Deferred { try input.value().frame() }
        let backdrop = Deferred { try whole.value().bitmap() }
        let layer = try player.layer(at: frame.moment, over: backdrop)
        if layer.includesBackdrop {
            return Deferred { .frame(try Self.replace(whole.value(), shownAs: backdrop.value(), with: layer.bitmap)) }
        }
        let overlay = overlay(of: layer.bitmap)
        return Deferred {
            if case .strips(let strips) = try input.value() { return .strips(overlay.cover(strips)) }
            return .frame(try overlay.cover(input.value().frame()))
        }
    }

    /// Where nothing is translucent, the pixels that have not changed stay as they came.
    private static func replace(_ frame: Frame, shownAs backdrop: Bitmap, with drawn: Bitmap) throws -> Frame {
        let result = drawn.detectingOpacity()
        guard frame.isOpaque, result.alpha == .opaque else { return Frame(result) }
        return try Overlay(turning: backdrop, into: result).cover(frame)
    }

    private func overlay(of bitmap: Bitmap) -> Overlay {
        if let lastOverlay, lastOverlay.bitmap.isIdentical(to: bitmap) { return lastOverlay }
        let overlay = Overlay(bitmap)
        lastOverlay = overlay
        return overlay
    }

    func finish() throws { try player.finish() }
}
