import CausticPainting
import Foundation

extension ImageRenderer {
    /// The bytes of the view as a file in any format of stills. In `.pdf` and `.svg`, shapes and text stay vectors.
    ///
    /// - Parameters:
    ///   - format: Not a video's.
    ///   - time: In seconds on the view's clock.
    ///   - dpi: For PDF and SVG, the pixels to an inch of the layers that have a shader or a filter. The defaults are 300
    ///     and 144.
    public func data(as format: PictureFormat, at time: Double = 0, dpi: Double? = nil) throws -> Data {
        Data(try ByteSink.collect { try write(as: format, at: time, dpi: dpi, to: $0) })
    }

    /// The same as a file, whose extension gives the format. A failure leaves an existing file as it was.
    public func write(to url: URL, at time: Double = 0, dpi: Double? = nil) throws {
        let format = try blaming(url.path) { try PictureFormat(name: url.pathExtension) }
        try OutputFile.filled(at: Location(url)) { try write(as: format, at: time, dpi: dpi, to: $0) }.commit()
    }

    /// Writes a PDF with a page for each view, at that view's size. Each becomes the renderer's content in its turn, and
    /// starts with fresh state. Each page is written as soon as it is drawn.
    public func writePDF(pages: some Sequence<Content>, to url: URL, at time: Double = 0, dpi: Double? = nil) throws {
        let file = try OutputFile.filled(at: Location(url)) { output in
            let document = try document(.pdf, at: time, dpi: dpi, to: output)
            for page in pages {
                content = page
                graph.restart()
                try addPage(to: document, at: time)
            }
            try document.finish()
        }
        try file.commit()
    }

    private func write(as format: PictureFormat, at time: Double, dpi: Double?, to output: ByteSink) throws {
        guard let kind = Document.Kind(format) else {
            return try PictureEncoder(format: format).encode(Strips(bitmap(at: time)), to: output)
        }
        let document = try document(kind, at: time, dpi: dpi, to: output)
        try addPage(to: document, at: time)
        try document.finish()
    }

    private func document(_ kind: Document.Kind, at time: Double, dpi: Double?, to output: ByteSink) throws -> Document
    {
        var settings = rasterizer.settings
        settings.moment = Moment(time: time)
        return try Document(kind, resolution: dpi, settings: settings, to: output)
    }

    private func addPage(to document: Document, at time: Double) throws {
        let page = try ViewPlayback(self).page(at: Moment(time: time))
        try document.addPage(page.list, size: page.size)
    }
}

extension Document.Kind {
    /// Nil for a format of pixels.
    package init?(_ format: PictureFormat) {
        guard format.has(.vectors) else { return nil }
        self = format == .pdf ? .pdf : .svg
    }
}
