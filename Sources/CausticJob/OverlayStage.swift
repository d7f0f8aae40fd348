import Caustic
import CausticScene

/// Draws a scene over each frame.
final class OverlayStage: PipelineStage {
    private let player: ScenePlayer
    private var overlay: Overlay?

    var name: StageName { .scene }

    init(_ setup: SceneSetup, data: SceneData, covering size: PixelSize, isStill: Bool, settings: JobSettings) throws {
        let canvas = ProposedViewSize(
            width: Double(size.width) / setup.scale, height: Double(size.height) / setup.scale)
        player = try ScenePlayer(setup, data: data, canvas: canvas, keepsLayers: !isStill, settings: settings)
    }

    func apply(to frame: TimedFrame) throws -> Deferred<Raster>? {
        let input = frame.picture
        let whole = Deferred { try input.value().frame() }
        let backdrop = Deferred { try whole.value().bitmap() }
        let layer = try player.layer(at: frame.moment, over: backdrop)
        guard !layer.hasPicture else {
            return Deferred {
                let frame = try whole.value()
                guard frame.isOpaque else { return .frame(Frame(layer.bitmap)) }
                return .frame(try Overlay(turning: backdrop.value(), into: layer.bitmap).cover(frame))
            }
        }
        let known = overlay?.bitmap.isIdentical(to: layer.bitmap) == true ? overlay : nil
        let overlay = known ?? Overlay(layer.bitmap)
        self.overlay = overlay
        return Deferred {
            guard case .strips(let strips) = try input.value() else {
                return .frame(try overlay.cover(input.value().frame()))
            }
            return .strips(overlay.cover(strips))
        }
    }

    func finish() throws { try player.finish() }
}
