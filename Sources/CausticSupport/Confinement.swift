/// Which files a scene may use while it has data from a file, which may be a stranger's.
///
/// A scene can build a name from its data in any way. So every name is confined, except those known to be no data.
package struct Confinement: Sendable {
    private let folders: [String]
    private let trustedNames: Set<String>

    package init(to folders: [String], trusting names: Set<String>) {
        self.folders = folders
        trustedNames = names
    }

    /// The answer is the same whether or not there is a file, so it tells nothing of what lies outside.
    func check(_ name: String, at path: String) throws {
        guard !trustedNames.contains(name) else { return }
        let upwards = sequence(first: path) { $0.isEmpty || $0 == "/" ? nil : FileName(String($0.dropLast())).folder }
        let nearest = upwards.lazy.compactMap { realPath(of: $0.isEmpty ? "." : $0) }.first
        if let nearest, folders.contains(where: nearest.lies(within:)) { return }
        throw CausticError(
            .failure,
            "'\(name)' lies outside the folders of the scene and its data; give --allow-folder DIR to let the data name it"
        )
    }
}
