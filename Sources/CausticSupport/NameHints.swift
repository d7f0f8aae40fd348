extension Sequence<String> {
    /// `a, b or c`.
    package func listed(with conjunction: String) -> String {
        let names = Array(self)
        guard let last = names.last, names.count > 1 else { return names.joined() }
        return "\(names.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
    }

    /// The name that `typo` was most likely meant to be, if it is a plausible slip for any.
    package func nearest(to typo: String) -> String? {
        let typed = significantLetters(of: typo)
        let candidates = compactMap { name in
            slips(in: typed, for: significantLetters(of: name)).map { (name: name, slips: $0) }
        }
        return candidates.min { $0.slips < $1.slips }?.name
    }

    /// The end of a message about an unknown name: the nearest one, or else all of them.
    package func hint(for typo: String) -> String {
        if let name = nearest(to: typo) ?? onlyName(containing: typo) { return "did you mean '\(name)'?" }
        let choices = listed(with: "or")
        return choices.isEmpty ? "there are none" : "choose \(choices)"
    }

    /// Such as `shadowshighlights` for `highlights`. A short word is a part of too many others.
    private func onlyName(containing word: String) -> String? {
        let typed = significantLetters(of: word)
        let names = typed.count < 8 ? [] : filter { significantLetters(of: $0).contains(typed) }
        return names.count == 1 ? names[0] : nil
    }
}

/// Letter case and punctuation, such as an option's dashes, make names neither alike nor different.
private func significantLetters(of name: String) -> [Character] {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
}

/// How many edits turn what was typed into the name. Nil if it is more likely another word, as `crop` is beside `loop`.
private func slips(in typed: [Character], for name: [Character]) -> Int? {
    let shorter = min(typed.count, name.count)
    let allowed = shorter < 2 ? 0 : shorter < 8 ? 1 : shorter < 16 ? 2 : 3
    guard shorter > 0, abs(typed.count - name.count) <= allowed else { return nil }
    let distance = editDistance(typed, name)
    guard distance <= allowed else { return nil }

    // In a short name, another first letter or another digit makes another word: `tif` and `gif`, `mp3` and `mp4`.
    let changed = zip(typed, name).filter { $0 != $1 }
    guard shorter < 8, typed.count == name.count, changed.count == 1, let (wrong, right) = changed.first else {
        return distance
    }
    return typed[0] == name[0] && wrong.isLetter && right.isLetter ? distance : nil
}

/// Levenshtein's distance, in which swapping two neighbours is one edit.
package func editDistance<Letter: Equatable>(_ first: [Letter], _ second: [Letter]) -> Int {
    var twoAbove: [Int] = []
    var above = Array(0...second.count)
    for (row, letter) in first.enumerated() {
        var current = [row + 1]
        for (column, other) in second.enumerated() {
            current.append(min(above[column + 1] + 1, current[column] + 1, above[column] + (letter == other ? 0 : 1)))
            if row > 0, column > 0, letter == second[column - 1], first[row - 1] == other {
                current[column + 1] = min(current[column + 1], twoAbove[column - 1] + 1)
            }
        }
        twoAbove = above
        above = current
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
