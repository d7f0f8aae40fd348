import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

extension Painter {
    /// In pixels. A vector picture up to this area is cheap enough to draw whole, and twice as fine.
    private static let smallArea = CGFloat(1 << 21)

    /// Nil if there is nothing to paint with. `pixels` are those that will be painted.
    func pattern(of picture: PicturePaint, within pixels: CGRect) throws -> Pattern? {
        guard picture.frame.isFinite, !picture.frame.isEmpty else { return nil }
        var pattern =
            switch picture.content {
            case .pixels(let bitmap, _): try pattern(of: bitmap, for: picture)
            case .vector(let vector, let part): try pattern(of: part, of: vector, for: picture, within: pixels)
            }
        pattern.outside = picture.isTiled ? .tiled : .padded
        if picture.isTiled, pattern.placement.isDrawable {
            // pixman draws nothing far from a pattern's origin, so the nearest tile becomes that.
            let middle = visible.center.applying(pattern.placement.inverted())
            let tile = pattern.surface.bounds.size
            pattern.placement = pattern.placement.translatedBy(
                x: (middle.x / tile.width).rounded(.down) * tile.width,
                y: (middle.y / tile.height).rounded(.down) * tile.height)
        }
        return pattern
    }

    /// Cairo's own filters alias or blur, so a picture is first resampled to about the size that it is drawn at.
    private func pattern(of bitmap: Bitmap, for picture: PicturePaint) throws -> Pattern {
        let drawn = drawnSize(of: picture.frame)
        let mayGrow = picture.filter == .lanczos && drawn.area <= 4 * visible.size.area
        func side(_ drawn: CGFloat, own: Int) -> Int {
            let largest = min(mayGrow ? .max : own, Surface.maximumSide)
            // pixman draws nothing where it would have to count very many of a source's pixels.
            let mayStay = drawn >= CGFloat(own) || !picture.isTiled && own <= Surface.maximumSide / 2
            return picture.filter == .nearest && mayStay
                ? largest : Int(drawn.nonNegative.rounded().clamped(to: 1...CGFloat(largest)))
        }
        let size = PixelSize(
            width: side(drawn.width, own: bitmap.width), height: side(drawn.height, own: bitmap.height))
        let surface = try rasterizer.surface(for: bitmap, size: size)
        let placement = CGAffineTransform(from: surface.bounds, to: picture.frame).concatenating(transform)
        return Pattern(surface: surface, placement: placement, isSmooth: picture.filter != .nearest)
    }

    /// It is drawn upright, and if possible whole, so that moving or turning it does not draw it again.
    private func pattern(
        of part: VectorPicture.Part, of vector: VectorPicture, for picture: PicturePaint, within pixels: CGRect
    ) throws -> Pattern {
        let drawn = drawnSize(of: picture.frame)
        let fitsSurface = max(drawn.width, drawn.height) <= CGFloat(Surface.maximumSide / 2)
        guard picture.isTiled || fitsSurface && drawn.area <= max(Self.smallArea, 4 * pixels.size.area) else {
            let toSurface = CGAffineTransform(from: CGRect(size: drawn), to: picture.frame).concatenating(transform)
            let seen = pixels.applying(toSurface.inverted())
            let window = transform.keepsAxes ? seen : seen.outset(by: 1).integral
            let surface = try rasterizer.surface(
                for: part.cropped(to: window, outOf: drawn), of: vector, size: window.size)
            return Pattern(surface: surface, placement: toSurface.translatedBy(x: window.minX, y: window.minY))
        }
        // Off the grid of pixels it has to be filtered, which would soften it at its own size.
        let isOversampled =
            fitsSurface && drawn.area <= min(Self.smallArea, CGFloat(rasterizer.settings.limit.pixels / 8))
            && !liesOnPixels(picture.frame)
        let size = drawn.applying(CGAffineTransform(scale: isOversampled ? 2 : 1))
        let surface = try rasterizer.surface(for: part, of: vector, size: size)
        let placement = CGAffineTransform(from: surface.bounds, to: picture.frame).concatenating(transform)
        return Pattern(surface: surface, placement: placement, isOversampled: isOversampled)
    }

    /// In pixels, along the frame's own sides.
    private func drawnSize(of frame: CGRect) -> CGSize {
        CGSize(
            width: frame.width * hypot(transform.a, transform.b), height: frame.height * hypot(transform.c, transform.d)
        )
    }

    private func liesOnPixels(_ frame: CGRect) -> Bool {
        frame.corners.map { $0.applying(transform) }.allSatisfy {
            abs($0.x - $0.x.rounded()) + abs($0.y - $0.y.rounded()) < 1e-3
        }
    }
}

extension CGSize {
    fileprivate var area: CGFloat { width * height }
}
