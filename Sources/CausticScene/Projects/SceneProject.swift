import CausticLanguage
import CausticSupport

/// A project's folder, with its Swift files parsed. Any number of scenes may share it.
package struct SceneProject: Sendable {
    private static let mostSourceBytes = 256 << 20

    package let folder: ProjectFolder
    /// Whether it is a service's template folder.
    private let holdsTemplates: Bool
    private let files: [FileSyntax]

    package init(_ folder: ProjectFolder, holdsTemplates: Bool = false) throws {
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
        self.holdsTemplates = holdsTemplates
        files = try FileSyntax.parsing(written + [generated])
    }

    /// The scene's own file is known among the others by its text.
    func project(around scene: FileSyntax) -> Project {
        Project(
            scene: scene, others: files.filter { $0.source.bytes != scene.source.bytes }, holdsTemplates: holdsTemplates
        )
    }
}
