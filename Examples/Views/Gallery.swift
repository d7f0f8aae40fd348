import Caustic

/// Usage: swift run Gallery FOLDER
///
/// Draws each example into the folder.
@main
enum Gallery {
    static var examples: KeyValuePairs<String, any View> {
        [
            "badge": WetBadge(), "card": SocialCard(), "layouts": LayoutSampler(), "tree": FamilyOfShapes(),
            "scripts": Scripts(), "shader-text": ShaderText(), "canvas": Metaballs(),
        ]
    }

    static func main() throws {
        let folder = URL(filePath: CommandLine.arguments.dropFirst().first ?? ".")
        for (name, view) in examples {
            try ImageRenderer(content: AnyView(view)).bitmap(at: 1.5).write(to: folder.appending(path: "\(name).png"))
        }
    }
}
