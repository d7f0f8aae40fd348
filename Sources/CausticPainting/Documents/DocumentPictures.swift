import CCairo
import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// A document's pictures. One that is on page after page is stored once.
final class DocumentPictures {
    /// A layer that has become pixels, and where it lies on the page.
    struct Placed {
        let pattern: CairoPattern
        let frame: CGRect
        let isOpaque: Bool
    }

    private struct Use: Hashable {
        let content: PictureContent
        /// Pixels to each of a vector picture's own. It is a power of two, so that like sizes share one.
        var density: CGFloat = 1
    }

    private struct Layer {
        let list: DisplayList
        let placed: Placed
    }

    /// Layers are looked for one by one, so only so many are kept.
    private static let mostLayers = 64

    private var surfaces: (current: [Use: CairoSurface], previous: [Use: CairoSurface]) = ([:], [:])
    private var layers: (current: [Layer], previous: [Layer]) = ([], [])
    private var count = 0

    func endPage() {
        surfaces = ([:], surfaces.current)
        layers = ([], layers.current)
    }

    func layer(of list: DisplayList, in frame: CGRect, by rasterizer: Rasterizer) throws -> Placed {
        let placed =
            try layers.previous.first { $0.placed.frame == frame && $0.list == list }?.placed
            ?? draw(list, in: frame, by: rasterizer)
        if layers.current.count < Self.mostLayers { layers.current.append(Layer(list: list, placed: placed)) }
        return placed
    }

    func pattern(of picture: PicturePaint, through transform: CGAffineTransform, in document: Document) throws
        -> CairoPattern
    {
        let scale =
            transform.largestScale
            * max(picture.frame.width / picture.content.size.width, picture.frame.height / picture.content.size.height)
        var use = Use(content: picture.content)
        if case .vector = picture.content { use.density = exp2(log2(scale * document.density).rounded(.up)) }
        let surface =
            try surfaces.current[use] ?? surfaces.previous[use]
            ?? store(picture.content, density: use.density, by: document.rasterizer.settings)
        surfaces.current[use] = surface
        let placement = CGAffineTransform(from: surface.shown, to: picture.frame).concatenating(transform)
        return surface.pattern(placedBy: placement, isTiled: picture.isTiled, isSmooth: picture.filter != .nearest)
    }

    private func draw(_ list: DisplayList, in frame: CGRect, by rasterizer: Rasterizer) throws -> Placed {
        let moved = list.under(.transform(CGAffineTransform(translation: frame.origin * -1)))
        let bitmap = try rasterizer.still(of: moved, size: frame.size).detectingOpacity()

        let surface = try CairoSurface(bitmap)
        name(surface)
        return Placed(
            pattern: surface.pattern(placedBy: CGAffineTransform(from: surface.shown, to: frame)), frame: frame,
            isOpaque: bitmap.alpha == .opaque)
    }

    /// `density` is in pixels to each of the picture's own.
    private func store(_ content: PictureContent, density: CGFloat, by settings: Rasterizer.Settings) throws
        -> CairoSurface
    {
        let surface: CairoSurface
        switch content {
        case .pixels(let bitmap, let jpeg):
            surface = try CairoSurface(bitmap)
            if let jpeg { surface.attach(try jpeg.bytes(bitmap), as: CAIRO_MIME_TYPE_JPEG) }
        case .vector(let picture, let part):
            // Its own filters become pixels at the size that it is recorded at.
            let size = PixelSize(rounding: picture.sides * min(density, 8192 / picture.sides.max()))
            let scale = size.sides / picture.sides
            let origin = part.origin * scale
            let extent = part.extent * scale
            surface = CairoSurface(
                try picture.record(size, settings.limit, settings.deadline),
                showing: CGRect(x: origin.x, y: origin.y, width: extent.x, height: extent.y))
        }
        name(surface)
        return surface
    }

    /// Cairo knows a picture that it has stored by this name.
    private func name(_ surface: CairoSurface) {
        count += 1
        surface.attach(Array("\(count)".utf8), as: CAIRO_MIME_TYPE_UNIQUE_ID)
    }
}
