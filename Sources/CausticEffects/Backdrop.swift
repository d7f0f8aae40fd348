import CausticImage

/// What effects are applied to.
package enum Backdrop: Sendable {
    case picture(Bitmap)
    case planes(YCbCrPlanes)
    /// A part of what other effects have made. It may reach past that, and is clear there.
    case shaded(any ShadedPicture, area: PixelRect)
    /// Nothing, for effects that make their own picture.
    case clear(PixelSize)

    package var size: PixelSize {
        switch self {
        case .picture(let bitmap): bitmap.size
        case .planes(let picture): picture.size
        case .shaded(_, let area): area.size
        case .clear(let size): size
        }
    }

    /// The first that it has in the processor's memory, by which it is known from one frame to the next.
    var plane: Plane? {
        switch self {
        case .picture(let bitmap): bitmap.plane
        case .planes(let picture): picture.planes[0]
        case .shaded, .clear: nil
        }
    }

    package init(_ frame: Frame) throws { self = try frame.sRGBPlanes.map(Self.planes) ?? .picture(frame.bitmap()) }
}
