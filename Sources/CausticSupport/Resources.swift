import FoundationEssentials

/// Some files, by name.
package protocol Shelf: Sendable {
    /// Whether messages must keep its names to themselves.
    var isPrivate: Bool { get }

    /// Nil if it has none of this very name.
    func file(named name: String) throws -> Location?
    /// In order. The folder is empty, or ends with a slash.
    func names(in folder: String) throws -> [String]
}

/// Where the pictures, fonts and shaders that a job or a view names are found.
package struct Resources: Sendable, CustomStringConvertible {
    /// Of two files with one name, the earlier shelf's is meant.
    package private(set) var shelves: [any Shelf]
    package let description: String
    /// Nil lets a name in a folder lead anywhere.
    package var confinement: Confinement?
    package private(set) var project: ProjectFolder?
    private var folder: OpenFolder?

    /// A name is any path, taken from this folder, which is empty for the current directory.
    package init(folder path: String = "") {
        let folder = OpenFolder(path: path)
        (shelves, description, self.folder) = ([folder], path.isEmpty ? "the current directory" : path, folder)
    }

    /// A name can mean only what is on a shelf.
    package init(confinedTo shelves: [any Shelf], description: String) {
        (self.shelves, self.description) = (shelves, description)
    }

    /// Its files are found after all the others.
    package mutating func add(_ project: ProjectFolder) {
        self.project = project
        shelves.append(project)
    }

    package func find(_ name: String) throws -> Location? {
        for shelf in shelves { if let file = try shelf.file(named: name) { return file } }
        return nil
    }

    /// In a folder, it is reading the file that shows it to be missing.
    package func file(named name: String) throws -> Location {
        if let file = try find(name) ?? folder.map({ .file($0.path(of: name)) }) { return file }
        let known = try shelves.filter { !$0.isPrivate }.flatMap { try $0.names(in: "") }
        let hint = known.nearest(to: name).map { "; did you mean '\($0)'?" }
        throw CausticError(.failure, "there is no file '\(name)' in \(description)\(hint ?? "")")
    }

    /// Whether a file lies in or under a folder, wherever links lead. What is on a shelf is within reach as it is.
    package func holds(_ name: String, within root: String) -> Bool {
        guard let folder else { return true }
        return realPath(of: folder.path(of: name))?.lies(within: folder.path(of: root)) ?? false
    }

    /// Throws if a scene may not use this name. `match` is the file that a search for it has found.
    package func checkConfinement(of name: String, match: Location? = nil) throws {
        guard let folder else { return }
        try confinement?.check(name, at: match?.path ?? folder.path(of: name))
    }

    /// Tells a watcher that a new file there may mend an error.
    package func noteSearchInVain(in subfolder: String = "") {
        if let folder { InputLog.note(searchedInVain: folder.path(of: subfolder)) }
    }
}

struct OpenFolder: Shelf {
    let path: String

    var isPrivate: Bool { false }

    func path(of name: String) -> String {
        name.hasPrefix("/") || path.isEmpty ? name : path + (path.hasSuffix("/") ? "" : "/") + name
    }

    func file(named name: String) -> Location? {
        FileStatus(path: path(of: name))?.isFolder == false ? .file(path(of: name)) : nil
    }

    /// A folder that cannot be read has none.
    func names(in folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: path(of: folder + "."))) ?? []).sorted()
    }
}
