import CausticDialects
import CausticDrawing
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
        /// Whether more pictures will follow, which may have layers in common with this one.
        package var keepsLayers = false
        package var limit = PixelLimit.standard
        package var deadline = Deadline.never
        /// They are not asked for until a shader needs one.
        package var backends: any BackendProviding

        package init(backends: any BackendProviding) {
            self.backends = backends
        }
    }

    private struct PictureKey: Hashable {
        let pixels: Plane.Identity
        let size: PixelSize
    }

    /// Holding the bitmap keeps its identity from passing to another.
    private typealias Pictures = [PictureKey: (original: Bitmap, surface: Surface)]

    private typealias Feedback = [(name: String, size: PixelSize, frame: Int, playback: any EffectPlaying)]

    private static let filters = EffectLoader()

    package var settings: Settings
    /// Whether a shader that feeds back has missed the frames before the last picture.
    package private(set) var lacksHistory = false
    /// Whether that is because they were drawn on a device that is no longer in use.
    package private(set) var hasChangedDevice = false
    private(set) var stack = CallStack()
    private var pictures: (current: Pictures, previous: Pictures) = ([:], [:])
    private var feedback: (current: Feedback, previous: Feedback) = ([], [])
    /// What stands in for the settings' back ends after a GPU has failed.
    private var fallback: (any BackendProviding)?
    private var canvas = PixelSize(width: 1, height: 1)
    private var pixelsInLayers = 0
    private var pixelsDrawn = 0
    private var layers = LayerCache()
    private var last: (list: DisplayList, scale: CGFloat, surface: Surface)?

    package init(_ settings: Settings) {
        self.settings = settings
    }

    package func bitmap(of list: DisplayList, size: CGSize) throws -> Bitmap {
        if last?.scale ?? settings.scale != settings.scale { forgetLayers() }
        stack = CallStack()
        lacksHistory = false
        hasChangedDevice = false
        let transform = CGAffineTransform(scale: settings.scale)
        let pixels = CGRect(size: size).applying(transform).snapped(scale: 1)
        canvas = try pixelSize(pixels.size)

        var changes: RenderTarget.Changes?
        if let last, last.surface.size == canvas {
            let damage = Damage(between: last.list, and: list, through: transform, over: canvas)
            guard damage.isDamaged.contains(true) else { return last.surface.bitmap }
            if damage.isDamaged.contains(false) { changes = .init(previous: last.surface, isDamaged: damage.isDamaged) }
        }
        last = nil
        defer { endPicture() }
        let surface = try surface(covering: pixels.size, transform: transform, changes: changes) { try $0.paint(list) }
        if settings.keepsLayers { last = (list, settings.scale, surface) }
        return surface.bitmap
    }

    /// For a list that is drawn once, with no frames before it. A shader that feeds back is shown the same list in each of
    /// them, and a GPU that fails is stood in for.
    func still(of list: DisplayList, size: CGSize) throws -> Bitmap {
        let moment = settings.moment
        defer { settings.moment = moment }
        do {
            let first = try bitmap(of: list, size: size)
            guard lacksHistory else { return first }
            for frame in 0..<moment.frame {
                settings.moment = moment.rewound(toFrame: frame)
                _ = try bitmap(of: list, size: size)
            }
            settings.moment = moment
            return try bitmap(of: list, size: size)
        } catch  where fallback == nil && fallBack(after: error) {
            settings.moment = moment
            return try still(of: list, size: size)
        }
    }

    package func forgetLayers() {
        layers = LayerCache()
        feedback = ([], [])
        last = nil
    }

    private func endPicture() {
        pictures = ([:], pictures.current)
        feedback = ([], feedback.current)
        layers = layers.successor
    }

    /// Whether a picture that ended in this error is worth drawing again, on other back ends.
    package func fallBack(after error: any Error) -> Bool {
        guard (error as? CausticError)?.isDeviceFault == true else { return false }
        // Some of what is kept may be on the device.
        forgetLayers()
        fallback = settings.backends.fallback(after: error)
        return fallback != nil
    }

    package func endFallback() { fallback = nil }

    /// What the last picture made by the same recipe, if nothing else bears on it.
    func reusing<Value>(_ recipe: LayerCache.Recipe, orMake make: () throws -> Value) throws -> Value {
        guard settings.keepsLayers, recipe.isComplete else { return try make() }
        if let known: Value = layers.take(recipe) { return known }
        let before = pixelsDrawn
        let value = try make()
        layers.keep(value, for: recipe, pixels: pixelsDrawn - before)
        return value
    }

    /// The cache of layers weighs each by the pixels that were drawn for it.
    func countDrawing(of size: PixelSize) { pixelsDrawn += size.area }

    /// A new surface, with what `body` paints on it.
    func surface(
        covering size: CGSize, transform: CGAffineTransform, changes: RenderTarget.Changes? = nil,
        _ body: (Painter) throws -> Void
    ) throws -> Surface {
        let size = try pixelSize(size)
        pixelsInLayers += size.area
        countDrawing(of: size)
        defer { pixelsInLayers -= size.area }
        guard pixelsInLayers <= 4 * settings.limit.pixels else {
            throw CausticError(.size, "nested layers are past the limit of \(4 * settings.limit.pixels) pixels")
        }
        let target = try RenderTarget(size: size, changes: changes, deadline: settings.deadline)
        try body(Painter(rasterizer: self, target: target, transform: transform, visible: PixelRect(size: size).rect))
        return try target.finish()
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
        let key = PictureKey(pixels: bitmap.plane.identity, size: size)
        let entry =
            try pictures.current[key] ?? pictures.previous[key] ?? (
                bitmap, Surface(bitmap.resized(to: size, fit: .fill))
            )
        // Past this, a list has many pictures that it draws once each.
        if pictures.current.count < 256 { pictures.current[key] = entry }
        return entry.surface
    }

    /// The size is rounded to whole pixels.
    func surface(for part: VectorPicture.Part, of picture: VectorPicture, size: CGSize) throws -> Surface {
        let pixels = PixelSize(rounding: [size.width.nonNegative, size.height.nonNegative])
        let bitmap = try picture.bitmap(of: part, size: pixels, limit: settings.limit, deadline: settings.deadline)
        return try surface(for: bitmap, size: pixels)
    }

    func shade(_ backdrop: consuming Backdrop, with filter: Shader) throws -> any ShadedPicture {
        try shade(backdrop, with: Self.filters.configuredEffect(for: filter))
    }

    func shade(_ backdrop: consuming Backdrop, with effect: ConfiguredEffect) throws -> any ShadedPicture {
        try playback(of: effect, on: backdrop.size).begin(consume backdrop, at: settings.moment)
    }

    /// An effect that feeds back goes on from its like in the frame before, if that was the last picture.
    private func playback(of effect: ConfiguredEffect, on size: PixelSize) throws -> any EffectPlaying {
        // Judged by the whole picture, a shader stays on one device while its layer grows.
        let backends = try (fallback ?? settings.backends).backends(forWork: effect.typicalWork(on: canvas))
        guard
            let chain = backends.map({ $0.chain([effect], limit: settings.limit) }).preferred(for: size)
        else { throw CausticError(.failure, "there is no back end to run a shader on") }
        let playback = chain.playback(deadline: settings.deadline)
        guard effect.effect.feedsBack else { return playback }
        let (name, frame) = (effect.effect.name, settings.moment.frame)
        let index = feedback.previous.firstIndex { ($0.name, $0.size, $0.frame) == (name, size, frame - 1) }
        let hasHistory = playback.takeHistory(from: index.map { feedback.previous.remove(at: $0).playback })
        if !hasHistory, frame > 0 {
            try blaming(name, settings.moment.checkHistory)
            lacksHistory = true
            if index != nil { hasChangedDevice = true }
        }
        feedback.current.append((name, size, frame, playback))
        return playback
    }
}
