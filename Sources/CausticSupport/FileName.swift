import Glibc

/// The parts of a path.
package struct FileName {
    /// Empty, or with its last slash.
    package let folder: String
    package let whole: String
    package let stem: String
    package let ending: String

    package init(_ path: String) {
        let start = path.utf8.lastIndex(of: UInt8(ascii: "/")).map(path.utf8.index(after:)) ?? path.startIndex
        (folder, whole) = (
            String(decoding: path.utf8[..<start], as: UTF8.self), String(decoding: path.utf8[start...], as: UTF8.self)
        )
        let dot = whole.lastIndex(of: ".") ?? whole.endIndex
        (stem, ending) = (String(whole[..<dot]), String(whole[dot...].dropFirst()))
    }
}

extension String {
    /// Whether this real path is a folder, or lies under it, wherever the folder's own links lead.
    func lies(within folder: String) -> Bool {
        guard let root = realPath(of: folder.isEmpty ? "." : folder) else { return false }
        return root == "/" || (self + "/").utf8.starts(with: (root + "/").utf8)
    }
}

/// With every link followed. Nil if there is no such file.
package func realPath(of path: String) -> String? {
    realpath(path, nil).map { resolved in
        defer { free(resolved) }
        return String(cString: resolved)
    }
}
