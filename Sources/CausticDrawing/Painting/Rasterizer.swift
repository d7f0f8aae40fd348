import CausticDialects
import CausticEffects
import CausticImage
import CausticSupport
import Foundation

/// Turns display lists into bitmaps, and keeps from one to the next what is worth keeping. It serves one thread at
/// a time.
package final class Rasterizer {
    /// What holds for the whole of one picture.
    package struct Settings {
        /// Pixels to a point.
        package var scale: CGFloat = 1
        package var moment = Moment(time: 0)
        package var limit = PixelLimit.standard
        package var deadline = Deadline.never
        /// From the most preferred. They are not asked for until a shader needs one.
        package var backends: () throws -> [any Backend]

        package init(backends: @escaping () throws -> [any Backend]) {
            self.backends = backends
        }
    }

    private struct PictureKey: Hashable {
        let pixels: ObjectIdentifier
        let size: PixelSize
    }

    /// Holding the bitmap keeps its identity from passing to another.
    private typealias Pictures = [PictureKey: (original: Bitmap, surface: Surface)]

    private static let filters = EffectLoader()

    package var settings: Settings
    /// Whether a shader in the last picture did.
    package private(set) var hasReadClock = false
    private(set) var stack = CallStack()
    private var pictures: (current: Pictures, previous: Pictures) = ([:], [:])
    private var pixelsInLayers = 0

    package init(_ settings: Settings) {
        self.settings = settings
    }

    package func bitmap(of list: DisplayList, size: CGSize) throws -> Bitmap {
        (stack, hasReadClock) = (CallStack(), false)
        defer { pictures = ([:], pictures.current) }
        let pixels = CGRect(size: size).applying(CGAffineTransform(scale: settings.scale)).snapped(scale: 1)
        return try surface(covering: pixels.size, transform: CGAffineTransform(scale: settings.scale)) {
            try $0.paint(list)
        }
        .takeBitmap()
    }

    /// A new surface, with what `body` paints on it.
    func surface(covering size: CGSize, transform: CGAffineTransform, _ body: (Painter) throws -> Void) throws
        -> Surface
    {
        let size = try pixelSize(size)
        pixelsInLayers += size.area
        defer { pixelsInLayers -= size.area }
        guard pixelsInLayers <= 4 * settings.limit.pixels else {
            throw CausticError(.size, "nested layers are past the limit of \(4 * settings.limit.pixels) pixels")
        }
        let cairo = Cairo(on: try Surface(clear: size))
        try body(Painter(rasterizer: self, cairo: cairo, transform: transform, visible: cairo.surface.bounds))
        try cairo.check()
        return cairo.surface
    }

    /// Takes whole numbers.
    func pixelSize(_ size: CGSize) throws -> PixelSize {
        func side(_ length: CGFloat) -> Int { Int(min(length.nonNegative, 1e15).rounded()) }
        let pixels = PixelSize(width: side(size.width), height: side(size.height))
        guard max(pixels.width, pixels.height) <= Surface.maximumSide else {
            let longest = Double(max(size.width, size.height)).compactDescription
            throw CausticError(
                .size, "a view or a layer of \(longest) pixels is past the limit of \(Surface.maximumSide) a side")
        }
        try settings.limit.check(pixels)
        return pixels
    }

    /// A picture, resampled to a size. It is kept for as long as each display list uses it.
    func surface(for bitmap: Bitmap, size: PixelSize) throws -> Surface {
        let key = PictureKey(pixels: ObjectIdentifier(bitmap.memory), size: size)
        let entry =
            try pictures.current[key] ?? pictures.previous[key] ?? (
                bitmap, Surface(bitmap.resized(to: size, fit: .fill))
            )
        // Past this, a list has many pictures that it draws once each.
        if pictures.current.count < 256 { pictures.current[key] = entry }
        return entry.surface
    }

    func shade(_ backdrop: consuming Backdrop, with filter: Shader) throws -> Surface {
        try shade(backdrop, with: Self.filters.configuredEffect(for: filter))
    }

    func shade(_ backdrop: consuming Backdrop, with effect: ConfiguredEffect) throws -> Surface {
        let chains = try settings.backends().map { $0.chain([effect], limit: settings.limit) }
        guard let chain = chains.preferred(for: backdrop.size) else {
            throw CausticError(.failure, "there is no back end to run a shader on")
        }
        hasReadClock = hasReadClock || effect.changes(inAnimation: false)
        return try Surface(chain.apply(to: backdrop, at: settings.moment, deadline: settings.deadline))
    }
}
