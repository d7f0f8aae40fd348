extension ShapeStyle where Self == Color {
    public static var red: Color { Color(light: 0xff3b_30ff, dark: 0xff45_3aff) }
    public static var orange: Color { Color(light: 0xff95_00ff, dark: 0xff9f_0aff) }
    public static var yellow: Color { Color(light: 0xffcc_00ff, dark: 0xffd6_0aff) }
    public static var green: Color { Color(light: 0x34c7_59ff, dark: 0x30d1_58ff) }
    public static var mint: Color { Color(light: 0x00c7_beff, dark: 0x63e6_e2ff) }
    public static var teal: Color { Color(light: 0x30b0_c7ff, dark: 0x40c8_e0ff) }
    public static var cyan: Color { Color(light: 0x32ad_e6ff, dark: 0x64d2_ffff) }
    public static var blue: Color { Color(light: 0x007a_ffff, dark: 0x0a84_ffff) }
    public static var indigo: Color { Color(light: 0x5856_d6ff, dark: 0x5e5c_e6ff) }
    public static var purple: Color { Color(light: 0xaf52_deff, dark: 0xbf5a_f2ff) }
    public static var pink: Color { Color(light: 0xff2d_55ff, dark: 0xff37_5fff) }
    public static var brown: Color { Color(light: 0xa284_5eff, dark: 0xac8e_68ff) }
    public static var gray: Color { Color(light: 0x8e8e_93ff, dark: 0x8e8e_93ff) }
    public static var black: Color { Color(white: 0) }
    public static var white: Color { Color(white: 1) }
    public static var clear: Color { Color(white: 0, opacity: 0) }
    public static var link: Color { .blue }
    public static var placeholder: Color { Color(light: 0x3c3c_434d, dark: 0xebeb_f54d) }
    public static var fill: Color { Color(light: 0x7878_8033, dark: 0x7878_805c) }
    public static var separator: Color { Color(light: 0x3c3c_434a, dark: 0x5454_5899) }
}

extension Color {
    public static let primary = Color(light: 0x0000_00ff, dark: 0xffff_ffff)
    public static let secondary = Color(light: 0x3c3c_4399, dark: 0xebeb_f599)
    /// Always blue. The `tint` style follows the `tint` modifier.
    public static let accentColor = Color.blue

    static let systemBackground = Color(light: 0xffff_ffff, dark: 0x0000_00ff)
}
