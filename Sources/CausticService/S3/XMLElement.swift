import CGLib

/// The plain XML in which S3 answers, through GLib. Attributes are left out.
final class XMLElement {
    let name: String
    private(set) var text = ""
    private(set) var children: [XMLElement] = []
    /// The elements that are open while a document is read.
    private var open: [XMLElement] = []

    private init(name: String) { self.name = name }

    convenience init(parsing bytes: [UInt8]) throws {
        self.init(name: "")
        var parser = GMarkupParser()
        parser.start_element = { _, name, _, _, context, _ in
            if let root: XMLElement = context?.object(), let name {
                root.open.append(.init(name: String(cString: name)))
            }
        }
        parser.text = { _, text, count, context, _ in
            (context?.object() as XMLElement?)?.open.last?.text += String(
                decoding: UnsafeRawBufferPointer(start: text, count: Int(count)), as: UTF8.self)
        }
        parser.end_element = { _, _, context, _ in
            guard let root: XMLElement = context?.object(), let closed = root.open.popLast() else { return }
            if let parent = root.open.last { parent.children.append(closed) } else { root.children = closed.children }
        }
        let isWellFormed = withUnsafePointer(to: parser) { parser in
            let context = g_markup_parse_context_new(
                parser, G_MARKUP_TREAT_CDATA_AS_TEXT, Unmanaged.passUnretained(self).toOpaque(), nil)
            defer { g_markup_parse_context_free(context) }
            return g_markup_parse_context_parse(context, bytes.map(CChar.init(truncatingIfNeeded:)), bytes.count, nil)
                != 0 && g_markup_parse_context_end_parse(context, nil) != 0
        }
        guard isWellFormed else { throw Problem(storeIsAway: "its answer is not XML") }
    }

    /// The text of the first child of this name.
    subscript(name: String) -> String? { children.first { $0.name == name }?.text }
}
