import Animations
import Caustic

/// Usage: swift run Gallery FOLDER
///
/// Draws each example into the folder.
@main
enum Gallery {
    static var examples: KeyValuePairs<String, any View> {
        [
            "badge": WetBadge(), "card": SocialCard(), "layouts": LayoutSampler(), "tree": FamilyOfShapes(),
            "scripts": Scripts(), "shader-text": ShaderText(), "canvas": Metaballs(), "settings": BadgeSettings(),
        ]
    }

    /// Of the animations that do not take three seconds.
    static let durations = ["badge": 2, "lava-lamp": 6, "wheel-and-wave": 4.2]

    static func main() throws {
        let folder = URL(filePath: CommandLine.arguments.dropFirst().first ?? ".")
        try FileManager.default.createDirectory(
            at: folder.appending(path: "animations"), withIntermediateDirectories: true)
        for (name, view) in examples {
            try ImageRenderer(content: AnyView(view)).bitmap(at: 1.5).write(to: folder.appending(path: "\(name).png"))
        }
        for (name, view) in AnimationGallery.pieces {
            let renderer = ImageRenderer(content: AnyView(view))
            renderer.scale = 0.5
            let duration = durations[name] ?? 3
            try renderer.writeAnimation(
                to: folder.appending(path: "animations/\(name).webp"), duration: duration, frameRate: 20, quality: 75)
        }
    }
}
