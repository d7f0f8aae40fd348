import CausticImage
import CausticSupport
import Foundation

/// What a picture shows. Two are equal only if they are one picture in memory.
package enum PictureContent: Hashable, Sendable {
    case pixels(Bitmap, jpeg: JPEGOrigin? = nil)
    /// A part of a picture that is drawn at whatever size is needed.
    case vector(VectorPicture, VectorPicture.Part)

    private enum Identity: Hashable {
        case pixels(Plane.Identity)
        case vector(ObjectIdentifier, VectorPicture.Part)
    }

    /// In its own pixels.
    package var size: CGSize {
        switch self {
        case .pixels(let bitmap, _): CGSize(width: bitmap.width, height: bitmap.height)
        case .vector(_, let part): CGSize(width: part.extent.x, height: part.extent.y)
        }
    }

    private var identity: Identity {
        switch self {
        case .pixels(let bitmap, _): .pixels(bitmap.plane.identity)
        case .vector(let picture, let part): .vector(ObjectIdentifier(picture), part)
        }
    }

    package init(_ picture: VectorPicture) { self = .vector(picture, VectorPicture.Part(extent: picture.sides)) }

    /// At its own size.
    package func bitmap(limit: PixelLimit, deadline: Deadline) throws -> Bitmap {
        switch self {
        case .pixels(let bitmap, _): bitmap
        case .vector(let picture, let part):
            try picture.bitmap(of: part, size: PixelSize(rounding: part.extent), limit: limit, deadline: deadline)
        }
    }

    /// Takes a rectangle within the picture. Nil if it holds no pixel.
    package func cropped(to rect: CGRect) -> PictureContent? {
        switch self {
        case .pixels(let bitmap, _):
            let pixels = rect.snapped(scale: 1)
            let columns = (Int(pixels.minX)..<Int(pixels.maxX)).clamped(to: 0..<bitmap.width)
            let rows = (Int(pixels.minY)..<Int(pixels.maxY)).clamped(to: 0..<bitmap.height)
            guard !columns.isEmpty, !rows.isEmpty else { return nil }
            return .pixels(bitmap.cropped(to: PixelRect(columns: columns, rows: rows)))
        case .vector(let picture, let part): return .vector(picture, part.cropped(to: rect, outOf: size))
        }
    }

    package static func == (left: Self, right: Self) -> Bool { left.identity == right.identity }
    package func hash(into hasher: inout Hasher) { hasher.combine(identity) }
}

extension VectorPicture.Part {
    /// What lies in `rect` when this part is drawn at the size `whole`.
    package func cropped(to rect: CGRect, outOf whole: CGSize) -> Self {
        let sides = SIMD2<Double>(whole.width, whole.height)
        return Self(
            origin: origin + SIMD2<Double>(rect.minX, rect.minY) / sides * extent,
            extent: SIMD2<Double>(rect.width, rect.height) / sides * extent)
    }
}
