import CausticSupport
import CausticViews

extension Color {
    /// Nil if the catalogue has no colour of this name. `system` gives one of the system's by a name such as `systemBlue`.
    init?(asset name: String, in catalog: AssetCatalog, system: (String) throws -> Color) throws {
        func shade(isDark: Bool) throws -> Color? {
            switch try catalog.color(named: name, isDark: isDark) {
            case nil: return nil
            case .system(let name): return try system(name.hasSuffix("Color") ? String(name.dropLast(5)) : name)
            case .components(let parts, let space):
                let spaces: [String: RGBColorSpace] = ["display-p3": .displayP3, "extended-linear-srgb": .sRGBLinear]
                return Color(spaces[space] ?? .sRGB, red: parts.x, green: parts.y, blue: parts.z, opacity: parts.w)
            }
        }
        guard let light = try shade(isDark: false), let dark = try shade(isDark: true) else { return nil }
        self = light.paired(withDark: dark)
    }
}
