/// The manual's table of what scenes can use, made from the bindings.
package enum SceneReference {
    package static var markdown: String {
        let introduction = """
            # What scenes can use

            The tests generate this page from the bindings. A parameter that has a default in SwiftUI has it here too.
            [Scenes](scenes.md) describes the language.

            """
        return Library.topics.reduce(introduction) { page, topic in
            var (owners, spellings): ([String], [String: [String]]) = ([], [:])
            for builtIn in topic.builtIns {
                let (owner, spelling) = builtIn.entry
                if spellings[owner] == nil { owners.append(owner) }
                if spellings[owner]?.contains(spelling) != true { spellings[owner, default: []].append(spelling) }
            }
            let rows = owners.map {
                "| \($0) | \(spellings[$0, default: []].map { "`\($0)`" }.joined(separator: ", ")) |\n"
            }
            return page + "\n## \(topic.title)\n\n| Of | What |\n| --- | --- |\n" + rows.joined()
        }
    }
}

extension BuiltIn {
    fileprivate var entry: (owner: String, spelling: String) {
        let called = name == "init" ? owner : isStatic && !owner.isEmpty ? ".\(name)" : name
        let spelling = ignoresArguments ? called : parameters?.signature(of: called) ?? called
        if Operator(rawValue: name) != nil { return ("Operators", name) }
        return (owner.isEmpty ? "Functions" : name == "init" && result == "View" ? "Views" : "`\(owner)`", spelling)
    }
}
