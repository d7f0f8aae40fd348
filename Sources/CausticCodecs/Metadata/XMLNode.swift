/// Two namespaces are the same if their URIs are. The prefix is only the one that is preferred.
struct XMLNamespace: Hashable, Sendable {
    static let none = XMLNamespace(prefix: "", uri: "")
    static let xml = XMLNamespace(prefix: "xml", uri: "http://www.w3.org/XML/1998/namespace")

    let prefix: String
    let uri: String

    subscript(local: String) -> XMLName { XMLName(namespace: self, local: local) }

    static func == (first: Self, second: Self) -> Bool { first.uri == second.uri }

    func hash(into hasher: inout Hasher) { hasher.combine(uri) }
}

struct XMLName: Hashable, Sendable {
    let namespace: XMLNamespace
    let local: String
}

/// An element that holds either text or other elements.
struct XMLNode {
    struct Attribute {
        let name: XMLName
        let value: String
    }

    let name: XMLName
    var attributes: [Attribute] = []
    var children: [XMLNode] = []
    var text = ""

    subscript(attribute name: XMLName) -> String? { attributes.first { $0.name == name }?.value }

    /// The outermost elements of this name, of which this may be the one.
    func elements(named name: XMLName) -> [XMLNode] {
        self.name == name ? [self] : children.flatMap { $0.elements(named: name) }
    }

    /// Of all that it holds too, with repeats.
    var namespaces: [XMLNamespace] {
        [name.namespace] + attributes.map(\.name.namespace) + children.flatMap(\.namespaces)
    }

    /// With all its namespaces declared in its first tag.
    var markup: String {
        var prefixes: [XMLNamespace: String] = [.none: "", .xml: "xml:"]
        var taken: Set = ["", "xml"]
        var declarations = ""
        for namespace in namespaces where prefixes[namespace] == nil {
            var prefix = namespace.prefix
            while !taken.insert(prefix).inserted { prefix = "\(prefix.isEmpty ? "ns" : prefix)\(prefixes.count)" }
            prefixes[namespace] = prefix + ":"
            declarations += " xmlns:\(prefix)=\"\(Self.escaped(namespace.uri))\""
        }
        return markup(declaring: declarations) { prefixes[$0.namespace, default: ""] + $0.local }
    }

    private func markup(declaring declarations: String = "", spelling spell: (XMLName) -> String) -> String {
        let attributes = attributes.map { " \(spell($0.name))=\"\(Self.escaped($0.value))\"" }.joined()
        let start = spell(name) + declarations + attributes
        let content = children.isEmpty ? Self.escaped(text) : children.map { $0.markup(spelling: spell) }.joined()
        return content.isEmpty ? "<\(start)/>" : "<\(start)>\(content)</\(spell(name))>"
    }

    /// Without the characters that XML forbids.
    private static func escaped(_ text: String) -> String {
        text.unicodeScalars.reduce(into: "") { result, scalar in
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"": result += "&quot;"
            case "\t", "\n", "\r": result += "&#\(scalar.value);"
            case ..<" ", "\u{fffe}", "\u{ffff}": break
            default: result.unicodeScalars.append(scalar)
            }
        }
    }
}
