extension Sequence<String> {
    /// `a, b or c`.
    package func listed(with conjunction: String) -> String {
        let names = Array(self)
        guard let last = names.last, names.count > 1 else { return names.joined() }
        return "\(names.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
    }

    /// The name that `typo` was most likely meant to be, if any is close.
    package func nearest(to typo: String) -> String? {
        let typed = Array(typo.lowercased().utf8)
        let tolerance = Swift.max(2, typed.count / 3)
        return filter { abs($0.utf8.count - typed.count) <= tolerance }
            .map { (name: $0, distance: editDistance(typed, Array($0.lowercased().utf8))) }
            .filter { $0.distance <= tolerance }
            .min { $0.distance < $1.distance }?.name
    }

    /// The end of a message about an unknown name: the nearest one, or else all of them.
    package func hint(for typo: String) -> String {
        if let name = nearest(to: typo) { return "did you mean '\(name)'?" }
        let choices = listed(with: "or")
        return choices.isEmpty ? "there are none" : "choose \(choices)"
    }
}

/// Levenshtein's distance, in which swapping two neighbours is one edit.
package func editDistance<Letter: Equatable>(_ first: [Letter], _ second: [Letter]) -> Int {
    var (twoAbove, above): ([Int], [Int]) = ([], Array(0...second.count))
    for (row, letter) in first.enumerated() {
        var current = [row + 1]
        for (column, other) in second.enumerated() {
            current.append(min(above[column + 1] + 1, current[column] + 1, above[column] + (letter == other ? 0 : 1)))
            if row > 0, column > 0, letter == second[column - 1], first[row - 1] == other {
                current[column + 1] = min(current[column + 1], twoAbove[column - 1] + 1)
            }
        }
        (twoAbove, above) = (above, current)
    }
    return above[second.count]
}

extension CaseIterable where Self: RawRepresentable<String> {
    /// The case that a user named, in any letter case.
    package init(named name: String, as role: String) throws {
        guard let match = Self.allCases.first(where: { $0.rawValue.lowercased() == name.lowercased() }) else {
            throw CausticError(.usage, "unknown \(role) '\(name)'; \(Self.allCases.map(\.rawValue).hint(for: name))")
        }
        self = match
    }
}
