import CausticLanguage
import CausticSupport

/// A project's folder, with its Swift files parsed. Any number of scenes may share it.
package struct SceneProject: Sendable {
    private static let mostSourceBytes = 256 << 20

    package let folder: ProjectFolder
    private let files: [FileSyntax]

    package init(_ folder: ProjectFolder) throws {
        let locations = try folder.paths.filter { $0.hasSuffix(".swift") }.compactMap(folder.file(at:))
        let sizes = locations.compactMap { $0.path.flatMap(FileStatus.init(path:))?.size }
        guard sizes.filter({ $0 <= LanguageLimits.fileSize }).reduce(0, +) <= Self.mostSourceBytes else {
            throw CausticError(.size, "the project is past the limit of \(Self.mostSourceBytes >> 20) MB of Swift")
        }
        let written = locations.map { location in
            { @Sendable in try SourceFile(location.read(limit: LanguageLimits.fileSize), named: location.nameAsInput) }
        }
        let generated = { @Sendable in try AssetSymbols(of: folder.assets).source() }
        self.folder = folder
        files = try FileSyntax.parsing(written + [generated])
    }

    /// All but the scene's own file, which is known by its text.
    func files(beside scene: SourceFile) -> [FileSyntax] { files.filter { $0.source.bytes != scene.bytes } }
}
