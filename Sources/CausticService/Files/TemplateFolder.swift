import CausticSupport
import Foundation

/// Scenes that jobs name, and the files beside them. Hidden files and links that lead out are not part of it.
struct TemplateFolder: FileCollection {
    private static let deepestFolder = 8

    private let folder: String?
    private let recent = RecentListing()

    var templateNames: [String] {
        listing().names(in: "").filter { $0.hasSuffix(".swift") }.map { String($0.dropLast(".swift".count)) }
    }

    /// Without a folder it is empty.
    init(_ folder: String?) throws {
        self.folder = folder.map { URL(filePath: $0).path }
        if let folder, FileStatus(path: folder)?.isFolder != true {
            throw CausticError(.usage, "--templates names no folder", at: folder)
        }
    }

    static func fileName(ofTemplate name: String) -> String { name + ".swift" }

    /// The folder's own path is followed each time, since a release may replace a link to it.
    func listing() -> Listing {
        recent.listing { folder.flatMap(realPath).map { versions(under: "", of: $0, depth: 0) } ?? [:] }
    }

    func file(named name: String) -> LocalFile? {
        // The listing's own spelling, since the disk may hold another of the same name.
        let names = listing().names
        guard let folder, let index = names.firstIndex(of: name) else { return nil }
        return LocalFile(path: "\(folder)/\(names[index])")
    }

    /// Throws with this status if there is no such template.
    func require(_ name: String, status: Int) throws {
        guard !listing().names.contains(Self.fileName(ofTemplate: name)) else { return }
        let hint =
            folder == nil
            ? "; the service was started without --templates"
            : templateNames.nearest(to: name).map { "; did you mean '\($0)'?" }
        throw Problem(status, "there is no template '\(name)'\(hint ?? "")")
    }

    private func versions(under prefix: String, of root: String, depth: Int) -> [String: String] {
        var found: [String: String] = [:]
        for name in (try? FileManager.default.contentsOfDirectory(atPath: "\(root)/\(prefix)")) ?? []
        where !name.hasPrefix(".") {
            let own = "\(root)/\(prefix)\(name)"
            guard let path = realPath(of: own), path.hasPrefix(root + "/"), let status = FileStatus(path: path) else {
                continue
            }
            if status.isRegular { found[prefix + name] = status.version }
            guard status.isFolder, depth < Self.deepestFolder, !own.hasPrefix(path + "/") else { continue }
            found.merge(versions(under: prefix + name + "/", of: root, depth: depth + 1)) { $1 }
        }
        return found
    }
}
