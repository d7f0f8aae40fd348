/// The colours and pictures in a project's `.xcassets` folders. Each is read only when it is asked for.
package struct AssetCatalog: Sendable {
    package enum Kind: String, Sendable {
        case color = "colorset"
        case picture = "imageset"
        case symbol = "symbolset"
    }

    package enum Color: Sendable {
        /// Red, green, blue and alpha, in a colour space by Xcode's name for it.
        case components(SIMD4<Double>, space: String)
        /// One of the system's, such as `systemBlueColor`.
        case system(String)
    }

    private static let description = "Contents.json"
    private static let largestDescription = 1 << 20

    private let files: any Shelf
    /// The folder of each asset, with its last slash, by a name that has any namespaces in front.
    private var folders: [Kind: [String: String]] = [:]

    /// Of two assets with one name, the one with the earlier path is meant.
    init(paths: [String], on files: any Shelf) throws {
        self.files = files
        var namespaces: [String: Bool] = [:]
        for path in paths where Self.holds(path) && FileName(path).whole == Self.description {
            let parts = path.split(separator: "/").dropLast()
            let own = FileName(String(parts.last ?? ""))
            guard let kind = Kind(rawValue: own.ending),
                let root = parts.firstIndex(where: { $0.hasSuffix(".xcassets") })
            else { continue }
            var name = ""
            for index in parts.indices.dropFirst(root + 1).dropLast() {
                let group = parts[...index].joined(separator: "/") + "/"
                let isNamespace =
                    namespaces[group]
                    ?? ((try? contents(of: group))?["properties"]?["provides-namespace"] == .bool(true))
                namespaces[group] = isNamespace
                if isNamespace { name += parts[index] + "/" }
            }
            name += String(parts[parts.count - 1].dropLast(own.ending.count + 1))
            if folders[kind]?[name] == nil { folders[kind, default: [:]][name] = FileName(path).folder }
        }
    }

    static func holds(_ path: String) -> Bool { path.contains(".xcassets/") }

    package func names(of kind: Kind) -> [String] { folders[kind]?.keys.sorted() ?? [] }

    /// Nil if there is none of this name.
    package func color(named name: String, isDark: Bool) throws -> Color? {
        guard let folder = folders[.color]?[name] else { return nil }
        guard
            let color = try Self.best(of: contents(of: folder)["colors"], having: "color", isDark: isDark).first?[
                "color"]
        else {
            throw CausticError(.failure, "the colour '\(name)' is empty", at: folder + Self.description)
        }
        if let reference = color["reference"]?.text { return .system(reference) }
        func component(_ key: String) throws -> Double {
            let given = color["components"]?[key] ?? color["components"]?[key == "alpha" ? key : "white"]
            guard let value = given.map({ Self.component($0, isAlpha: key == "alpha") }) ?? (key == "alpha" ? 1 : nil)
            else {
                throw CausticError(
                    .failure, "the colour '\(name)' has no number for \(key)", at: folder + Self.description)
            }
            return value
        }
        return .components(
            SIMD4(try ["red", "green", "blue", "alpha"].map(component)), space: color["color-space"]?.text ?? "srgb")
    }

    /// The finest of its files. Nil if there is no picture of this name.
    package func picture(named name: String, isDark: Bool) throws -> PictureFile? {
        let pictures = folders[.picture] ?? [:]
        // As a file's name may, it may be in another letter case.
        let folder = pictures[name] ?? pictures.filter { $0.key.lowercased() == name.lowercased() }.values.min()
        guard let folder else { return nil }
        func scale(of variant: JSON) -> Double { variant["scale"]?.text.flatMap { Double($0.dropLast()) } ?? 1 }
        let contents = try contents(of: folder)
        let finest = Self.best(of: contents["images"], having: "filename", isDark: isDark).max {
            scale(of: $0) < scale(of: $1)
        }
        let file = try file(of: finest, in: folder, for: "the picture '\(name)'")

        let isTemplate = contents["properties"]?["template-rendering-intent"] == .string("template")
        return PictureFile(file: file, scale: finest.map(scale) ?? 1, isTemplate: isTemplate)
    }

    package func hasSymbol(named name: String) -> Bool { folders[.symbol]?[name] != nil }

    /// The SVG of an app's own symbol. Nil if there is none of this name.
    package func symbolTemplate(named name: String) throws -> Location? {
        guard let folder = folders[.symbol]?[name] else { return nil }
        let variant = try Self.best(of: contents(of: folder)["symbols"], having: "filename", isDark: false).first
        return try file(of: variant, in: folder, for: "the symbol '\(name)'")
    }

    private func file(of variant: JSON?, in folder: String, for asset: String) throws -> Location {
        // A name with a slash could lead out of the project.
        guard let name = variant?["filename"]?.text, !name.contains("/"),
            let file = try files.file(named: folder + name)
        else { throw CausticError(.failure, "\(asset) has no file", at: folder + Self.description) }
        return file
    }

    private func contents(of folder: String) throws -> JSON {
        guard let file = try files.file(named: folder + Self.description) else { return .null }
        return try blaming(file.nameAsInput) {
            do {
                return try JSON(parsing: String(textFile: file.read(limit: Self.largestDescription)))
            } catch is DecodingError {
                throw CausticError(.failure, "not valid JSON")
            }
        }
    }

    /// The variants that suit an iPhone best in this scheme, at the usual contrast.
    private static func best(of variants: JSON?, having key: String, isDark: Bool) -> [JSON] {
        func rank(_ variant: JSON) -> Int {
            let looks = (variant["appearances"]?.elements ?? []).compactMap { $0["value"]?.text }
            let schemeRank = looks == [isDark ? "dark" : "light"] ? 2 : looks.isEmpty ? 1 : 0
            let idiom = variant["idiom"]?.text ?? "universal"
            return (idiom == "iphone" ? 2 : idiom == "universal" ? 1 : 0) + 10 * schemeRank
        }
        let filled = (variants?.elements ?? []).filter { $0[key] != nil }
        let highest = filled.map(rank).max()
        return filled.filter { rank($0) == highest }
    }

    /// Xcode writes a fraction with a point, and a byte without one or in hexadecimal.
    private static func component(_ value: JSON, isAlpha: Bool) -> Double? {
        switch value {
        case .number(let fraction): fraction
        case .integer(let whole): Double(whole)
        case .string(let text): Double(text).map { text.contains(".") || isAlpha && $0 <= 1 ? $0 : $0 / 255 }
        default: nil
        }
    }
}

/// The file of a named picture.
package struct PictureFile: Sendable {
    package let file: Location
    /// In pixels to a point.
    package let scale: Double
    package let isTemplate: Bool

    package init(file: Location, scale: Double, isTemplate: Bool = false) {
        self.file = file
        self.scale = scale
        self.isTemplate = isTemplate
    }
}

extension JSON {
    fileprivate var text: String? { if case .string(let text) = self { text } else { nil } }
    fileprivate var elements: [JSON]? { if case .array(let elements) = self { elements } else { nil } }

    fileprivate subscript(key: String) -> JSON? { if case .object(let members) = self { members[key] } else { nil } }
}
