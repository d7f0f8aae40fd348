/// The colours of SwiftUI's that users can also type by name.
package enum NamedColor: String, CaseIterable {
    case black, white, clear, red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown, gray,
        primary, secondary

    /// In each scheme, as `0xRRGGBBAA`.
    package var shades: (light: UInt32, dark: UInt32) {
        switch self {
        case .black: (0x0000_00ff, 0x0000_00ff)
        case .white: (0xffff_ffff, 0xffff_ffff)
        case .clear: (0x0000_0000, 0x0000_0000)
        case .red: (0xff3b_30ff, 0xff45_3aff)
        case .orange: (0xff95_00ff, 0xff9f_0aff)
        case .yellow: (0xffcc_00ff, 0xffd6_0aff)
        case .green: (0x34c7_59ff, 0x30d1_58ff)
        case .mint: (0x00c7_beff, 0x63e6_e2ff)
        case .teal: (0x30b0_c7ff, 0x40c8_e0ff)
        case .cyan: (0x32ad_e6ff, 0x64d2_ffff)
        case .blue: (0x007a_ffff, 0x0a84_ffff)
        case .indigo: (0x5856_d6ff, 0x5e5c_e6ff)
        case .purple: (0xaf52_deff, 0xbf5a_f2ff)
        case .pink: (0xff2d_55ff, 0xff37_5fff)
        case .brown: (0xa284_5eff, 0xac8e_68ff)
        case .gray: (0x8e8e_93ff, 0x8e8e_93ff)
        case .primary: (0x0000_00ff, 0xffff_ffff)
        case .secondary: (0x3c3c_4399, 0xebeb_f599)
        }
    }
}
