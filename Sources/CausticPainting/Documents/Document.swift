import CCairo
import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// Writes display lists as the pages of a PDF, or one as an SVG. A page is written as soon as it is added.
package final class Document {
    package enum Kind: Sendable {
        case pdf, svg

        /// In pixels to an inch, for print and for screens.
        package var standardResolution: Double { self == .pdf ? 300 : 144 }
    }

    /// In points.
    private static let longestSide: CGFloat = 100_000

    let kind: Kind
    /// Pixels to a point, in the layers that become pixels.
    let density: CGFloat
    let rasterizer: Rasterizer
    let fonts = DocumentFonts()
    let pictures = DocumentPictures()
    private let stream: DocumentStream
    /// Nil until the first page gives it a size.
    private var surface: OpaquePointer?

    /// The settings' scale is not used.
    package init(_ kind: Kind, resolution: Double?, settings: Rasterizer.Settings, to output: ByteSink) throws {
        let resolution = resolution ?? kind.standardResolution
        guard (1...65535).contains(resolution) else {
            throw CausticError(.usage, "the resolution must be from 1 to 65535 pixels to an inch, not \(resolution)")
        }
        self.kind = kind
        stream = DocumentStream(to: output)
        density = resolution / 72
        rasterizer = Rasterizer(settings)
        rasterizer.settings.scale = density
        rasterizer.settings.keepsLayers = false
    }

    deinit {
        stream.abandon()
        if let surface { cairo_surface_finish(surface) }
        cairo_surface_destroy(surface)
    }

    package func addPage(_ list: DisplayList, size: CGSize) throws {
        guard max(size.width, size.height) <= Self.longestSide else {
            throw CausticError(.size, "a page is past the limit of \(Int(Self.longestSide)) points a side")
        }
        guard kind == .pdf || surface == nil else { throw CausticError(.usage, "an SVG holds one page") }
        let surface = surface ?? makeSurface(size: size)
        self.surface = surface
        if kind == .pdf { cairo_pdf_surface_set_size(surface, size.width, size.height) }

        let cairo = Cairo(onDocument: surface)
        let page = CGRect(size: size)
        try PagePainter(document: self, cairo: cairo, page: page).paintIsolated(list)
        if kind == .pdf { cairo.addLinks(of: list, on: page) }
        cairo_show_page(cairo.handle)
        pictures.endPage()
        try stream.check()
        try cairo.check()
    }

    package func finish() throws {
        guard let surface else { throw CausticError(.usage, "a document needs at least one page") }
        cairo_surface_finish(surface)
        try stream.check()
        try Cairo.check(cairo_surface_status(surface))
        try stream.flush()
    }

    private func makeSurface(size: CGSize) -> OpaquePointer? {
        let surface: OpaquePointer?
        switch kind {
        case .pdf:
            surface = cairo_pdf_surface_create_for_stream(DocumentStream.write, stream.context, size.width, size.height)
            // With no date in it, the same job gives the same file.
            cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "")
        case .svg:
            surface = cairo_svg_surface_create_for_stream(DocumentStream.write, stream.context, size.width, size.height)
            cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
        }
        cairo_surface_set_fallback_resolution(surface, density * 72, density * 72)
        return surface
    }
}
