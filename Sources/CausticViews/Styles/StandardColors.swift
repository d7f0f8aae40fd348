extension ShapeStyle where Self == Color {
    public static var red: Color { Color(named: .red) }
    public static var orange: Color { Color(named: .orange) }
    public static var yellow: Color { Color(named: .yellow) }
    public static var green: Color { Color(named: .green) }
    public static var mint: Color { Color(named: .mint) }
    public static var teal: Color { Color(named: .teal) }
    public static var cyan: Color { Color(named: .cyan) }
    public static var blue: Color { Color(named: .blue) }
    public static var indigo: Color { Color(named: .indigo) }
    public static var purple: Color { Color(named: .purple) }
    public static var pink: Color { Color(named: .pink) }
    public static var brown: Color { Color(named: .brown) }
    public static var gray: Color { Color(named: .gray) }
    public static var black: Color { Color(white: 0) }
    public static var white: Color { Color(white: 1) }
    public static var clear: Color { Color(white: 0, opacity: 0) }
    public static var link: Color { .blue }
    public static var placeholder: Color { Color(light: 0x3c3c_434d, dark: 0xebeb_f54d) }
    public static var fill: Color { Color(light: 0x7878_8033, dark: 0x7878_805c) }
    public static var separator: Color { Color(light: 0x3c3c_434a, dark: 0x5454_5899) }
}

extension Color {
    public static let primary = Color(named: .primary)
    public static let secondary = Color(named: .secondary)
    /// Always blue. The `tint` style follows the `tint` modifier.
    public static let accentColor = Color.blue

    package static let systemBackground = Color(light: 0xffff_ffff, dark: 0x0000_00ff)
}
