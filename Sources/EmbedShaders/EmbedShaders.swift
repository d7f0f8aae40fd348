import Foundation
import PackagePlugin

/// Compiles the text of every file in `Shaders` into the program, which then needs no file beside it.
///
/// SwiftPM notices a new file only inside a target, so the folder is also linked into `CausticDialects`.
@main
struct EmbedShaders: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let root = context.package.directoryURL
        let script = root.appending(path: "Sources/EmbedShaders/embed.sh")
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedShaders.swift")
        let shaders = try FileManager.default
            .contentsOfDirectory(at: root.appending(path: "Shaders"), includingPropertiesForKeys: nil)
            .filter { $0.pathExtension == "glsl" && !$0.lastPathComponent.hasPrefix(".") }
            .sorted { $0.path < $1.path }
        return [
            .buildCommand(
                displayName: "Embedding \(shaders.count) shaders", executable: URL(filePath: "/bin/sh"),
                arguments: ([script, output] + shaders).map(\.path), inputFiles: [script] + shaders,
                outputFiles: [output])
        ]
    }
}
