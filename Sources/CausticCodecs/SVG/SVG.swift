import CausticImage
import CausticSupport

extension Codec {
    static let svg = Codec(
        title: "SVG", extensions: ["svg", "svgz"], mediaType: "image/svg+xml", format: .svg, standIn: .png,
        reader: Reader(sniff: SVG.sniff, open: { .still(try SVG.open($0, context: $1)) }),
        writer: Writer(features: [.vectors, .alpha, .resolution]))
}

private enum SVG {
    private struct Parsed {
        let picture: VectorPicture
        let survey: SVGSurvey
        let metadata: Metadata
    }

    private struct Source: Hashable {
        let file: [UInt8]
        /// It is in the picture's errors.
        let name: String
    }

    private static let largestSize = 64 << 20
    /// The root element must start within so many bytes.
    private static let longestProlog = 1 << 20

    /// A view's `body` may ask for the same picture in every frame, and a template in every job. librsvg's tree takes
    /// kilobytes for each element.
    private static let recent = RecentCache<Source, Parsed>(capacity: 128 << 20) {
        2 * $0.survey.byteCount + 4096 * $0.survey.elementCount
    }

    static func sniff(_ file: [UInt8]) -> Bool {
        let head = Gzip.matches(file) ? Gzip.inflate(file, upTo: longestProlog).bytes : file
        guard head.prefix(16).contains(where: { "< \t\r\n".utf8.contains($0) }) else { return false }
        var tags = XMLTags(Array(head.prefix(longestProlog)))
        return tags.startsWithElement(named: "svg")
    }

    static func open(_ file: [UInt8], context: ReadingContext) throws -> StoredPicture {
        guard file.count <= largestSize else { throw tooLarge }
        let parsed = try recent.value(for: Source(file: file, name: context.name)) { try parse(file, context: context) }
        try parsed.survey.embeddedSizes.forEach(context.limit.check)
        parsed.survey.warnings.forEach(context.warn)
        var picture = StoredPicture(parsed.picture, context: context)
        picture.metadata = parsed.metadata
        return picture
    }

    private static var tooLarge: CausticError {
        CausticError(.size, "the SVG is past the limit of \(largestSize >> 20) MB")
    }

    private static func parse(_ file: [UInt8], context: ReadingContext) throws -> Parsed {
        let text = Gzip.matches(file) ? try inflate(file) : file
        let survey = try SVGSurvey(text)
        let document = try SVGDocument(text, survey: survey, context: context)
        let picture = VectorPicture(sides: document.sides) { [name = context.name] part, size, limit, deadline in
            try blaming(name) { try document.draw(part, size: size, limit: limit, deadline: deadline) }
        } record: { [name = context.name] size, limit, deadline in
            try blaming(name) { try document.record(size: size, limit: limit, deadline: deadline) }
        }
        return Parsed(picture: picture, survey: survey, metadata: metadata(in: text))
    }

    /// Its RDF, as XMP.
    private static func metadata(in text: [UInt8]) -> Metadata {
        var metadata = Metadata()
        guard let start = text[...].range(of: "<rdf:RDF")?.lowerBound,
            let end = text[start...].range(of: "</rdf:RDF>")?.upperBound
        else { return metadata }
        // The root declares the namespaces.
        for case .start(_, let attributes, _) in XMLTags(text) {
            var xmp = XMP()
            xmp.addMissing(XMP(Array("<svg".utf8) + attributes + ">".utf8 + text[start..<end] + "</svg>".utf8).fields)
            metadata.xmp = xmp.bytes
            break
        }
        return metadata
    }

    /// librsvg would inflate it with no limit.
    private static func inflate(_ file: [UInt8]) throws -> [UInt8] {
        let (text, isComplete) = Gzip.inflate(file, upTo: largestSize + 1)
        guard text.count <= largestSize else { throw tooLarge }
        guard isComplete else { throw CausticError(.failure, "the compressed SVG is damaged or truncated") }
        return text
    }
}
