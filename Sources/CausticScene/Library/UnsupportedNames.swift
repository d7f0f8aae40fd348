import Foundation

/// Names that are valid in Swift or SwiftUI, so that a scene that uses one is not told of a typing mistake.
enum UnsupportedNames {
    /// Those that only compiled Swift can adopt.
    static let protocols: Set = [
        "Layout", "PreferenceKey", "EnvironmentKey", "LayoutValueKey", "ShapeStyle",
        "UIViewRepresentable", "NSViewRepresentable",
    ]

    private static let prefixes = [
        "UI", "NS", "CG", "Navigation", "navigation", "toolbar", "scroll", "Scroll", "list", "presentation", "symbol",
        "accessibility", "preview",
    ]

    private static let names = Set(
        """
        AsyncImage AttributedString Button Chart ColorPicker ContainerRelativeShape ControlGroup Data DatePicker Decimal DisclosureGroup
        FileManager Form Gauge GroupBox JSONDecoder LabeledContent Link List Map Measurement Menu MeshGradient
        NumberFormatter Picker ProcessInfo ProgressView SecureField ShaderLibrary ShareLink Slider Stepper TabView Table Task TextEditor
        TextField Toggle URL URLSession UserDefaults Bundle Thread Process
        RunLoop contentTransition
        anchorPreference backgroundPreferenceValue layoutValue onPreferenceChange overlayPreferenceValue preference transformAnchorPreference
        transformPreference environmentObject
        accentColor alert allowsTightening antialiased badge buttonStyle confirmationDialog containerShape contextMenu
        controlSize dynamicTypeSize equatable focused fullScreenCover geometryGroup glassEffect pickerStyle popover redacted
        refreshable scenePadding searchable sheet tabItem textFieldStyle toggleStyle withCGContext
        horizontalSizeClass verticalSizeClass dismiss isEnabled scenePhase
        hashValue Hasher sequence drop inner fatalError precondition assert exit readLine system type
        """.split(whereSeparator: \.isWhitespace))

    static func contains(_ name: String) -> Bool {
        names.contains(name[...])
            || prefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
    }
}
