import CausticViews

// The colours of iOS that controls are drawn in.
extension Color {

    static let secondaryBackground = Color(light: 0xf2f2_f7ff, dark: 0x1c1c_1eff)
    static let secondaryFill = Color(light: 0x7878_8029, dark: 0x7878_8052)
    static let tertiaryFill = Color(light: 0x7676_801f, dark: 0x7676_803d)
    static let selectedRow = Color(light: 0xd1d1_d6ff, dark: 0x3a3a_3cff)
    static let tertiaryLabel = Color.placeholder
    /// Dims what a sheet or an alert covers.
    static let scrim = Color(light: 0x0000_0033, dark: 0x0000_007a)
}

/// A background, which in the dark scheme is a step lighter inside a sheet.
enum Surface: ShapeStyle {
    case clear, plain, grouped
    /// Of a grouped list's rows.
    case raised

    func resolve(in environment: EnvironmentValues) -> Color {
        let darks: [UInt32] = [0x0000_00ff, 0x1c1c_1eff, 0x2c2c_2eff]
        let level = (self == .raised ? 1 : 0) + (environment.controls.isInSheet ? 1 : 0)
        return self == .clear ? .clear : Color(light: self == .grouped ? 0xf2f2_f7ff : 0xffff_ffff, dark: darks[level])
    }
}

/// The tint where one is set, and otherwise a control's own colour.
struct TintOr: ShapeStyle {
    let color: Color

    init(_ color: Color) { self.color = color }

    func resolve(in environment: EnvironmentValues) -> AnyShapeStyle {
        environment.hasTint ? AnyShapeStyle(.tint) : AnyShapeStyle(color)
    }
}

/// The tint, which on a bar that has been made dark is white unless it is set.
struct ButtonTint: ShapeStyle {
    func resolve(in environment: EnvironmentValues) -> TintOr {
        TintOr(environment.controls.isOnDarkBar ? .white : environment.accentColor)
    }
}

/// A control's own style, unless a foreground style is set around it.
struct ForegroundOr: ShapeStyle {
    let style: AnyShapeStyle

    init(_ style: some ShapeStyle) { self.style = AnyShapeStyle(style) }

    func resolve(in environment: EnvironmentValues) -> AnyShapeStyle {
        environment.hasForegroundStyle ? AnyShapeStyle(.foreground) : style
    }
}
