import CausticViews

/// How the keys that people type or export meet the names in a scene.
enum DataKeys {
    /// The same for `First Name`, `first_name` and `firstName`.
    static func folded(_ key: String) -> String {
        String(decoding: key.lowercased().utf8.filter { !" -_".utf8.contains($0) }, as: UTF8.self)
    }

    /// The key that fills a name, where none is spelt exactly so.
    static func match(for name: String, among keys: some Sequence<String>) throws -> String? {
        let wanted = folded(name)
        let matches = keys.filter { folded($0) == wanted }.sorted()
        guard matches.count <= 1 else {
            let quoted = matches.prefix(5).map { "'\($0.prefix(60))'" }.listed(with: "and")
            throw CausticError("the data's keys \(quoted) could each be '\(name)'; keep one")
        }
        return matches.first
    }

    /// Throws if one of these keys, which fill nothing, was meant for a name that got no value.
    static func checkForSlip(of name: String, among unusedKeys: some Sequence<String>, properties: [String]) throws {
        guard let key = unusedKeys.filter({ isSlip(folded($0), of: folded(name)) }).min() else { return }
        throw CausticError("the data's key '\(key)' fills nothing; did you mean '\(name)'?" + listing(properties))
    }

    static func noneIsUsed(of keys: some Sequence<String>, properties: [String]) -> CausticError {
        let shown = keys.sorted().prefix(8).map { "'\($0.prefix(60))'" }.joined(separator: ", ")
        return CausticError("the scene uses none of the data's keys (\(shown))." + listing(properties))
    }

    private static func listing(_ properties: [String]) -> String {
        properties.isEmpty ? "" : " The properties are \(properties.prefix(40).listed(with: "and"))."
    }

    /// One wrong, missing, extra or swapped letter, or two in a long name. Short names and numbered ones, such as `x` and
    /// `y` or `line1` and `line2`, are alike on purpose.
    private static func isSlip(_ key: String, of name: String) -> Bool {
        let allowed = name.utf8.count >= 10 ? 2 : 1
        guard abs(key.utf8.count - name.utf8.count) <= allowed,
            key.filter({ !$0.isNumber }) != name.filter({ !$0.isNumber }),
            max(key.count, name.count) >= 4 || name.count == 3 && key.sorted() == name.sorted()
        else { return false }
        return editDistance(Array(key.utf8), Array(name.utf8)) <= allowed
    }
}
