import CGLib
import CausticSupport

/// Builds trees with GLib's markup parser, which knows no entities but XML's own five, and opens nothing.
final class XMLReader {
    private struct OpenElement {
        var node: XMLNode
        /// The URIs that its tag declares, by their prefixes.
        let declarations: [String: String]
    }

    private static let deepest = 64
    private static let mostNames = 200_000
    private static let longestURI = 256

    private var roots: [XMLNode] = []
    private var open: [OpenElement] = []
    private var nameCount = 0

    /// The outermost elements that end before any damage or limit is met.
    static func roots(in text: some Collection<UInt8>) -> [XMLNode] {
        var callbacks = GMarkupParser()
        callbacks.start_element = { _, name, keys, values, reader, error in
            guard let name, let keys, let values, let reader: XMLReader = reader?.object() else { return }
            let attributes = (0...).prefix { keys[$0] != nil }.map {
                (key: String(cString: keys[$0]!), value: String(cString: values[$0]!))
            }
            if !reader.start(String(cString: name), attributes: attributes) {
                g_set_error_literal(error, g_markup_error_quark(), 0, "refused")
            }
        }
        callbacks.end_element = { _, _, reader, _ in (reader?.object() as XMLReader?)?.end() }
        callbacks.text = { _, start, count, reader, _ in
            (reader?.object() as XMLReader?)?.add(UnsafeRawBufferPointer(start: start, count: Int(count)))
        }
        let reader = XMLReader()
        withUnsafePointer(to: callbacks) { callbacks in
            let context = g_markup_parse_context_new(
                callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, Unmanaged.passUnretained(reader).toOpaque(), nil)
            defer { g_markup_parse_context_free(context) }
            g_markup_parse_context_parse(context, text.map { CChar(truncatingIfNeeded: $0) }, text.count, nil)
        }
        return reader.roots
    }

    /// False past a limit.
    private func start(_ tag: String, attributes: [(key: String, value: String)]) -> Bool {
        var declarations: [String: String] = [:]
        var others: [(key: String, value: String)] = []
        for attribute in attributes {
            if attribute.key == "xmlns" || attribute.key.hasPrefix("xmlns:") {
                guard attribute.value.utf8.count <= Self.longestURI else { return false }
                declarations[String(attribute.key.dropFirst("xmlns:".count))] = attribute.value
            } else {
                others.append(attribute)
            }
        }
        func resolve(_ name: String, isAttribute: Bool) -> XMLName {
            let parts = name.split(separator: ":", maxSplits: 1).map(String.init)
            let prefix = parts.count == 2 ? parts[0] : ""
            let local = parts.last ?? name
            if prefix == "xml" { return XMLNamespace.xml[local] }
            if prefix.isEmpty, isAttribute { return XMLNamespace.none[local] }
            let uri = declarations[prefix] ?? open.reversed().lazy.compactMap { $0.declarations[prefix] }.first
            return XMLNamespace(prefix: prefix, uri: uri ?? "")[local]
        }
        var node = XMLNode(name: resolve(tag, isAttribute: false))
        node.attributes = others.map { XMLNode.Attribute(name: resolve($0.key, isAttribute: true), value: $0.value) }
        open.append(OpenElement(node: node, declarations: declarations))
        nameCount += 1 + attributes.count
        return open.count <= Self.deepest && nameCount <= Self.mostNames
    }

    private func add(_ text: UnsafeRawBufferPointer) {
        guard !open.isEmpty else { return }
        open[open.count - 1].node.text += String(decoding: text, as: UTF8.self)
    }

    private func end() {
        guard let node = open.popLast()?.node else { return }
        if open.isEmpty {
            roots.append(node)
        } else {
            open[open.count - 1].node.children.append(node)
        }
    }
}
