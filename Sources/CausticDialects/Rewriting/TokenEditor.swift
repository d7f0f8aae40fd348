import CausticShaders

/// A shader's tokens while they are rewritten. Only their text changes, so every line keeps its number.
struct TokenEditor {
    /// Starts every name that Caustic adds or moves out of the way.
    static let prefix = "caustic_"

    private(set) var tokens: [GLSLToken]

    var indices: Range<Int> { tokens.indices }

    /// A token's text; empty past either end.
    subscript(index: Int) -> String {
        get { indices.contains(index) ? tokens[index].text : "" }
        set { tokens[index].text = newValue }
    }

    func isIdentifier(_ index: Int) -> Bool { indices.contains(index) && tokens[index].kind == .identifier }

    /// The next token that has not been erased.
    func index(after index: Int) -> Int { indices.dropFirst(index + 1).first { !self[$0].isEmpty } ?? tokens.count - 1 }

    func index(before index: Int) -> Int { indices.prefix(index).last { !self[$0].isEmpty } ?? -1 }

    /// The first of `stops` from `start` on that is not inside brackets, or a bracket that closes an earlier one.
    func index(ofAny stops: Set<String>, from start: Int) -> Int {
        var depth = 0
        for index in indices.dropFirst(start) {
            if depth == 0, stops.contains(self[index]) { return index }
            if ["(", "[", "{"].contains(self[index]) { depth += 1 }
            if [")", "]", "}"].contains(self[index]) { depth -= 1 }
            if depth < 0 { return index }
        }
        return tokens.count - 1
    }

    /// The comma-separated parts of a declaration, each from its name to the comma or semicolon after it.
    func declarators(from start: Int) -> [ClosedRange<Int>] {
        var parts: [ClosedRange<Int>] = []
        var name = start
        while isIdentifier(name), ["=", "[", ",", ";"].contains(self[index(after: name)]) {
            let end = index(ofAny: [",", ";"], from: name)
            guard self[end] == "," || self[end] == ";" else { return [] }
            parts.append(name...end)
            if self[end] == ";" { return parts }
            name = index(after: end)
        }
        return []
    }

    mutating func erase(_ range: some Sequence<Int>) {
        for index in range { self[index] = "" }
    }

    mutating func rename(_ name: String, to replacement: String) {
        for index in indices where self[index] == name { self[index] = replacement }
    }

    /// Text with the user's own names in it again.
    static func restoringNames(in text: String) -> String {
        text.replacing(prefix + "FragColor", with: "gl_FragColor").replacing(prefix, with: "")
    }
}
