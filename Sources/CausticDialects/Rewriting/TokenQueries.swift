import CausticShaders

extension TokenEditor {
    /// Whether the source has an `out` variable outside any function.
    var declaresOutput: Bool {
        indices.contains { self[$0] == "out" && !declarators(from: index(after: index(after: $0))).isEmpty }
    }

    func isReadAsTexture(_ name: String) -> Bool {
        indices.contains {
            self[$0] == name && self[$0 - 1] == "("
                && (self[$0 - 2].hasPrefix("texture") || self[$0 - 2].hasPrefix("texel"))
        }
    }

    /// The functions declared on a line, or else the last one before it.
    func functions(declaredAt line: Int) -> [String] {
        var headings: [Int] = []
        var index = 0
        while index < tokens.count, tokens[index].line <= line {
            let isHeading =
                isIdentifier(index) && self[index + 1] == "(" && !tokens[index].isInDirective
                && isIdentifier(self.index(before: index))
            if isHeading, self[index] != "main", !self[index].hasPrefix(Self.prefix) { headings.append(index) }
            index = (self[index] == "{" ? partner(of: index) : index) + 1
        }
        let onLine = headings.filter { tokens[$0].line == line }
        return (onLine.isEmpty ? Array(headings.suffix(1)) : onLine).map { self[$0] }
    }

    /// The one call of a function on a line, if there is just one.
    func onlyCall(of name: String, at line: Int) -> Int? {
        let calls = indices.filter {
            tokens[$0].line == line && self[$0] == name
                && (!isIdentifier(index(before: $0)) || self[index(before: $0)] == "return")
        }
        return calls.count == 1 ? calls[0] : nil
    }
}
