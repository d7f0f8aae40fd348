/// The properties of an XMP packet.
struct XMP {
    /// Each as an element, though the packet may have had it as an attribute.
    var properties: [XMLNode] = []

    init(properties: [XMLNode] = []) { self.properties = properties }

    /// A packet, and any that follow it. A damaged one is empty.
    init(_ block: [UInt8]) {
        guard !block.isEmpty else { return }
        // Some writers put a byte-order mark first, or zeros last.
        let text = block.prefix(Metadata.largestBlock).drop { $0 != UInt8(ascii: "<") }.filter { $0 != 0 }
        let descriptions = XMLReader.roots(in: text).flatMap { $0.elements(named: .rdf("RDF")) }.flatMap(\.children)
        var seen: Set<XMLName> = []
        properties = descriptions.flatMap(\.members).filter { seen.insert($0.name).inserted }
    }

    /// The element that a packet wraps.
    var markup: String {
        let about = XMLNode.Attribute(name: .rdf("about"), value: "")
        let description = XMLNode(name: .rdf("Description"), attributes: [about], children: properties)
        let graph = XMLNode(name: .rdf("RDF"), children: [description])
        return "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\(graph.markup)</x:xmpmeta>"
    }

    var bytes: [UInt8] {
        guard !properties.isEmpty else { return [] }
        return Array(
            "<?xpacket begin=\"\u{feff}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\(markup)<?xpacket end=\"w\"?>".utf8)
    }

    var fields: MetadataFields {
        MetadataFields { field in properties.first { $0.name == field.property }?.values(shaped: field.shape) ?? [] }
    }

    mutating func addMissing(_ others: MetadataFields) {
        let own = fields
        for field in MetadataField.all where own[field] == nil {
            guard let values = others[field] else { continue }
            properties.removeAll { $0.name == field.property }
            properties.append(XMLNode(field, values: values))
        }
    }
}

extension XMLName {
    fileprivate static let language = XMLNamespace.xml["lang"]

    fileprivate static func rdf(_ local: String) -> XMLName { XMLNamespace.rdf[local] }
}

extension XMLNode {
    private static let defaultLanguage = "x-default"

    fileprivate init(_ field: MetadataField, values: [MetadataField.Value]) {
        func list(_ kind: String, _ items: [XMLNode]) -> [XMLNode] { [XMLNode(name: .rdf(kind), children: items)] }
        self.init(name: field.property)
        switch field.shape {
        case .text: text = values[0].text
        case .sequence, .bag:
            children = list(
                field.shape == .bag ? "Bag" : "Seq", values.map { XMLNode(name: .rdf("li"), text: $0.text) })
        case .languages:
            var seen: Set<String> = []
            let items = values.compactMap { value -> XMLNode? in
                let language = Attribute(name: .language, value: value.language ?? Self.defaultLanguage)
                guard seen.insert(language.value).inserted else { return nil }
                return XMLNode(name: .rdf("li"), attributes: [language], text: value.text)
            }
            children = list("Alt", items)
        case .records(let member):
            let isStructure = Attribute(name: .rdf("parseType"), value: "Resource")
            let members = values.map { XMLNode(name: field.property.namespace[member], text: $0.text) }
            children = list("Seq", members.map { XMLNode(name: .rdf("li"), attributes: [isStructure], children: [$0]) })
        }
    }

    /// Of a structure. RDF lets each be an element or an attribute, here or in a description within.
    fileprivate var members: [XMLNode] {
        let all = attributes.map { XMLNode(name: $0.name, text: $0.value) } + children
        return all.filter { ![.rdf, .xml, .none].contains($0.name.namespace) }
            + children.filter { $0.name == .rdf("Description") }.flatMap(\.members)
    }

    /// A writer may have put plain text for a list, or a list for plain text.
    fileprivate func values(shaped shape: MetadataField.Shape) -> [MetadataField.Value] {
        // In an SVG, Inkscape names a person by the title of an agent.
        let agents = elements(named: XMLNamespace.creativeCommons["Agent"]).flatMap(\.children)
        let items = children.isEmpty ? [self] : elements(named: .rdf("li")) + agents
        if case .records(let member) = shape {
            return items.flatMap(\.members).filter { $0.name == name.namespace[member] }.map(\.value)
        }
        return items.map(\.value)
    }

    private var value: MetadataField.Value {
        MetadataField.Value(text: self[attribute: .rdf("resource")] ?? text, language: self[attribute: .language])
    }
}

extension XMLNamespace {
    static let rdf = Self(prefix: "rdf", uri: "http://www.w3.org/1999/02/22-rdf-syntax-ns#")
    static let creativeCommons = Self(prefix: "cc", uri: "http://creativecommons.org/ns#")
    static let dublinCore = Self(prefix: "dc", uri: "http://purl.org/dc/elements/1.1/")
    static let iptcCore = Self(prefix: "Iptc4xmpCore", uri: "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/")
    static let note = Self(prefix: "xmpNote", uri: "http://ns.adobe.com/xmp/note/")
    static let photoshop = Self(prefix: "photoshop", uri: "http://ns.adobe.com/photoshop/1.0/")
    static let plus = Self(prefix: "plus", uri: "http://ns.useplus.org/ldf/xmp/1.0/")
    static let rights = Self(prefix: "xmpRights", uri: "http://ns.adobe.com/xap/1.0/rights/")
}
