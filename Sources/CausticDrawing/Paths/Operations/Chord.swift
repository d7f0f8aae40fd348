import CausticSupport
import Foundation

/// A straight stand-in for part of a segment. It remembers which part, so that a result can have curves again.
struct Chord {
    let line: GridLine
    /// An index among the segments of both operands.
    let segment: Int
    /// The segment's parameter at each end.
    let from, to: CGFloat

    var reversed: Chord { Chord(line: line.reversed, segment: segment, from: to, to: from) }

    /// Whether it goes on along the same segment from where the other ends.
    func continues(_ other: Chord) -> Bool { segment == other.segment && from == other.to }

    func extended(through next: Chord) -> Chord {
        Chord(line: GridLine(start: line.start, end: next.line.end), segment: segment, from: from, to: next.to)
    }

    /// The pieces between some points near it, which run from its start to its end.
    func split(at points: [GridPoint]) -> [Chord] {
        let direction = line.direction
        let parameters = points.map { point in
            guard point != line.end else { return to }
            let share = CGFloat(direction.dot(point - line.start)) / CGFloat(direction.dot(direction))
            return from + (to - from) * share.saturated
        }
        return points.indices.dropFirst().map { index in
            Chord(
                line: GridLine(start: points[index - 1], end: points[index]), segment: segment,
                from: parameters[index - 1], to: parameters[index])
        }
    }
}

extension Segment {
    /// In points: the furthest that a chord may be from its curve.
    private static let flatness: CGFloat = 0.01
    private static let mostChords: CGFloat = 512

    /// A bound on the distance between the curve and its one chord, by Wang's formula.
    private var bend: CGFloat {
        guard !isLine else { return 0 }
        return 0.75 * max((start - control1 * 2 + control2).length, (control1 - control2 * 2 + end).length)
    }

    /// Enough for a curve of any size, since a small one may be scaled up later.
    private var chordCount: CGFloat {
        guard bend > 0 else { return 1 }
        let tolerance = min(Self.flatness, 2e-4 * controlLength)
        return (bend / tolerance).squareRoot().rounded(.up).clamped(to: 1...Self.mostChords)
    }

    /// The furthest that its chords are from it.
    var chordError: CGFloat { bend / (chordCount * chordCount) }

    /// None of them is a single point.
    func chords(on grid: SnapGrid, index: Int) -> [Chord] {
        let count = Int(chordCount)
        var chords: [Chord] = []
        var here = grid.snapping(start)
        for step in 1...count {
            let parameter = CGFloat(step) / CGFloat(count)
            let next = grid.snapping(step == count ? end : point(at: parameter))
            guard next != here else { continue }
            chords.append(
                Chord(line: GridLine(start: here, end: next), segment: index, from: chords.last?.to ?? 0, to: parameter)
            )
            here = next
        }
        return chords
    }
}
