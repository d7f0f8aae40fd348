import CCairo
import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// Something that a document is painted with. Unlike a `Surface`, it has red and blue where Cairo expects them.
final class CairoPattern {
    fileprivate let handle: OpaquePointer?

    /// Takes over the handle. The transform leads from the pattern's coordinates to the page's.
    init(_ handle: OpaquePointer?, placedBy transform: CGAffineTransform? = nil) {
        self.handle = handle
        guard var matrix = transform.map({ cairo_matrix_t($0.inverted()) }) else { return }
        cairo_pattern_set_matrix(handle, &matrix)
    }

    deinit { cairo_pattern_destroy(handle) }
}

/// Pixels or recorded drawing, in Cairo's own memory.
final class CairoSurface {
    /// The part of it that is the picture.
    let shown: CGRect
    private let handle: OpaquePointer?

    init(_ bitmap: Bitmap) throws {
        let source = try Surface(bitmap.detectingOpacity())
        guard source.size.longerSide <= Surface.maximumSide else {
            throw CausticError(
                .size,
                "a picture of \(source.size) is past the limit of \(Surface.maximumSide) pixels a side for documents")
        }
        let handle = cairo_image_surface_create(
            source.isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, Int32(source.size.width),
            Int32(source.size.height))
        shown = source.bounds
        self.handle = handle
        guard let start = cairo_image_surface_get_data(handle) else {
            try Cairo.check(cairo_surface_status(handle))
            return
        }
        let target = Pixels(start: start, stride: Int(cairo_image_surface_get_stride(handle)), size: source.size)
        source.withPixels { pixels in
            for y in 0..<source.size.height { _ = target[y].update(fromContentsOf: pixels[y]) }
        }
        target.change(PixelRect(size: source.size), \.swappingRedAndBlue)
        cairo_surface_mark_dirty(handle)
    }

    init(_ recording: VectorPicture.Recording, showing shown: CGRect) {
        handle = cairo_surface_reference(recording.surface)
        self.shown = shown
    }

    deinit { cairo_surface_destroy(handle) }

    func attach(_ bytes: [UInt8], as type: String) {
        let copy = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: bytes.count)
        _ = copy.initialize(fromContentsOf: bytes)
        cairo_surface_set_mime_data(
            handle, type, copy.baseAddress, UInt(bytes.count), { $0?.deallocate() }, copy.baseAddress)
    }

    func pattern(placedBy transform: CGAffineTransform, isTiled: Bool = false, isSmooth: Bool = true) -> CairoPattern {
        let pattern = CairoPattern(cairo_pattern_create_for_surface(handle), placedBy: transform)
        cairo_pattern_set_extend(pattern.handle, isTiled ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_NONE)
        cairo_pattern_set_filter(pattern.handle, isSmooth ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST)
        return pattern
    }
}

extension Cairo {
    func use(_ color: RGBA, opacity: Double) {
        let parts = color.straight
        cairo_set_source_rgba(handle, parts.x, parts.y, parts.z, parts.w * opacity)
    }

    /// The faintest that Cairo does not leave out.
    func useUnseenInk() {
        use(.normal)
        cairo_set_source_rgba(handle, 0.5, 0.5, 0.5, 0.004)
    }

    var middleOfClip: CGPoint {
        var left = 0.0
        var top = 0.0
        var right = 0.0
        var bottom = 0.0
        cairo_clip_extents(handle, &left, &top, &right, &bottom)
        return CGPoint(x: (left + right) / 2, y: (top + bottom) / 2)
    }

    func use(_ pattern: CairoPattern) { cairo_set_source(handle, pattern.handle) }
    func paint(through mask: CairoPattern) { cairo_mask(handle, mask.handle) }

    /// What `body` draws, as a group of its own.
    func recording(_ body: () throws -> Void) throws -> CairoPattern {
        cairo_push_group(handle)
        use(.normal)
        let outcome = Result(catching: body)
        let pattern = CairoPattern(cairo_pop_group(handle))
        try outcome.get()
        return pattern
    }
}
