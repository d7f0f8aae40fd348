/// Names that are valid in Swift or SwiftUI, so that a scene that uses one is not told of a typing mistake.
enum UnsupportedNames {
    private static let prefixes = [
        // Of Apple's frameworks.
        "UI", "NS", "CG", "CA", "CI", "CL", "AV", "MK", "SK", "SCN", "WK", "PH", "Photos", "Widget", "Weather",
        // Of families of views and modifiers.
        "Chart", "chart", "navigation", "Toolbar", "toolbar", "Scroll", "scroll", "list", "Presentation",
        "presentation", "accessibility", "preview", "Glass", "Table",
    ]

    private static let views = """
        Chart Map MultiDatePicker PasteButton ShaderLibrary SpriteView Table
        VideoPlayer
        """
    private static let members = """
        antialiased glassEffect inspector  tableStyle withCGContext
        """
    private static let others = """
        AnyCancellable AnyPublisher CurrentValueSubject FileManager NotificationCenter PassthroughSubject Process
        ProcessInfo Product Thread URLSession exit readLine system
        AreaPlot BarPlot LinePlot PointPlot RectanglePlot RulePlot SectorPlot compositingLayer
        """
    private static let names = Set([views, members, others].flatMap { $0.split(whereSeparator: \.isWhitespace) })

    static func contains(_ name: String) -> Bool {
        names.contains(name[...])
            || prefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
    }
}
