import CCairo
import CausticImage
import CausticSupport
import Foundation

/// Draws on a surface. All coordinates are its pixels.
final class Cairo {
    /// A surface as something to draw with.
    struct Pattern {
        enum Outside {
            case clear, padded, tiled
        }

        let surface: Surface
        /// From its pixels to those that are drawn on.
        var placement: CGAffineTransform
        var outside = Outside.clear
        var isSmooth = true
        /// It has two pixels for each one that it covers, which the quick filter averages well enough.
        var isOversampled = false

        /// pixman's matrices have 16 bits before the point.
        var isDrawable: Bool { placement.isDrawable && placement.inverted().largestScale < 16384 }
    }

    let surface: Surface
    private let handle: OpaquePointer?
    /// Cairo keeps a source's handle alive, but not its pixels.
    private var source: Surface?

    init(on surface: Surface) {
        self.surface = surface
        handle = cairo_create(surface.handle)
    }

    deinit { cairo_destroy(handle) }

    /// Once a call has failed, Cairo ignores the rest.
    func check() throws {
        let status = cairo_status(handle)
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

    func use(_ color: RGBA, opacity: Double) {
        let parts = color.straight
        cairo_set_source_rgba(handle, parts.x, parts.y, parts.z, parts.w * opacity)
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
                let segment = Segment(from: here, to: end, control: control)
                curve(segment.control1, segment.control2, end)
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

    func paint(through stencil: Stencil) {
        cairo_mask_surface(handle, stencil.handle, stencil.frame.minX, stencil.frame.minY)
        extendLifetime(stencil)
    }

    private func use(_ style: FillStyle) {
        cairo_set_fill_rule(handle, style.isEOFilled ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        cairo_set_antialias(handle, style.isAntialiased ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE)
    }

    private func withHandle(of pattern: Pattern, _ body: (OpaquePointer?) -> Void) {
        let handle = cairo_pattern_create_for_surface(pattern.surface.handle)
        defer { cairo_pattern_destroy(handle) }
        var matrix = cairo_matrix_t(pattern.placement.inverted().withoutRoundingErrors)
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

extension CGAffineTransform {
    /// Cairo copies pixels, instead of filtering them, only under an exact shift by whole ones.
    fileprivate var withoutRoundingErrors: CGAffineTransform {
        let shift = CGAffineTransform(translationX: tx.rounded(), y: ty.rounded())
        return abs(a - 1) + abs(b) + abs(c) + abs(d - 1) + abs(tx - shift.tx) + abs(ty - shift.ty) < 1e-6 ? shift : self
    }
}
