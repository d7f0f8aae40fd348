import FoundationEssentials

/// A path such as `card-%03d.png`.
package struct NumberedPath: Equatable, Sendable {
    private let before: String
    private let digits: Int
    private let after: String

    package init(before: String, digits: Int, after: String) {
        (self.before, self.digits, self.after) = (before, digits, after)
    }

    /// Nil unless the file's own name has `%d`, or `%0Nd` and no letter next. Any other percent sign is part of the
    /// name.
    package init?(_ path: String) {
        let name = path[(path.lastIndex(of: "/") ?? path.startIndex)...]
        let places = [("%d", 0)] + (1...9).map { ("%0\($0)d", $0) }
        guard
            let (range, digits) = places.compactMap({ place, digits in
                name.ranges(of: place).last { path[$0.upperBound...].first?.isLetter != true }.map { ($0, digits) }
            }).max(by: { $0.0.lowerBound < $1.0.lowerBound })
        else { return nil }
        self.init(before: String(path[..<range.lowerBound]), digits: digits, after: String(path[range.upperBound...]))
    }

    /// Nil too where a file has that very name.
    package init?(ofInput path: String) {
        guard let pattern = NumberedPath(path), !FileVersion(path: path).exists else { return nil }
        self = pattern
    }

    package var existingPaths: [String] { existingNumbers().map { self[$0] } }

    package subscript(number: Int) -> String {
        before + String(repeating: "0", count: max(0, digits - String(number).count)) + String(number) + after
    }

    /// The same place for a number, with the text on each side of it changed.
    package func mapText(_ transform: (String) throws -> String) rethrows -> NumberedPath {
        NumberedPath(before: try transform(before), digits: digits, after: try transform(after))
    }

    /// The numbers for which there is a file, in order.
    package func existingNumbers() -> [Int] {
        let start = FileName(before)
        let names = (try? FileManager.default.contentsOfDirectory(atPath: start.folder + ".")) ?? []
        return names.compactMap { name in
            Int(name.dropFirst(start.whole.count).dropLast(after.count)).flatMap {
                $0 >= 0 && self[$0] == start.folder + name ? $0 : nil
            }
        }.sorted()
    }
}
