import FoundationEssentials

/// The files in and under a project's folder.
///
/// As a shelf it is flat, as an app's bundle is: a name means the nearest file of that name in any folder.
package struct ProjectFolder: Shelf {
    private static let mostFiles = 200_000

    /// From the project's folder, and nearest to the scene first.
    package let paths: [String]
    package let assets: AssetCatalog
    private let files: any Shelf
    private let pathsByName: [String: String]

    package var isPrivate: Bool { files.isPrivate }

    /// The shelf has a file for each path. The scene's folder is empty, or a path that ends with a slash.
    package init(paths unordered: [String], on files: any Shelf, sceneFolder: String = "") throws {
        let origin = sceneFolder.split(separator: "/")
        let ranked = unordered.map { path in
            let folders = path.split(separator: "/").dropLast()
            let shared = zip(origin, folders).prefix { $0 == $1 }.count
            return (stepsUp: origin.count - shared, stepsDown: folders.count - shared, path: path)
        }
        self.files = files
        paths = ranked.sorted(by: <).map(\.path)
        assets = try AssetCatalog(paths: paths, on: files)
        let loose = paths.filter { !AssetCatalog.holds($0) }
        pathsByName = Dictionary(loose.map { (FileName($0).whole, $0) }) { nearest, _ in nearest }
    }

    /// Hidden files, and links to folders, are not part of it.
    package init(at folder: String, around scene: String?) throws {
        guard let root = realPath(of: folder), FileStatus(path: root)?.isFolder == true else {
            throw CausticError(.usage, "--project names no folder", at: folder)
        }
        var paths: [String] = []
        var pending = [""]
        while let prefix = pending.popLast() {
            let names = (try? FileManager.default.contentsOfDirectory(atPath: "\(root)/\(prefix)")) ?? []
            for name in names where !name.hasPrefix(".") {
                let whole = "\(root)/\(prefix)\(name)"
                guard let status = FileStatus(path: whole) else { continue }
                if status.isRegular { paths.append(prefix + name) }
                if status.isFolder, realPath(of: whole) == whole { pending.append(prefix + name + "/") }
            }
            guard paths.count + pending.count <= Self.mostFiles else {
                throw CausticError(.limit, "the project is past the limit of \(Self.mostFiles) files", at: folder)
            }
        }
        let inside = scene.flatMap(realPath).flatMap { $0.hasPrefix(root + "/") ? $0.dropFirst(root.count + 1) : nil }
        try self.init(paths: paths, on: OpenFolder(path: folder), sceneFolder: FileName(String(inside ?? "")).folder)
    }

    package func file(at path: String) throws -> Location? { try files.file(named: path) }

    package func file(named name: String) throws -> Location? { try pathsByName[name].flatMap(file(at:)) }

    package func names(in folder: String) -> [String] { folder.isEmpty ? pathsByName.keys.sorted() : [] }
}
