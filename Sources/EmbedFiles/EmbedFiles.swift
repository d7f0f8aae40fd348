import Foundation
import PackagePlugin

/// Compiles the text of every file in a target's `Embedded` folder into the program, which then needs no file beside
/// it.
///
/// SwiftPM notices a new file only inside a target, so what lies elsewhere is linked into that folder.
@main
struct EmbedFiles: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let script = context.package.directoryURL.appending(path: "Sources/EmbedFiles/embed.sh")
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
        let folder = target.directoryURL.appending(path: "Embedded").resolvingSymlinksInPath()
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter {
            $0.dropFirst().contains(".") && !$0.hasPrefix(".") && !$0.hasSuffix("~")
        }.sorted()
        let files = names.map { folder.appending(path: $0) }
        return [
            .buildCommand(
                displayName: "Embedding \(files.count) files", executable: URL(filePath: "/bin/sh"),
                arguments: [script, output, folder].map(\.path) + names, inputFiles: [script] + files,
                outputFiles: [output])
        ]
    }
}
