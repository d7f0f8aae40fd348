import CausticViews
import Foundation

/// A colour by UIKit's names, as in `Color(.systemGray6)`. The named ones are those of iOS.
public struct UIColor: Hashable, Sendable {
    fileprivate let color: Color

    public init(_ color: Color) { self.color = color }
    public init(white: CGFloat, alpha: CGFloat) { color = Color(white: white, opacity: alpha) }

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        color = Color(red: red, green: green, blue: blue, opacity: alpha)
    }

    public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        color = Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha)
    }

    public init(dynamicProvider: (UITraitCollection) -> UIColor) {
        let light = dynamicProvider(UITraitCollection(userInterfaceStyle: .light))
        let dark = dynamicProvider(UITraitCollection(userInterfaceStyle: .dark))
        color = light.color.paired(withDark: dark.color)
    }

    private init(light: UInt32, dark: UInt32) { color = Color(light: light, dark: dark) }

    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor { UIColor(color.withOpacity(alpha)) }
}

public typealias NSColor = UIColor

@nonexhaustive public enum UIUserInterfaceStyle: Hashable, Sendable {
    case unspecified, light, dark
}

public struct UITraitCollection: Sendable {
    public let userInterfaceStyle: UIUserInterfaceStyle

    public init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }
}

extension Color {
    public init(_ color: UIColor) { self = color.color }
    public init(uiColor: UIColor) { self = uiColor.color }
    public init(nsColor: UIColor) { self = nsColor.color }
}

extension UIColor {
    public static let black = UIColor(Color.black)
    public static let white = UIColor(Color.white)
    public static let clear = UIColor(Color.clear)
    public static let darkGray = UIColor(white: 1 / 3, alpha: 1)
    public static let gray = UIColor(white: 0.5, alpha: 1)
    public static let lightGray = UIColor(white: 2 / 3, alpha: 1)
    public static let red = UIColor(Color("#f00"))
    public static let green = UIColor(Color("#0f0"))
    public static let blue = UIColor(Color("#00f"))
    public static let cyan = UIColor(Color("#0ff"))
    public static let magenta = UIColor(Color("#f0f"))
    public static let yellow = UIColor(Color("#ff0"))
    public static let orange = UIColor(Color("#ff8000"))
    public static let purple = UIColor(Color("#800080"))
    public static let brown = UIColor(Color("#963"))
    public static let systemRed = UIColor(Color.red)
    public static let systemOrange = UIColor(Color.orange)
    public static let systemYellow = UIColor(Color.yellow)
    public static let systemGreen = UIColor(Color.green)
    public static let systemMint = UIColor(Color.mint)
    public static let systemTeal = UIColor(Color.teal)
    public static let systemCyan = UIColor(Color.cyan)
    public static let systemBlue = UIColor(Color.blue)
    public static let systemIndigo = UIColor(Color.indigo)
    public static let systemPurple = UIColor(Color.purple)
    public static let systemPink = UIColor(Color.pink)
    public static let systemBrown = UIColor(Color.brown)
    public static let systemGray = UIColor(Color.gray)
    public static let systemGray2 = UIColor(light: 0xaeae_b2ff, dark: 0x6363_66ff)
    public static let systemGray3 = UIColor(light: 0xc7c7_ccff, dark: 0x4848_4aff)
    public static let systemGray4 = UIColor(light: 0xd1d1_d6ff, dark: 0x3a3a_3cff)
    public static let systemGray5 = UIColor(light: 0xe5e5_eaff, dark: 0x2c2c_2eff)
    public static let systemGray6 = UIColor(light: 0xf2f2_f7ff, dark: 0x1c1c_1eff)
    public static let systemBackground = UIColor(Color.systemBackground)
    public static let secondarySystemBackground = UIColor(Color.secondaryBackground)
    public static let tertiarySystemBackground = UIColor(light: 0xffff_ffff, dark: 0x2c2c_2eff)
    public static let systemGroupedBackground = UIColor(light: 0xf2f2_f7ff, dark: 0x0000_00ff)
    public static let secondarySystemGroupedBackground = UIColor(light: 0xffff_ffff, dark: 0x1c1c_1eff)
    public static let tertiarySystemGroupedBackground = UIColor(light: 0xf2f2_f7ff, dark: 0x2c2c_2eff)
    public static let systemFill = UIColor(Color.fill)
    public static let secondarySystemFill = UIColor(Color.secondaryFill)
    public static let tertiarySystemFill = UIColor(Color.tertiaryFill)
    public static let quaternarySystemFill = UIColor(light: 0x7474_8014, dark: 0x7676_802e)
    public static let label = UIColor(Color.primary)
    public static let secondaryLabel = UIColor(Color.secondary)
    public static let tertiaryLabel = UIColor(Color.placeholder)
    public static let quaternaryLabel = UIColor(light: 0x3c3c_432e, dark: 0xebeb_f52e)
    public static let placeholderText = UIColor(Color.placeholder)
    public static let darkText = UIColor(Color.black)
    public static let lightText = UIColor(white: 1, alpha: 0.6)
    public static let separator = UIColor(Color.separator)
    public static let link = UIColor(Color.link)
    public static let opaqueSeparator = UIColor(light: 0xc6c6_c8ff, dark: 0x3838_3aff)
    public static let windowBackgroundColor = secondarySystemBackground
    public static let controlBackgroundColor = secondarySystemGroupedBackground
}
