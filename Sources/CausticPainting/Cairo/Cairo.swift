import CCairo
import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// Draws on a surface or a page. Paths are given with their own transforms.
final class Cairo {
    let handle: OpaquePointer?
    /// Cairo keeps surfaces' handles alive, but not their pixels.
    private let target: Surface?
    private var source: Surface?

    /// `area` gives the surface's pixels their coordinates.
    init(on surface: Surface, whichLiesAt area: PixelRect? = nil) {
        target = surface
        handle = surface.withHandle {
            if let area { cairo_surface_set_device_offset($0, Double(-area.x), Double(-area.y)) }
            return cairo_create($0)
        }
    }

    init(onDocument surface: OpaquePointer?) {
        target = nil
        handle = cairo_create(surface)
    }

    deinit { cairo_destroy(handle) }

    static func draw(on surface: Surface, whichLiesAt area: PixelRect, _ body: (Cairo) throws -> Void) throws {
        let cairo = Cairo(on: surface, whichLiesAt: area)
        try body(cairo)
        try cairo.check()
    }

    /// Once a call has failed, Cairo ignores the rest.
    func check() throws { try Self.check(cairo_status(handle)) }

    static func check(_ status: cairo_status_t) throws {
        guard status != CAIRO_STATUS_SUCCESS else { return }
        throw CausticError(.failure, "cannot draw: \(String(cString: cairo_status_to_string(status)))")
    }

    /// Undoes `body`'s clips afterwards.
    func savingState(_ body: () throws -> Void) rethrows {
        cairo_save(handle)
        defer { cairo_restore(handle) }
        try body()
    }

    // MARK: Sources

    func use(_ mode: BlendMode) { cairo_set_operator(handle, mode.cairoOperator) }

    /// One of a surface's pixels, whose red is Cairo's blue.
    func use(pixel: UInt32) {
        let samples = SIMD4<Double>((SIMD4(repeating: pixel) &>> [0, 8, 16, 24]) & 255)
        let straight = samples / max(samples.w, 1)
        cairo_set_source_rgba(handle, straight.z, straight.y, straight.x, samples.w / 255)
    }

    func use(_ pattern: Pattern) {
        withHandle(of: pattern) { cairo_set_source(handle, $0) }
        source = pattern.surface
    }

    // MARK: Paths

    /// Adds to the path that the next fill, stroke or clip uses up.
    func trace(_ path: Path, through transform: CGAffineTransform = .identity) {
        var here = CGPoint.zero
        func curve(_ first: CGPoint, _ second: CGPoint, _ end: CGPoint) {
            let (first, second, end) = (first.applying(transform), second.applying(transform), end.applying(transform))
            cairo_curve_to(handle, first.x, first.y, second.x, second.y, end.x, end.y)
        }
        for element in path.elements {
            switch element {
            case .move(let point):
                let pixel = point.applying(transform)
                cairo_move_to(handle, pixel.x, pixel.y)
                here = point
            case .line(let end):
                let pixel = end.applying(transform)
                cairo_line_to(handle, pixel.x, pixel.y)
                here = end
            case .quadCurve(let end, let control):
                curve(here + (control - here) * (2 / 3), end + (control - end) * (2 / 3), end)
                here = end
            case .curve(let end, let first, let second):
                curve(first, second, end)
                here = end
            case .closeSubpath: cairo_close_path(handle)
            }
        }
    }

    func fill(_ style: FillStyle) {
        use(style)
        cairo_fill(handle)
    }

    func clip(_ style: FillStyle = FillStyle()) {
        use(style)
        cairo_clip(handle)
    }

    func clip(to rect: CGRect) {
        cairo_rectangle(handle, rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)
        clip()
    }

    /// The style's lengths pass through `transform`.
    func stroke(_ style: StrokeStyle, isAntialiased: Bool, through transform: CGAffineTransform) {
        var matrix = cairo_matrix_t(transform)
        (matrix.x0, matrix.y0) = (0, 0)
        let dashes = style.dashPattern?.lengths.map(Double.init) ?? []
        use(FillStyle(antialiased: isAntialiased))
        cairo_set_matrix(handle, &matrix)
        cairo_set_line_width(handle, style.lineWidth)
        cairo_set_line_cap(handle, style.lineCap.cairoCap)
        cairo_set_line_join(handle, style.lineJoin.cairoJoin)
        cairo_set_miter_limit(handle, style.miterLimit)
        cairo_set_dash(handle, dashes, Int32(dashes.count), Double(style.dashPattern?.phase ?? 0))
        cairo_stroke(handle)
        cairo_identity_matrix(handle)
    }

    // MARK: Without a path

    func paint(opacity: Double = 1) { cairo_paint_with_alpha(handle, opacity) }

    /// Paints as much as the pattern's alpha says.
    func paint(through mask: Pattern) {
        withHandle(of: mask) { cairo_mask(handle, $0) }
    }

    private func use(_ style: FillStyle) {
        cairo_set_fill_rule(handle, style.isEOFilled ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        cairo_set_antialias(handle, style.isAntialiased ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE)
    }

    private func withHandle(of pattern: Pattern, _ body: (OpaquePointer?) -> Void) {
        let handle = pattern.surface.withHandle(cairo_pattern_create_for_surface)
        defer { cairo_pattern_destroy(handle) }
        // Cairo copies pixels, instead of filtering them, only under an exact shift by whole ones.
        var matrix = cairo_matrix_t(
            (pattern.alignedArea.map { CGAffineTransform(translation: $0.rect.origin) } ?? pattern.placement).inverted()
        )
        cairo_pattern_set_matrix(handle, &matrix)
        let isShrunk = !pattern.isOversampled && pattern.placement.inverted().largestScale > 4 / 3
        cairo_pattern_set_filter(
            handle, !pattern.isSmooth ? CAIRO_FILTER_NEAREST : isShrunk ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR)
        switch pattern.outside {
        case .clear: cairo_pattern_set_extend(handle, CAIRO_EXTEND_NONE)
        case .padded: cairo_pattern_set_extend(handle, CAIRO_EXTEND_PAD)
        case .tiled: cairo_pattern_set_extend(handle, CAIRO_EXTEND_REPEAT)
        }
        withExtendedLifetime(pattern) { body(handle) }
    }
}

extension Surface {
    /// A handle serves one thread, so each use has its own. Cairo may keep it for as long as the surface lasts.
    fileprivate func withHandle<Result>(_ body: (OpaquePointer?) -> Result) -> Result {
        let handle = withPixels {
            cairo_image_surface_create_for_data(
                $0.start.assumingMemoryBound(to: UInt8.self), isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                Int32(size.width), Int32(size.height), Int32($0.stride))
        }
        defer { cairo_surface_destroy(handle) }
        return body(handle)
    }
}
