import FoundationEssentials

/// One state of a file, as a key for what was made from it. An edited file has another.
package struct FileVersion: Hashable, Sendable {
    package let path: String
    private let modified: Date?
    private let size: UInt?

    package init(path: String) {
        let attributes = try? FileManager.default.attributesOfItem(
            atPath: URL(filePath: path).resolvingSymlinksInPath().path)
        self.path = path
        modified = attributes?[.modificationDate] as? Date
        size = attributes?[.size] as? UInt
    }
}
