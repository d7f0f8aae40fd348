import CausticImage
import CausticSupport
import Foundation

/// How much of each pixel a small, upright glyph covers. Filling an outline takes far longer than copying this.
struct Silhouette: Sendable {
    private struct Key: Hashable {
        let outline: Stamp.Outline
        /// It moves the outline by less than a pixel.
        let placement: CGAffineTransform
    }

    private static let longestSide: CGFloat = 256
    /// A glyph is moved to the nearest of this many places across a pixel, and down it.
    private static let placesInPixel: CGFloat = 16
    private static let cache = RecentCache<Key, Silhouette>(capacity: 8 << 20) {
        $0.coverage.count + 2 * MemoryLayout<(Key, Silhouette)>.stride
    }

    /// In whole pixels.
    private(set) var frame: CGRect
    /// By rows.
    let coverage: [UInt8]

    /// Larger glyphs are few, and those that are turned seldom come twice.
    static func suits(_ stamp: Stamp) -> Bool {
        let bounds = stamp.bounds
        return stamp.transform.keepsAxes && bounds.width <= longestSide && bounds.height <= longestSide
    }

    /// The stamp is placed in pixels.
    static func of(_ stamp: Stamp) throws -> Silhouette {
        var placement = stamp.transform
        let origin = CGRect(x: placement.tx, y: placement.ty, width: 0, height: 0).snapped(scale: placesInPixel).origin
        let pixel = CGPoint(x: origin.x.rounded(.down), y: origin.y.rounded(.down))
        (placement.tx, placement.ty) = (origin.x - pixel.x, origin.y - pixel.y)
        let key = Key(outline: stamp.outline, placement: placement)
        var silhouette = try cache.value(for: key) { try Silhouette(key) }
        silhouette.frame.origin = silhouette.frame.origin + pixel
        return silhouette
    }

    private init(_ key: Key) throws {
        frame = key.outline.bounds.applying(key.placement).integral
        let size = PixelSize(width: Int(frame.width), height: Int(frame.height))
        let cairo = Cairo(on: try Surface(clear: size))
        cairo.trace(
            key.outline.path, through: key.placement.concatenating(CGAffineTransform(translation: frame.origin * -1)))
        cairo.fill(FillStyle())
        try cairo.check()
        coverage = cairo.surface.alphas
    }
}
