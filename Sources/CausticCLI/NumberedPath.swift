/// A path such as `card-%03d.png`.
struct NumberedPath {
    let before: String
    let digits: Int
    let after: String

    subscript(number: Int) -> String {
        before + String(repeating: "0", count: max(0, digits - String(number).count)) + String(number) + after
    }
}

extension NumberedPath {
    /// Nil unless the file's own name has `%d`, or `%0Nd` and no letter next. Any other percent sign is part of the
    /// name.
    init?(_ path: String) {
        let name = path[(path.lastIndex(of: "/") ?? path.startIndex)...]
        let places = [("%d", 0)] + (1...9).map { ("%0\($0)d", $0) }
        guard
            let (range, digits) = places.compactMap({ place, digits in
                name.ranges(of: place).last { path[$0.upperBound...].first?.isLetter != true }.map { ($0, digits) }
            }).max(by: { $0.0.lowerBound < $1.0.lowerBound })
        else { return nil }
        self.init(before: String(path[..<range.lowerBound]), digits: digits, after: String(path[range.upperBound...]))
    }
}
