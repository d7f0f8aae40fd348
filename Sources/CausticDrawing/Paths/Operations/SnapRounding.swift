import CausticSupport

/// Cuts chords where they meet, by Hobby's snap rounding.
///
/// A cell of the grid is hot if a chord ends in it, or two cross in it. Each chord is bent through the centre of every hot
/// cell that it enters. Any two pieces then either are the same line, or share at most an end.
struct SnapRounding {
    static let mostChords = 1_000_000
    private static let mostComparisons = 300_000_000

    static let tooManyChords = CausticError(
        .limit,
        "an operation on paths is past the limit of \(mostChords) edges, once they are flattened and cut where they cross"
    )

    private var comparisons = 0

    /// The pieces, in the order of the chords.
    static func cutting(_ chords: [Chord]) throws -> [Chord] {
        var rounding = SnapRounding()
        return try rounding.cut(chords)
    }

    private mutating func cut(_ chords: [Chord]) throws -> [Chord] {
        let cells = try hotCells(of: chords.map(\.line))
        let tree = BoxTree(cells.map(GridBox.init))
        var pieces: [Chord] = []
        for chord in chords {
            let line = chord.line
            var entered: [GridPoint] = []
            try count(tree.forEachBox(near: line) { if line.enters(GridBox(cells[$0])) { entered.append(cells[$0]) } })
            entered.sort { line.direction.dot($1 - $0) > 0 }
            if entered.count == 2 { pieces.append(chord) } else { pieces += chord.split(at: entered) }
            guard pieces.count <= Self.mostChords else { throw Self.tooManyChords }
        }
        return pieces
    }

    private mutating func hotCells(of lines: [GridLine]) throws -> [GridPoint] {
        let tree = BoxTree(lines.map(GridBox.init))
        var cells = Set(lines.map(\.start) + lines.map(\.end))
        for (index, line) in lines.enumerated() {
            let comparisons = tree.forEachBox(near: line) { other in
                if other > index, let cell = line.crossing(with: lines[other]) { cells.insert(cell) }
            }
            try count(comparisons)
            guard cells.count <= Self.mostChords else { throw Self.tooManyChords }
        }
        return Array(cells)
    }

    private mutating func count(_ more: Int) throws {
        comparisons += more
        guard comparisons > Self.mostComparisons else { return }
        throw CausticError(
            .limit, "an operation on paths is past the limit of \(Self.mostComparisons) comparisons between edges")
    }
}
