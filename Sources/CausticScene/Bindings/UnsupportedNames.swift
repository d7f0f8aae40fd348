/// Names that are valid in Swift or SwiftUI, so that a scene that uses one is not told of a typing mistake.
enum UnsupportedNames {
    private static let prefixes = [
        "UI", "NS", "CG", "Navigation", "navigation", "toolbar", "scroll", "Scroll", "list", "presentation", "symbol",
        "accessibility", "preview",
    ]

    private static let names = Set(
        """
        AsyncImage Button Chart ColorPicker ContainerRelativeShape ControlGroup DatePicker Decimal DisclosureGroup FileManager
        Form Gauge GroupBox LabeledContent Link List Map Menu MeshGradient Picker ProcessInfo ProgressView SecureField
        ShaderLibrary ShareLink Slider Stepper TabView Table TextEditor TextField Toggle URLSession Thread Process
        contentTransition accentColor alert allowsTightening antialiased badge buttonStyle confirmationDialog containerShape
        contextMenu controlSize dynamicTypeSize equatable fullScreenCover geometryGroup glassEffect pickerStyle popover redacted
        refreshable scenePadding searchable sheet tabItem textFieldStyle toggleStyle withCGContext
        horizontalSizeClass verticalSizeClass dismiss isEnabled scenePhase
        drop inner exit readLine system
        """.split(whereSeparator: \.isWhitespace))

    static func contains(_ name: String) -> Bool {
        names.contains(name[...])
            || prefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
    }
}
