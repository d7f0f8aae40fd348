import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// How much of each pixel a small, upright glyph covers. Filling an outline takes far longer than copying this.
final class Silhouette: Sendable {
    struct Placed {
        let silhouette: Silhouette
        let area: PixelRect
    }

    private struct Key: Hashable {
        let outline: GlyphOutline
        let scale: SIMD2<Double>
        /// In parts of a pixel.
        let shift: SIMD2<UInt8>
    }

    private static let longestSide: CGFloat = 256
    /// A glyph is moved to the nearest of this many places across a pixel, and down it.
    private static let placesInPixel = 16
    private static let cache = RecentCache<Key, Silhouette>(capacity: 8 << 20) { $0.coverage.count + 256 }

    /// From the pixel of the glyph's origin.
    private let frame: PixelRect
    /// By rows.
    private let coverage: [UInt8]

    /// Larger glyphs are few, and those that are turned seldom come twice. `scaling` leads from ems to pixels.
    static func suits(_ outline: GlyphOutline, scaling: CGAffineTransform) -> Bool {
        let size = outline.bounds.size
        return scaling.keepsAxes && max(abs(size.width * scaling.a), abs(size.height * scaling.d)) <= longestSide
    }

    static func of(_ outline: GlyphOutline, scaling: CGAffineTransform, at origin: CGPoint) throws -> Placed {
        func split(_ position: CGFloat) -> (pixel: Int, part: UInt8) {
            let parts = Int((position * CGFloat(placesInPixel) + 0.500_001).rounded(.down))
            let part = parts & (placesInPixel - 1)
            return ((parts - part) / placesInPixel, UInt8(part))
        }
        let x = split(origin.x)
        let y = split(origin.y)
        let key = Key(outline: outline, scale: [scaling.a, scaling.d], shift: [x.part, y.part])
        let silhouette = try cache.value(for: key) { try Silhouette(key) }
        let frame = silhouette.frame
        return Placed(
            silhouette: silhouette, area: PixelRect(x: frame.x + x.pixel, y: frame.y + y.pixel, size: frame.size))
    }

    private init(_ key: Key) throws {
        let shift = SIMD2<Double>(key.shift) / Double(Self.placesInPixel)
        let placement = CGAffineTransform(a: key.scale.x, b: 0, c: 0, d: key.scale.y, tx: shift.x, ty: shift.y)
        let frame = PixelRect(key.outline.bounds.applying(placement).integral)
        let surface = try Surface(clear: frame.size)
        try Cairo.draw(on: surface, whichLiesAt: frame) { cairo in
            cairo.trace(key.outline.path, through: placement)
            cairo.fill(FillStyle())
        }
        self.frame = frame
        coverage = surface.withPixels { pixels in (0..<frame.size.height).flatMap { pixels[$0].map { UInt8($0 >> 24) } }
        }
    }
}

extension Silhouette.Placed {
    /// Adds its part of a stencil, which holds the rows of an area one after another.
    func add(to stencil: UnsafeMutableBufferPointer<UInt8>, covering whole: PixelRect) {
        guard let shared = area.overlap(with: whole) else { return }
        silhouette.coverage.withUnsafeBufferPointer { coverage in
            for y in shared.rows {
                let source = (y - area.y) * area.size.width + shared.x - area.x
                let target = (y - whole.y) * whole.size.width + shared.x - whole.x
                for x in 0..<shared.size.width {
                    stencil[target &+ x] &+= min(coverage[source &+ x], ~stencil[target &+ x])
                }
            }
        }
    }
}
