import CausticLanguage
import CausticSupport

/// The Swift that Xcode generates for an asset catalogue, so that `Image(.logo)` and `Color.brand` have a meaning.
struct AssetSymbols {
    private struct Asset {
        /// Its namespaces, as the names of nested types.
        let namespaces: [String]
        let symbol: String
        let name: String
    }

    /// `Color` has these already, so an asset of such a name is reached only as `Color(.red)`.
    private static let standardColors: Set = [
        "black", "blue", "brown", "clear", "cyan", "gray", "green", "indigo", "mint", "orange", "pink", "primary",
        "purple",
        "red", "secondary", "teal", "white", "yellow",
    ]

    private let colors: [Asset]
    private let pictures: [Asset]

    init(of catalog: AssetCatalog) {
        colors = catalog.names(of: .color).compactMap { Self.asset(named: $0, dropping: "Color") }
        pictures = (catalog.names(of: .picture) + catalog.names(of: .symbol)).compactMap {
            Self.asset(named: $0, dropping: "Image")
        }
    }

    func source() throws -> SourceFile {
        var lines: [String] = []
        for (type, assets) in [("Color", colors), ("Image", pictures)] where !assets.isEmpty {
            lines.append("struct \(type)Resource: Hashable { let name: String }")
            lines.append("extension \(type) { init(_ resource: \(type)Resource) { self.init(resource.name) } }")
            lines.append("extension \(type)Resource {")
            lines += Self.members(for: assets[...], depth: 0) { "\(type)Resource { \(type)Resource(name: \($0)) }" }
            lines.append("}")
        }
        let styles = colors.filter { !$0.namespaces.isEmpty || !Self.standardColors.contains($0.symbol) }
        lines.append("extension Color {")
        lines += Self.members(for: styles[...], depth: 0) { "Color { Color(\($0)) }" }
        lines.append("}")
        lines.append("extension ShapeStyle where Self == Color {")
        lines += Self.members(for: styles.filter(\.namespaces.isEmpty)[...], depth: 0) { "Color { Color(\($0)) }" }
        lines.append("}")
        return try SourceFile(Array(lines.joined(separator: "\n").utf8), named: "the asset catalogue")
    }

    /// `property` makes a type and a getter of an asset's name as a literal.
    private static func members(for assets: ArraySlice<Asset>, depth: Int, property: (String) -> String) -> [String] {
        var symbols: Set<String> = []
        var lines = assets.filter { $0.namespaces.count == depth && symbols.insert($0.symbol).inserted }.map {
            "static var `\($0.symbol)`: \(property($0.name.debugDescription))"
        }
        let nested = Dictionary(grouping: assets.filter { $0.namespaces.count > depth }) { $0.namespaces[depth] }
        for (namespace, inner) in nested.sorted(by: { $0.key < $1.key }) {
            lines += ["enum `\(namespace)` {"] + members(for: inner[...], depth: depth + 1, property: property) + ["}"]
        }
        return lines
    }

    /// `Brand Color` becomes `brand`. Nil for a name with no letters or digits.
    private static func asset(named name: String, dropping suffix: String) -> Asset? {
        let parts = name.split(separator: "/").map { part in
            part.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
        }
        guard var own = parts.last, !parts.contains("") else { return nil }
        if own.hasSuffix(suffix), own != suffix { own.removeLast(suffix.count) }
        // In `URLIcon`, the last capital starts the second word.
        let capitals = own.prefix(while: \.isUppercase).count
        let lowered = capitals > 1 && own.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
        let symbol =
            (own.first?.isNumber == true ? "_" : "") + own.prefix(lowered).lowercased() + own.dropFirst(lowered)
        return Asset(namespaces: parts.dropLast(), symbol: symbol, name: name)
    }
}
