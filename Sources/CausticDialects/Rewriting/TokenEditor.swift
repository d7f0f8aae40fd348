import CausticShaders

/// A shader's tokens while they are rewritten. Only their text changes, so every line keeps its number.
struct TokenEditor {
    /// Starts every name that Caustic adds or moves out of the way.
    static let prefix = "caustic_"

    private(set) var tokens: [GLSLToken]
    private let originals: [GLSLToken]
    /// For each opening bracket, the one that closes it.
    private var partners: [Int: Int] = [:]

    init(tokens: [GLSLToken]) {
        self.tokens = tokens
        originals = tokens
        var open: [Int] = []
        for index in indices {
            if ["(", "[", "{"].contains(self[index]) { open.append(index) }
            if [")", "]", "}"].contains(self[index]), let opening = open.popLast() { partners[opening] = index }
        }
    }

    var indices: Range<Int> { tokens.indices }

    /// A token's text; empty past either end.
    subscript(index: Int) -> String {
        get { indices.contains(index) ? tokens[index].text : "" }
        set { tokens[index].text = newValue }
    }

    /// False once the token is erased.
    func isIdentifier(_ index: Int) -> Bool { !self[index].isEmpty && tokens[index].kind == .identifier }

    /// The next token that has not been erased.
    func index(after index: Int) -> Int {
        indices.dropFirst(index + 1).first { !self[$0].isEmpty } ?? tokens.count - 1
    }

    /// The last token before this one that has not been erased, and is not in a directive unless this one is too.
    func index(before index: Int) -> Int {
        indices.prefix(index).last { !self[$0].isEmpty && [0, tokens[index].directive].contains(tokens[$0].directive) }
            ?? -1
    }

    /// The bracket that closes an opening one, or the end of the source.
    func partner(of opening: Int) -> Int { partners[opening] ?? tokens.count - 1 }

    /// The comma or semicolon that ends a declarator, if the next thing outside brackets that could is one.
    private func end(ofDeclarator name: Int) -> Int? {
        var index = name + 1
        while index < tokens.count, ![")", "]", "}"].contains(self[index]) {
            if self[index] == "," || self[index] == ";" { return index }
            // Two names in a row start another declaration.
            if isIdentifier(index), isIdentifier(index - 1) { return nil }
            index = (["(", "[", "{"].contains(self[index]) ? partner(of: index) : index) + 1
        }
        return nil
    }

    /// The comma-separated parts of a declaration, each from its name to the comma or semicolon after it.
    func declarators(from start: Int) -> [ClosedRange<Int>] {
        var parts: [ClosedRange<Int>] = []
        var name = start
        while isIdentifier(name), ["=", "[", ",", ";"].contains(self[index(after: name)]) {
            guard let end = end(ofDeclarator: name) else { return [] }
            parts.append(name...end)
            if self[end] == ";" { return parts }
            name = index(after: end)
        }
        return []
    }

    mutating func erase(_ range: some Sequence<Int>) {
        for index in range { self[index] = "" }
    }

    /// Moves a name of the user's out of the way. What has only been rewritten to that name stays.
    mutating func moveAside(_ name: String) {
        for index in indices where self[index] == name && originals[index].text == name {
            self[index] = Self.prefix + name
        }
    }

    /// A declaration's start, with any `layout(…)` and interpolation qualifiers before a token.
    func startOfQualifiers(before index: Int) -> Int {
        let before = self.index(before: index)
        if ["flat", "smooth", "noperspective", "centroid", "invariant"].contains(self[before]) {
            return startOfQualifiers(before: before)
        }
        guard self[before] == ")", let layout = indices.prefix(before).suffix(32).last(where: { self[$0] == "layout" }),
            partner(of: layout + 1) == before
        else { return index }
        return layout
    }

    /// Text with the user's own names in it again.
    static func restoringNames(in text: String) -> String {
        text.replacing(prefix + "FragColor", with: "gl_FragColor").replacing(prefix, with: "")
    }
}
