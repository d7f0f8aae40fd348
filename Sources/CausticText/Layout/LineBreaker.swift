import Foundation

/// Cuts paragraphs into lines of one width.
struct LineBreaker {
    let text: ShapedText
    let width: CGFloat

    /// As much as fits, up to the last place where a line may end. A word that is wider than a line is split.
    func takeLine(from rest: inout ArraySlice<Cluster>) -> ArraySlice<Cluster> {
        var end = rest.startIndex
        var lastBreak: Int?
        var position = rest.inset
        while end < rest.endIndex {
            if end > rest.startIndex, rest[end].mayStartLine,
                position + (hyphen(after: rest[end - 1])?.advance ?? 0) <= width || rest[end - 1].kind == .space
            {
                lastBreak = end
            }
            position = rest[end].end(from: position)
            // Spaces may hang past the edge.
            if position + CGFloat(rest[end].rightOverhang) > width, rest[end].kind == .visible, end > rest.startIndex {
                break
            }
            end += 1
        }
        guard end < rest.endIndex else {
            defer { rest = [] }
            return position > width ? rest.trimmed : rest
        }
        let line = rest[..<(lastBreak ?? end)]
        rest = rest[line.endIndex...]
        return line.last.flatMap(hyphen).map { line + [$0] } ?? line.trimmed
    }

    /// One line that stands for the rest of a paragraph, and for any paragraphs after it.
    func truncating(
        _ rest: ArraySlice<Cluster>, of paragraph: ShapedText.Paragraph, at place: TextLayout.Rules.Truncation
    ) -> ArraySlice<Cluster> {
        func ellipsis(beside neighbour: Cluster?) -> Cluster {
            var mark = text.marks[neighbour?.span ?? paragraph.span].ellipsis
            mark.level = paragraph.isRightToLeft ? 1 : 0
            return mark
        }
        let mark = ellipsis(beside: place == .head ? rest.last : rest.prefix(fittingCount(of: rest, in: width)).last)
        let room = width - mark.advance
        let fitsWhole = fittingCount(of: rest, in: width) == rest.count
        let headRoom = fitsWhole || place == .tail ? room : place == .middle ? room / 2 : 0
        let head = rest.prefix(fittingCount(of: rest, in: headRoom)).trimmed
        guard !fitsWhole, place != .tail else { return head + [mark] }
        return head + [mark] + rest.suffix(fittingCount(of: rest.reversed(), in: room - head.width))
    }

    private func fittingCount(of clusters: some Sequence<Cluster>, in room: CGFloat) -> Int {
        var count = 0
        var position: CGFloat = 0
        for cluster in clusters {
            position = cluster.end(from: position)
            guard position <= room else { break }
            count += 1
        }
        return count
    }

    private func hyphen(after cluster: Cluster) -> Cluster? {
        guard cluster.kind == .softHyphen else { return nil }
        var mark = text.marks[cluster.span].hyphen
        mark.level = cluster.level
        return mark
    }
}

extension ArraySlice<Cluster> {
    /// Where the first one starts, so that its ink is inside the line.
    var inset: CGFloat { CGFloat(first?.leftOverhang ?? 0) }

    /// With the ink that sticks out.
    var width: CGFloat {
        var position = inset
        var reach: CGFloat = 0
        for cluster in self {
            position = cluster.end(from: position)
            reach = Swift.max(reach, position + CGFloat(cluster.rightOverhang))
        }
        return reach
    }

    /// Without the spaces at its end.
    fileprivate var trimmed: Self { self[..<(lastIndex { $0.kind == .visible }.map { $0 + 1 } ?? startIndex)] }

    /// From left to right, by rule L2 of Unicode's bidirectional algorithm.
    var inVisualOrder: Self {
        guard contains(where: { $0.level > 0 }) else { return self }
        var clusters = Array(self)
        for level in stride(from: clusters.map(\.level).max() ?? 0, through: 1, by: -1) {
            var start = 0
            while let first = clusters[start...].firstIndex(where: { $0.level >= level }) {
                start = clusters[first...].firstIndex { $0.level < level } ?? clusters.count
                clusters[first..<start].reverse()
            }
        }
        return clusters[...]

    }
}
