import CCairo
import CRsvg
import CausticImage
import CausticSupport

/// librsvg's handle. It serves one thread at a time.
final class RsvgDocument {
    /// In pixels. A side is nil if it is missing or a percentage.
    struct Dimensions {
        var width: Double?
        var height: Double?
        var viewBox: SIMD2<Double>?
    }

    private let rsvg: LibRsvg
    private let handle: OpaquePointer
    private var rootTransform = SIMD4<Double>(1, 1, 0, 0)

    /// It is given no base URL, and without one librsvg loads nothing but `data:` URLs.
    init(_ text: [UInt8], isUnlimited: Bool, name: String) throws {
        let rsvg = try RsvgThread.library
        var error: UnsafeMutablePointer<GError>?
        let handle = text.withUnsafeBytes { bytes in
            let stream = rsvg.g_memory_input_stream_new_from_data(bytes.baseAddress, bytes.count, nil)
            defer { g_object_unref(stream) }
            let flags = UInt32(isUnlimited ? RSVG_HANDLE_FLAG_UNLIMITED : 0)
            return rsvg.rsvg_handle_new_from_stream_sync(stream, nil, flags, nil, &error)
        }
        guard let handle else { throw Self.syntaxError(Self.takeMessage(of: error), in: name) }
        rsvg.rsvg_handle_set_dpi(handle, 96)
        self.rsvg = rsvg
        self.handle = handle
    }

    deinit { g_object_unref(UnsafeMutableRawPointer(handle)) }

    var dimensions: Dimensions {
        var width = RsvgLength()
        var height = RsvgLength()
        var hasViewBox: gboolean = 0
        var box = RsvgRectangle()
        rsvg.rsvg_handle_get_intrinsic_dimensions(handle, nil, &width, nil, &height, &hasViewBox, &box)
        let viewBox = hasViewBox != 0 && min(box.width, box.height) > 0 ? SIMD2(box.width, box.height) : nil
        // Only librsvg knows the root's font size, but it converts both sides or neither.
        guard rsvg.rsvg_handle_get_intrinsic_size_in_pixels(handle, &box.width, &box.height) != 0 else {
            return Dimensions(width: width.pixels, height: height.pixels, viewBox: viewBox)
        }
        return Dimensions(width: box.width, height: box.height, viewBox: viewBox)
    }

    func farCornerOfInk(viewport: SIMD2<Double>) throws -> SIMD2<Double> {
        var viewport = RsvgRectangle(sides: viewport)
        var ink = RsvgRectangle()
        try call { rsvg.rsvg_handle_get_geometry_for_layer(handle, nil, &viewport, &ink, nil, &$0) }
        return [ink.x + ink.width, ink.y + ink.height]
    }

    /// It holds until the next call.
    func transformRoot(scale: SIMD2<Double>, offset: SIMD2<Double>) throws {
        let transform = SIMD4(lowHalf: scale, highHalf: offset)
        guard transform != rootTransform else { return }
        let css = ":root { transform: matrix(\(scale.x), 0, 0, \(scale.y), \(offset.x), \(offset.y)) }"
        try call { rsvg.rsvg_handle_set_stylesheet(handle, css, gsize(css.utf8.count), &$0) }
        rootTransform = transform
    }

    /// The viewport is scaled, and then moved by `offset` pixels.
    func draw(viewport: SIMD2<Double>, scale: SIMD2<Double>, offset: SIMD2<Double>, size: PixelSize) throws -> Bitmap {
        var bitmap = try Bitmap(clear: size)
        try bitmap.plane.withUnsafeMutablePixels { start, stride in
            let surface = cairo_image_surface_create_for_data(
                start.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(size.width), Int32(size.height),
                Int32(stride))
            defer { cairo_surface_destroy(surface) }
            try render(on: surface, viewport: viewport, scale: scale, offset: offset)
            cairo_surface_flush(surface)
        }
        try bitmap.plane.update { (pixel: UInt32) in pixel.swappingRedAndBlue }
        return bitmap
    }

    func record(viewport: SIMD2<Double>, size: PixelSize, asPixels: Bool) throws -> VectorPicture.Recording {
        var extent = cairo_rectangle_t(x: 0, y: 0, width: size.sides.x, height: size.sides.y)
        let surface =
            asPixels
            ? cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(size.width), Int32(size.height))
            : cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent)
        let recording = VectorPicture.Recording(surface, destroy: cairo_surface_destroy)
        try render(on: recording.surface, viewport: viewport, scale: size.sides / viewport, offset: .zero)
        return recording
    }

    private func render(
        on surface: OpaquePointer?, viewport: SIMD2<Double>, scale: SIMD2<Double>, offset: SIMD2<Double>
    ) throws {
        let cairo = cairo_create(surface)
        defer { cairo_destroy(cairo) }
        cairo_translate(cairo, offset.x, offset.y)
        cairo_scale(cairo, scale.x, scale.y)
        var viewport = RsvgRectangle(sides: viewport)
        try call { rsvg.rsvg_handle_render_document(handle, cairo, &viewport, &$0) }
    }

    private func call(_ function: (inout UnsafeMutablePointer<GError>?) -> gboolean) throws {
        var error: UnsafeMutablePointer<GError>?
        guard function(&error) == 0 else { return }
        let message = Self.takeMessage(of: error)
        guard !message.hasSuffix("InvalidSize") else {
            throw CausticError(.size, "a pattern or a picture in the SVG is past the limit of 32767 pixels a side")
        }
        throw CausticError(.failure, "cannot draw this SVG: \(message)")
    }

    private static func takeMessage(of error: UnsafeMutablePointer<GError>?) -> String {
        guard let error else { return "librsvg gave no reason" }
        defer { g_error_free(error) }
        return String(cString: error.pointee.message).split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    /// Takes "XML parse error: Error domain 1 code 76 on line 3 column 7 of data: Opening and ending tag mismatch".
    private static func syntaxError(_ message: String, in name: String) -> CausticError {
        let place = message.firstMatch(of: /(?:on line (\d+) column \d+ of data|\(null\):(\d+)(?::\d+)?): (.*)/)
        guard let place, let line = place.1 ?? place.2 else {
            return CausticError(.failure, "cannot read this SVG: \(message)")
        }
        return CausticError(.failure, "cannot read this SVG: \(place.3)", at: "\(name):\(line)")
    }
}

extension RsvgRectangle {
    fileprivate init(sides: SIMD2<Double>) { self.init(x: 0, y: 0, width: sides.x, height: sides.y) }
}

extension RsvgLength {
    /// In the order of `RsvgUnit`: %, px, em, ex, in, cm, mm, pt, pc and ch. librsvg's default font size is 12.
    private static let pixelsPerUnit: [Double?] = [nil, 1, 12, 6, 96, 96 / 2.54, 96 / 25.4, 96 / 72, 16, 6]

    fileprivate var pixels: Double? {
        guard Self.pixelsPerUnit.indices.contains(Int(unit)) else { return nil }
        return Self.pixelsPerUnit[Int(unit)].map { $0 * length }
    }
}
