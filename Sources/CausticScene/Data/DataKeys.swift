import CausticSupport
import CausticViews

/// The keys of an object in the data, and how they meet the names in a scene. Objects with the same keys share one, so
/// a long table's are worked through once.
final class DataKeys {
    private let keys: [String]
    private let names: SceneNames
    private var namesWithoutSlips: Set<String> = []

    /// A key that is exactly a property's name belongs to that one alone.
    private lazy var spellings = Dictionary(
        grouping: keys.filter { !names.properties.contains($0) }, by: Self.folded)

    init(_ keys: [String], for names: SceneNames) {
        self.keys = keys
        self.names = names
    }

    /// Its letters and digits, in lower case: the same for `First Name`, `first_name` and `firstName`.
    static func folded(_ key: String) -> String {
        String(
            key.lowercased().unicodeScalars.filter { $0.properties.isAlphabetic || $0.properties.numericType != nil })
    }

    /// The key that fills a name, where none is spelt exactly so.
    func match(for name: String) throws -> String? {
        let wanted = Self.folded(name)
        guard !wanted.isEmpty, let matches = spellings[wanted] else { return nil }
        return try Self.only(of: matches, for: name)
    }

    /// Throws if several keys match a name equally well.
    static func only(of matches: [String], for name: String) throws -> String? {
        guard matches.count <= 1 else {
            let quoted = matches.prefix(5).map { "'\($0.prefix(60))'" }.listed(with: "and")
            throw CausticError("the data's keys \(quoted) could each be '\(name)'; keep one")
        }
        return matches.first
    }

    /// Throws if a key that fills nothing was meant for a name that got no value. `usable` has the folded names that keys
    /// can fill.
    func checkForSlip(of name: String, usable: @autoclosure () -> Set<String>, properties: @autoclosure () -> [String])
        throws
    {
        guard !namesWithoutSlips.contains(name) else { return }
        let wanted = Self.folded(name)
        let usable = usable()
        for key in keys {
            let folded = Self.folded(key)
            guard !usable.contains(folded) else { continue }
            if Self.isSlip(folded, of: wanted) {
                throw Self.fillsNothing(key, advice: "did you mean '\(name)'?" + Self.listing(properties()))
            }
            if let dot = key.firstIndex(of: "."), Self.folded(String(key[..<dot])) == wanted {
                throw Self.fillsNothing(key, advice: "give '\(name)' a key of its own, with an object for any members")
            }
        }
        namesWithoutSlips.insert(name)
    }

    static func noneIsUsed(of keys: some Sequence<String>, properties: [String]) -> CausticError {
        let shown = keys.sorted().prefix(8).map { "'\($0.prefix(60))'" }.joined(separator: ", ")
        return CausticError("the scene uses none of the data's keys (\(shown))." + listing(properties))
    }

    private static func fillsNothing(_ key: String, advice: String) -> CausticError {
        CausticError("the data's key '\(key.prefix(60))' fills nothing; \(advice)")
    }

    private static func listing(_ properties: [String]) -> String {
        properties.isEmpty ? "" : " The properties are \(properties.prefix(40).listed(with: "and"))."
    }

    /// One wrong, missing, extra or swapped letter, or two in a long name. Short names and numbered ones, such as `x` and
    /// `y` or `line1` and `line2`, are alike on purpose.
    private static func isSlip(_ key: String, of name: String) -> Bool {
        let allowed = name.count >= 10 ? 2 : 1
        guard abs(key.count - name.count) <= allowed,
            key.filter({ !$0.isNumber }) != name.filter({ !$0.isNumber }),
            max(key.count, name.count) >= 4 || name.count == 3 && key.sorted() == name.sorted()
        else { return false }
        return editDistance(Array(key), Array(name)) <= allowed
    }
}
