import CausticSupport
import CausticViews
import Foundation

extension Library {
    /// What views that are written for Apple's platforms commonly use from outside SwiftUI.
    @Bindings static var xcode: [BuiltIn] {
        function("UIColor(red:green:blue:alpha:)") { (red: Double, green: Double, blue: Double, alpha: Double) in
            PlatformColor(Color(red: red, green: green, blue: blue, opacity: alpha))
        }
        function("UIColor(white:alpha:)") { (white: Double, alpha: Double) in
            PlatformColor(Color(white: white, opacity: alpha))
        }
        function("UIColor(hue:saturation:brightness:alpha:)") {
            (hue: Double, saturation: Double, brightness: Double, alpha: Double) in
            PlatformColor(Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha))
        }
        function("UIColor(_:)") { (color: Color) in PlatformColor(color) }
        member("withAlphaComponent(_:)") { (platform: PlatformColor, alpha: Double) in
            PlatformColor(platform.color.withOpacity(alpha))
        }
        for (name, color) in PlatformColor.named { function("UIColor.\(name)") { PlatformColor(color) } }

        function("UIScreen.main") { Screen() }
        member("scale") { (_: Screen, interpreter: Interpreter) in interpreter.context.environment.displayScale }
        member("bounds") { (_: Screen, interpreter: Interpreter) in
            let canvas = interpreter.context.environment.containerSize
            guard let width = canvas.width, let height = canvas.height else {
                throw CausticError("the screen is the canvas, so give the picture a size")
            }
            return CGRect(x: 0, y: 0, width: width, height: height)
        }

        modifier("previewLayout(_:)") { (view, layout: PreviewLayout) in
            view.frame(width: layout.width, height: layout.height)
        }
        function("PreviewLayout.fixed(width:height:)") { (width: CGFloat, height: CGFloat) in
            PreviewLayout(width: width, height: height)
        }
        constants(of: PreviewLayout.self, ["device": PreviewLayout(), "sizeThatFits": PreviewLayout()])
        function("PreviewDevice(rawValue:)") { (name: String) in name }
        inert(
            on: "View", "previewDevice", "previewDisplayName", "previewInterfaceOrientation", "accessibility",
            "privacySensitive", "statusBar", "statusBarHidden", "textSelection")
    }
}

private struct Screen: Native {
    static let sceneName = "UIScreen"
}

private struct PreviewLayout: Native {
    static let sceneName = "PreviewLayout"

    var width, height: CGFloat?
}

struct PlatformColor: Native, Equatable {
    static let sceneName = "UIColor"

    let color: Color

    init(_ color: Color) { self.color = color }

    /// Those of iOS.
    fileprivate static let named: KeyValuePairs<String, Color> = [
        "black": .black, "white": .white, "clear": .clear, "darkGray": Color(white: 1 / 3), "gray": Color(white: 0.5),
        "lightGray": Color(white: 2 / 3),
        "red": Color("#f00"), "green": Color("#0f0"), "blue": Color("#00f"), "cyan": Color("#0ff"),
        "magenta": Color("#f0f"), "yellow": Color("#ff0"),
        "orange": Color("#ff8000"), "purple": Color("#800080"), "brown": Color("#963"),
        "systemRed": .red, "systemOrange": .orange, "systemYellow": .yellow, "systemGreen": .green, "systemMint": .mint,
        "systemTeal": .teal,
        "systemCyan": .cyan, "systemBlue": .blue, "systemIndigo": .indigo, "systemPurple": .purple, "systemPink": .pink,
        "systemBrown": .brown, "systemGray": .gray,
        "systemGray2": Color(light: 0xaeae_b2ff, dark: 0x6363_66ff),
        "systemGray3": Color(light: 0xc7c7_ccff, dark: 0x4848_4aff),
        "systemGray4": Color(light: 0xd1d1_d6ff, dark: 0x3a3a_3cff),
        "systemGray5": Color(light: 0xe5e5_eaff, dark: 0x2c2c_2eff),
        "systemGray6": Color(light: 0xf2f2_f7ff, dark: 0x1c1c_1eff),
        "systemBackground": Color(light: 0xffff_ffff, dark: 0x0000_00ff),
        "secondarySystemBackground": Color(light: 0xf2f2_f7ff, dark: 0x1c1c_1eff),
        "tertiarySystemBackground": Color(light: 0xffff_ffff, dark: 0x2c2c_2eff),
        "systemGroupedBackground": Color(light: 0xf2f2_f7ff, dark: 0x0000_00ff),
        "secondarySystemGroupedBackground": Color(light: 0xffff_ffff, dark: 0x1c1c_1eff),
        "tertiarySystemGroupedBackground": Color(light: 0xf2f2_f7ff, dark: 0x2c2c_2eff),
        "secondarySystemFill": Color(light: 0x7878_8029, dark: 0x7878_8052),
        "tertiarySystemFill": Color(light: 0x7676_801f, dark: 0x7676_803d),
        "quaternarySystemFill": Color(light: 0x7474_8014, dark: 0x7676_802e),
        "quaternaryLabel": Color(light: 0x3c3c_432e, dark: 0xebeb_f52e),
        "opaqueSeparator": Color(light: 0xc6c6_c8ff, dark: 0x3838_3aff),
        "systemFill": .fill, "label": .primary, "secondaryLabel": .secondary, "tertiaryLabel": .placeholder,
        "placeholderText": .placeholder,
        "separator": .separator, "link": .link, "darkText": .black, "lightText": Color(white: 1, opacity: 0.6),
    ]
}
