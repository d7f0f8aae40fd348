import CausticSupport

/// The recipe for each name, from the files in `Embedded`.
package enum SymbolTable {
    /// A name that has been looked up.
    indirect enum Entry {
        case recipe(outlined: Substring, filled: Substring)
        /// A letter or a number, which is a symbol only with a suffix.
        case characters(String)
        case suffixed(Entry, recipe: Substring)
    }

    /// Each suffix draws its stem several times.
    private static let mostSuffixes = 3
    /// Apple's longest names have about as many.
    private static let mostWords = 16

    /// A name that starts with `*` is a suffix, and one that starts with `_` is only a part of others.
    private static let recipes: [Substring: Substring] = {
        var recipes = [Substring: Substring](minimumCapacity: 2048)
        for line in embeddedFiles.values.flatMap({ $0.utf8.split(separator: UInt8(ascii: "\n")) }) {
            guard line.first != UInt8(ascii: "#"), let equals = line.firstIndex(of: UInt8(ascii: "=")) else { continue }
            for name in line[..<equals].split(separator: UInt8(ascii: " ")) {
                recipes[Substring(name)] = Substring(line[equals...].dropFirst())
            }
        }
        return recipes
    }()

    /// Those that are listed, in order. Suffixes make many more.
    package static var names: [String] {
        recipes.keys.filter { !$0.hasPrefix("*") && !$0.hasPrefix("_") }.map(String.init).sorted()
    }

    /// Such as `.circle`.
    package static var suffixes: [String] {
        recipes.keys.filter { $0.hasPrefix("*") }.map { String($0.dropFirst()) }.sorted()
    }

    /// For a name that a user gave.
    static func entry(for name: SymbolName) throws -> Entry {
        let words = name.words
        let isInternal = name.text.hasPrefix("_") || name.text.hasPrefix("*")
        if !isInternal, let entry = entry(for: words) ?? closestRelative(of: name) { return entry }
        let hint = names.nearest(to: words.joined(separator: ".")).map { "; did you mean '\($0)'?" }
        throw CausticError(.failure, "there is no symbol '\(name.text)'\(hint ?? "")")
    }

    /// A listed name comes first, and then the longest suffix.
    static func entry(for words: [Substring], suffixCount: Int = 0) -> Entry? {
        guard words.count <= mostWords else { return nil }
        let name = words.joined(separator: ".")[...]
        if let recipe = recipes[name] { return .recipe(outlined: recipe, filled: recipes[name + ".fill"] ?? recipe) }
        if suffixCount > 0, isLetterOrNumber(name) { return .characters(name.uppercased()) }
        guard suffixCount < mostSuffixes else { return nil }
        for split in words.indices.dropFirst() {
            if let recipe = recipes["*." + words[split...].joined(separator: ".")[...]],
                let stem = entry(for: Array(words[..<split]), suffixCount: suffixCount + 1)
            {
                return .suffixed(stem, recipe: recipe)
            }
        }
        return nil
    }

    /// Apple's names go from the general to the particular, so a rare one is drawn as its longest known start. A word
    /// that is in no name at all is more likely a mistake.
    private static func closestRelative(of name: SymbolName) -> Entry? {
        let vocabulary = Set(recipes.keys.flatMap { $0.split(separator: ".") })
        var words = name.words
        guard words.count <= mostWords else { return nil }
        while let last = words.popLast(), vocabulary.contains(last) {
            if let entry = entry(for: words) { return entry }
        }
        return nil
    }

    private static func isLetterOrNumber(_ name: Substring) -> Bool {
        name.allSatisfy(\.isASCII)
            && (name.count == 1 && name.allSatisfy(\.isLetter)
                || (1...2).contains(name.count) && name.allSatisfy(\.isNumber))
    }
}
