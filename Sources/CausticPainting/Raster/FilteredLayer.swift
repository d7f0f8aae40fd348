import CausticDrawing
import CausticEffects
import CausticImage
import Foundation

/// A layer that may still be on the device whose filter made it.
final class FilteredLayer {
    private enum Content {
        case shaded(any ShadedPicture)
        case fetched(Surface)
    }

    private var pixels: Content
    private let placement: CGAffineTransform
    private let outside: Pattern.Outside
    /// Whether the filter is one of the painter's own.
    private let isTrusted: Bool

    init(
        _ picture: any ShadedPicture, placement: CGAffineTransform, outside: Pattern.Outside = .clear,
        isTrusted: Bool = true
    ) {
        pixels = .shaded(picture)
        self.isTrusted = isTrusted
        self.placement = placement
        self.outside = outside
    }

    init(_ layer: Painter.Layer) {
        pixels = .fetched(layer.surface)
        placement = layer.placement
        outside = layer.outside
        isTrusted = true
    }

    func fetch() throws -> Painter.Layer {
        let surface =
            switch pixels {
            case .shaded(let picture): try Surface(picture.bitmap(), isTrusted: isTrusted)
            case .fetched(let surface): surface
            }
        pixels = .fetched(surface)
        return Painter.Layer(surface: surface, placement: placement, outside: outside)
    }

    /// What painting it on a clear surface would give. Nil unless it is on a GPU, and on the surface's own grid.
    fileprivate func backdrop(covering size: PixelSize) -> Backdrop? {
        let shift = CGPoint(x: placement.tx.rounded(), y: placement.ty.rounded())
        let errors = [
            placement.a - 1, placement.b, placement.c, placement.d - 1, placement.tx - shift.x, placement.ty - shift.y,
        ]
        guard case .shaded(let picture) = pixels, picture.isOnGPU, errors.allSatisfy({ abs($0) < 1e-6 }),
            max(abs(shift.x), abs(shift.y)) < 1e6
        else { return nil }
        return .shaded(picture, area: PixelRect(x: -Int(shift.x), y: -Int(shift.y), size: size))
    }
}

/// What a filter reads. Where its content is nothing but another filter's result, that stays on the GPU.
final class FilterInput {
    private var handed: Backdrop?

    /// Takes a layer in place of having it painted on the surface, if it can.
    func take(_ layer: FilteredLayer, for size: PixelSize) -> Bool {
        handed = layer.backdrop(covering: size)
        return handed != nil
    }

    func backdrop(paintedOn surface: Surface) -> Backdrop { handed ?? .picture(surface.bitmap) }
}
