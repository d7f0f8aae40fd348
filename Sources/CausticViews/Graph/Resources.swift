/// Where the pictures, fonts and shaders that views name are found.
package struct Resources: Hashable, Sendable {
    /// Empty for the current directory.
    package var folder: String

    var description: String { folder.isEmpty ? "the current directory" : folder }

    package init(folder: String = "") {
        self.folder = folder
    }

    func path(of name: String) -> String {
        name.hasPrefix("/") || folder.isEmpty ? name : NSString(string: folder).appendingPathComponent(name)
    }

    /// The names in a folder under this one, in order. One that cannot be read has none.
    func names(in subfolder: String = "") -> [String] {
        let path = path(of: subfolder)
        return ((try? FileManager.default.contentsOfDirectory(atPath: path.isEmpty ? "." : path)) ?? []).sorted()
    }
}
