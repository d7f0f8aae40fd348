import CausticLanguage

/// The manual's list of what scenes can use, made from the interfaces.
package enum SceneReference {
    private static let titles =
        [
            "Views.swiftinterface": "Views", "Wrappers.prelude": "Property wrappers and more modifiers",
            "Core.swiftinterface": "Basic types and protocols", "Numbers.swiftinterface": "Numbers",
            "Strings.swiftinterface": "Strings", "Collections.swiftinterface": "Collections",
            "Standard.prelude": "More of the standard library", "Runtime.swiftinterface": "Tasks and random numbers",
            "Concurrency.prelude": "Sleeping, queues and timers", "Foundation.swiftinterface": "Foundation",
            "Foundation.prelude": "More of Foundation", "Coding.prelude": "JSON", "Xcode.prelude": "From Xcode",
            "Frameworks.prelude": "From other frameworks",
            "Drawing.prelude": "Vectors",
            "Paths.prelude": "Paths from Xcode",
            "Charts.swiftinterface": "Charts", "Charts.prelude": "More of Charts",
        ] as KeyValuePairs

    package static func markdown() throws -> String {
        let files = try Interfaces.parsedFiles()
        let introduction = """
            # What scenes can use

            The tests generate this page from the bindings. [Scenes](scenes.md) describes the language.
            `Unchecked` stands for a type that is checked only when the scene runs.

            """
        return titles.reduce(introduction) { page, entry in
            let lines = files.first { $0.source.name == entry.key }.map { outline(of: $0.declarations) } ?? []
            return page + "\n## \(entry.value)\n\n```swift\n\(lines.joined(separator: "\n"))\n```\n"
        }
    }

    /// The headings of the declarations that a scene may name, with no bodies.
    private static func outline(of declarations: [DeclarationSyntax]) -> [String] {
        var seen: Set<Int> = []
        return declarations.filter { !$0.name.hasPrefix("_") && !$0.name.hasPrefix("#") }.flatMap {
            declaration -> [String] in
            switch declaration.kind {
            case .type(let body), .extension(_, let body):
                let members = outline(of: body.members).map { "    " + $0 }
                let heading = heading(of: declaration)
                if heading.contains(" _") || members.isEmpty && declaration.name.isEmpty && !heading.contains(":") {
                    return []
                }
                return members.isEmpty ? [heading] : [heading + " {"] + members + ["}"]
            case .variable(let variable) where variable.initial != nil:
                return [
                    "\(declaration.modifiers.contains(.static) ? "static " : "")\(variable.isMutable ? "var" : "let") \(declaration.name)"
                ]
            default:
                let heading = heading(of: declaration)
                return seen.insert(heading.hashValue).inserted && !heading.contains("(_bits") ? [heading] : []
            }
        }
    }

    /// From the start of its line, or of the braces that it is in, up to its own braces.
    private static func heading(of declaration: DeclarationSyntax) -> String {
        let bytes = declaration.span.file.bytes
        let start = bytes[..<declaration.span.offset].lastIndex { "\n{;".utf8.contains($0) }.map { $0 + 1 } ?? 0
        var depth = 0
        let heading = bytes[start...].prefix { byte in
            if byte == UInt8(ascii: "(") { depth += 1 }
            if byte == UInt8(ascii: ")") { depth -= 1 }
            return depth > 0 || !"\n{};".utf8.contains(byte)
        }
        let words = String(decoding: heading, as: UTF8.self).split(separator: " ")
        return words.filter { !["@_disfavoredOverload", "@escaping", "@nonexhaustive"].contains($0) }.joined(
            separator: " ")
    }
}
