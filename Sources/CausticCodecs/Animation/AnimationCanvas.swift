import CausticImage
import CausticSupport

/// What an animation's patches are drawn on. It has straight 8-bit pixels.
struct AnimationCanvas {
    private var bitmap: Bitmap

    init(size: PixelSize) throws {
        bitmap = try Bitmap(clear: size)
        bitmap.alpha = .straight
    }

    /// Gives the picture with the patch on it, and is then ready for the next.
    mutating func draw(_ patch: AnimatedPicture.Patch) throws -> Bitmap {
        let source = try patch.decode().converted(to: .eight)
        let area = PixelRect(
            columns: patch.area.columns.clamped(to: 0..<bitmap.width),
            rows: patch.area.rows.clamped(to: 0..<bitmap.height))
        guard area.size.area > 0 else { return bitmap }
        guard PixelRect(size: area.size).lies(within: source.size) else {
            throw CausticError(.failure, "a frame is smaller than its header says")
        }
        let before = patch.disposal == .restore ? bitmap : nil
        var part = source.plane.cropped(to: PixelRect(size: area.size))
        if patch.blends, source.alpha != .opaque {
            try part.update(with: bitmap.plane.cropped(to: area)) { Self.blend($0, over: $1) }
        }
        try bitmap.plane.paste(part, x: area.x, y: area.y)
        let drawn = bitmap
        bitmap = before ?? bitmap
        if patch.disposal == .clear { try bitmap.plane.paste(Bitmap(clear: area.size).plane, x: area.x, y: area.y) }
        return drawn
    }

    @inline(__always)
    private static func blend(_ top: SIMD4<UInt8>, over bottom: SIMD4<UInt8>) -> SIMD4<UInt8> {
        guard top.w != 0, top.w != 255 else { return top.w == 0 ? bottom : top }
        let upper = SIMD4<Float>(samples: top)
        let lower = SIMD4<Float>(samples: bottom)
        let shown = lower.w * (1 - upper.w / 255)
        var mixed = (upper * upper.w + lower * shown) / (upper.w + shown)
        mixed.w = upper.w + shown
        return mixed.nearestSamples()
    }
}
