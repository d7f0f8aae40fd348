import Caustic

/// A picture that is kept in a folder, for others to be held against.
package struct Snapshot {
    private let file: URL
    private let report: URL

    package init(name: String, folder: URL) {
        file = folder.appending(path: "\(name).png")
        report = folder.appending(path: "\(name).failure.png")
    }

    /// Nil if the picture matches, and otherwise what is wrong.
    package func check(_ actual: Bitmap, tolerance: Int, replacing: Bool) throws -> String? {
        try? FileManager.default.removeItem(at: report)
        guard FileManager.default.fileExists(atPath: file.path) else { return try record(actual) }
        let comparison = try Comparison(expected: Bitmap(contentsOf: file), actual: actual, tolerance: tolerance)
        guard let difference = comparison.summary else { return nil }
        guard !replacing else { return try record(actual) }
        try comparison.sheet().write(to: report)
        return "\(file.lastPathComponent): \(difference). Expected, difference and actual are in \(report.path)"
    }

    private func record(_ bitmap: Bitmap) throws -> String {
        try OutputFile.makeFolder(file.deletingLastPathComponent().path)
        try bitmap.write(to: file)
        return "Recorded \(file.path). Look at it, and run the test again to check against it."
    }
}
