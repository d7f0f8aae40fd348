import Foundation

/// Two paths laid over each other, from which the result of an operation is picked.
///
/// They are flattened onto a grid, where all arithmetic is exact, so coincident edges need no special cases.
struct PathOverlay {
    /// In points. What lies further out would make the grid too coarse, and is pressed onto this bound.
    private static let reach: CGFloat = 1e9

    private let grid: SnapGrid
    private var segments: [Segment] = []
    /// The first operand's subpaths, each with its part of `segments`.
    private var subpaths: [(segments: Range<Int>, isClosed: Bool)] = []
    private let chords: [Chord]
    private let arrangement: Arrangement

    /// If the first is only a line, it encloses nothing, and its open subpaths stay open.
    init(_ first: Path, isLine: Bool, _ second: Path) throws {
        let own = Self.contours(of: first, closing: !isLine)
        for contour in own {
            subpaths.append((segments.count..<segments.count + contour.segments.count, contour.isClosed))
            segments += contour.segments
        }
        let ownCount = segments.count
        segments += Self.contours(of: second, closing: true).flatMap(\.segments)
        grid = SnapGrid(reaching: segments.lazy.flatMap(\.controlPoints).reduce(0) { max($0, abs($1.x), abs($1.y)) })

        var uncut: [Chord] = []
        for (index, segment) in segments.enumerated() {
            uncut += segment.chords(on: grid, index: index)
            guard uncut.count <= SnapRounding.mostChords else { throw SnapRounding.tooManyChords }
        }
        chords = try SnapRounding.cutting(uncut)
        arrangement = Arrangement(chords) { $0.segment >= ownCount ? [0, 1] : [isLine ? 0 : 1, 0] }
    }

    /// The outline of the places whose winding numbers pass the test.
    func area(where isInside: (Arrangement.Winding) -> Bool) -> Path {
        Path { path in
            for loop in arrangement.loops(around: isInside) where !isSliver(loop) { add(loop, isLoop: true, to: &path) }
        }
    }

    /// The parts of the first operand's line that lie along edges which pass the test.
    func line(where isKept: (Arrangement.Edge) -> Bool) -> Path {
        var path = Path()
        var rest = chords[...]
        for subpath in subpaths {
            let own = rest.prefix { subpath.segments.contains($0.segment) }
            rest.removeFirst(own.count)
            let runs = own.split(omittingEmptySubsequences: false) { arrangement.edge(along: $0).map(isKept) != true }
            if subpath.isClosed, runs.count == 1 {
                add(own, isLoop: true, to: &path)
            } else if subpath.isClosed, let first = runs.first, let last = runs.last {
                // A part that passes the start of a closed subpath stays in one piece.
                for run in [last + first] + runs.dropFirst().dropLast() { add(run, to: &path) }
            } else {
                for run in runs { add(run, to: &path) }
            }
        }
        return path
    }

    private static func contours(of path: Path, closing: Bool) -> [Contour] {
        let window = CGRect.zero.outset(by: reach)
        let isNear = path.isEmpty || window.contains(path.controlBounds)
        return (isNear ? path : path.confined(around: window, closingSubpaths: closing)).contours.map { contour in
            var closed = contour
            if closing, contour.end != contour.start {
                closed.segments.append(Segment(from: contour.end, to: contour.start))
            }
            return closed
        }
    }

    /// Whether a loop is no wider than the error of its chords, as where one curve was flattened in two ways.
    private func isSliver(_ loop: [Chord]) -> Bool {
        var doubledArea: Int128 = 0
        var doubt: CGFloat = 0
        for chord in loop {
            doubledArea += chord.line.start.cross(chord.line.end)
            doubt += grid.place(of: chord.line.direction).length * (segments[chord.segment].chordError + grid.spacing)
        }
        return CGFloat(abs(doubledArea)) / 2 * grid.spacing * grid.spacing <= doubt
    }
}

// MARK: From chords back to lines and curves

extension PathOverlay {
    private func add(_ run: some Sequence<Chord>, isLoop: Bool = false, to path: inout Path) {
        // In two stages, since a chord may be so short that it continues one neighbour and is in line with the other.
        let parts = Self.joining(run, isLoop: isLoop) { $1.continues($0) }
        let sides = Self.joining(parts, isLoop: isLoop, where: areInLine)
        guard let first = sides.first else { return }
        path.move(to: grid.place(of: first.line.start))
        // Closing draws the last line.
        let endsWithLine = isLoop && sides.last.map { segments[$0.segment].isLine } == true
        for side in sides.dropLast(endsWithLine ? 1 : 0) { path.add(segment(along: side)) }
        if isLoop { path.closeSubpath() }
    }

    /// One chord for each run of neighbours that pass the test.
    private static func joining(_ chords: some Sequence<Chord>, isLoop: Bool, where joins: (Chord, Chord) -> Bool)
        -> [Chord]
    {
        var joined: [Chord] = []
        for chord in chords {
            if let last = joined.last, joins(last, chord) {
                joined[joined.count - 1] = last.extended(through: chord)
            } else {
                joined.append(chord)
            }
        }
        if isLoop, joined.count > 1, joins(joined[joined.count - 1], joined[0]) {
            let last = joined.removeLast()
            joined[0] = last.extended(through: joined[0])
        }
        return joined
    }

    private func areInLine(_ chord: Chord, _ next: Chord) -> Bool {
        segments[chord.segment].isLine && segments[next.segment].isLine && chord.line.side(of: next.line.end) == 0
            && chord.line.direction.dot(next.line.direction) > 0
    }

    /// Its ends are moved onto the chord's, where its neighbours end.
    private func segment(along chord: Chord) -> Segment {
        let start = grid.place(of: chord.line.start)
        let end = grid.place(of: chord.line.end)
        guard !segments[chord.segment].isLine else { return Segment(from: start, to: end) }
        let part = segments[chord.segment].part(from: chord.from, to: chord.to)
        return Segment(
            start: start, control1: part.control1 + (start - part.start), control2: part.control2 + (end - part.end),
            end: end, isLine: false)
    }
}
