import CRsvg
import CausticImage
import CausticSupport

/// What must be known of an SVG that librsvg does not tell, found by skimming its text.
struct SVGSurvey: Sendable {
    private typealias Bytes = XMLTags.Bytes

    let byteCount: Int
    private(set) var hasText = false
    private(set) var hasEntities = false
    private(set) var hasLinks = false
    /// Whether a part can be drawn without the rest. A filter reads what lies around the part, and a pattern's tile is
    /// drawn whole. The root's transform must also be free, since it is what picks the part.
    private(set) var isSeparable = true
    /// Of the pictures in its `data:` URLs.
    private(set) var embeddedSizes: [PixelSize] = []
    private var elements = ElementGraph()
    /// The first few files and addresses that it refers to.
    private var references: [String] = []
    private var embeddingWarning: String?

    var elementCount: Int { elements.count }

    var warnings: [String] {
        let missing = references.map { "'\($0)' is left out, since an SVG may not read other files or addresses" }
        return missing + (embeddingWarning.map { [$0] } ?? [])
    }

    /// Refuses what is too complex.
    init(_ text: [UInt8]) throws {
        byteCount = text.count
        var isInStyle = false
        for token in XMLTags(text) {
            switch token {
            case .start(let name, let attributes, let isEmpty):
                try addElement(named: name, attributes: attributes)
                if isEmpty { elements.close() }
                isInStyle = name == "style" && !isEmpty
            case .end:
                elements.close()
                isInStyle = false
            case .text(let css) where isInStyle:
                if css.mentions("transform") { isSeparable = false }
                try addStyle(css)
            case .instruction(let body) where body.has("<?xml-stylesheet"):
                try XMLTags.forEachAttribute(in: body) { if $0 == "href" { try addURL($1) } }
            case .declaration(let body) where body.has("<!ENTITY"):
                hasEntities = true
                try addStyle(body)
            default: break
            }
        }
        try elements.checkComplexity()
    }

    private mutating func addElement(named element: String, attributes: Bytes) throws {
        try elements.open()
        if element == "text" { hasText = true }
        if element == "a" || element == "include" { hasLinks = true }
        if element == "pattern" || elements.count == 1 && attributes.mentions("transform") { isSeparable = false }
        try XMLTags.forEachAttribute(in: attributes) { name, value in
            switch name {
            case "id": elements.name(value)
            case "href" where element != "a": try addURL(value)
            case "filter": isSeparable = false
            default: try addStyle(value)
            }
        }
    }

    private mutating func addStyle(_ css: Bytes) throws {
        if css.mentions("filter:") || css.mentions("non-scaling-stroke") { isSeparable = false }
        for opening: StaticString in ["url(", "@import \"", "@import '"] {
            var rest = css
            while let start = rest.range(of: opening)?.upperBound {
                let url = rest[start...].drop { $0.isXMLSpace || $0.isQuote }
                    .prefix { !$0.isQuote && $0 != UInt8(ascii: ")") }
                // In a style, a `data:` URL is a font, which is not read.
                if !url.has("data:") { try addURL(url) }
                rest = rest[url.endIndex...]
            }
        }
    }

    private mutating func addURL(_ value: Bytes) throws {
        let url = value.drop(while: \.isXMLSpace)
        // An ampersand starts an entity, which could stand for anything.
        guard let first = url.first, first != UInt8(ascii: "&") else { return }
        if first == UInt8(ascii: "#") { return elements.refer(to: url.dropFirst()) }
        if url.has("data:") { return try addEmbedded(url) }
        let name = String(decoding: url.prefix(200).filter { $0 >= 0x20 }, as: UTF8.self)
        if references.count < 5, !references.contains(name) { references.append(name) }
    }

    /// librsvg would decode a picture of any size, and says nothing of one that it cannot decode.
    private mutating func addEmbedded(_ url: Bytes) throws {
        guard let start = url.prefix(100).range(of: ";base64,")?.upperBound else { return }
        let file = Self.decode(base64: url[start...])
        guard let codec = Codec(sniffing: file), let reader = codec.reader else { return }
        guard [Codec.png.title, Codec.jpeg.title].contains(codec.title) else {
            embeddingWarning = "an embedded \(codec.title) picture may be left out; embed a PNG or a JPEG"
            return
        }
        do {
            let context = ReadingContext(name: "an embedded picture", limit: .highest) { _ in }
            if case .still(let picture) = try reader.open(file, context) { embeddedSizes.append(picture.size) }
        } catch let error as CausticError where error.kind == .failure {
            embeddingWarning = "an embedded picture may be left out: \(error.message)"
        }
    }

    /// Inkscape breaks the lines with character references, which are skipped.
    private static func decode(base64 text: Bytes) -> [UInt8] {
        var digits: [UInt8] = []
        var rest = text
        while let start = rest.range(of: "&")?.lowerBound, let end = rest[start...].range(of: ";")?.upperBound {
            digits += rest[..<start]
            rest = rest[end...]
        }
        digits += rest
        var state: gint = 0
        var leftover: guint = 0
        return [UInt8](unsafeUninitializedCapacity: digits.count + 3) { file, count in
            count = Int(g_base64_decode_step(digits, gsize(digits.count), file.baseAddress, &state, &leftover))
        }
    }
}
