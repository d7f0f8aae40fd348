/// Names that are valid in Swift or SwiftUI, so that a scene that uses one is not told of a typing mistake.
enum UnsupportedNames {
    private static let prefixes = [
        // Of Apple's frameworks.
        "UI", "NS", "CG", "CA", "CI", "CL", "AV", "MK", "SK", "SCN", "WK", "PH", "Photos", "Widget", "Weather",
        // Of families of views and modifiers.
        "Chart", "chart", "Navigation", "navigation", "Toolbar", "toolbar", "Scroll", "scroll", "list", "Presentation",
        "presentation", "symbol", "accessibility", "preview", "Glass",
    ]

    private static let views = """
        AsyncImage Button Chart ColorPicker ContainerRelativeShape ContentUnavailableView ControlGroup DatePicker
        DisclosureGroup Form Gauge GroupBox LabeledContent Link List Map Menu MeshGradient Picker ProgressView
        SecureField ShaderLibrary ShareLink Slider Stepper TabView Table TextEditor TextField Toggle
        """
    private static let members = """
        accentColor actionSheet alert antialiased badge buttonStyle confirmationDialog containerShape
        contextMenu controlSize equatable fullScreenCover geometryGroup glassEffect
        pickerStyle popover refreshable scenePadding searchable sensoryFeedback sheet tabItem textFieldStyle
        toggleStyle withCGContext dismiss scenePhase drop inner
        """
    private static let others = """
        AnyCancellable AnyPublisher CurrentValueSubject FileManager NotificationCenter PassthroughSubject Process
        ProcessInfo Product Thread URLSession exit readLine system
        """
    private static let names = Set([views, members, others].flatMap { $0.split(whereSeparator: \.isWhitespace) })

    static func contains(_ name: String) -> Bool {
        names.contains(name[...])
            || prefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
    }
}
