import CausticSupport

/// The rows of a picture that is made from the top down. It makes them when they are asked for, and holds them until
/// they are released.
package final class RowBuffer {
    /// Makes rows from the start of the range: as many as suits it, which may be fewer or more.
    package typealias Producer = (_ wanted: Range<Int>) throws -> Plane

    private struct Band {
        let firstRow: Int
        let plane: Plane

        var rows: Range<Int> { firstRow..<firstRow + plane.height }

        /// Nil if it has none of these rows.
        func part(_ wanted: Range<Int>) -> Band? {
            let common = wanted.clamped(to: rows)
            guard !common.isEmpty else { return nil }
            let own = common.lowerBound - firstRow..<common.upperBound - firstRow
            return Band(firstRow: common.lowerBound, plane: plane.cropped(toRows: own))
        }
    }

    package let size: PixelSize
    /// Nil after the last row, which frees whatever made the rows.
    private var produce: Producer?
    private var bands: [Band] = []
    private var producedCount = 0
    private var releasedCount = 0

    package init(size: PixelSize, produce: @escaping Producer) {
        self.size = size
        self.produce = produce
    }

    package init(_ whole: consuming Plane) {
        size = whole.size
        producedCount = whole.height
        bands = [Band(firstRow: 0, plane: whole)]
    }

    /// Takes rows that have not been released. They are copied only if they were made apart.
    package func rows(_ range: Range<Int>) throws -> Plane {
        let first = try rows(upTo: range)
        guard first.height < range.count else { return first }
        let joined = try join(range, bytesPerPixel: first.bytesPerPixel)
        bands.append(Band(firstRow: range.lowerBound, plane: joined))
        return joined
    }

    /// As many from the start of the range as need no copy, which is at least one.
    package func rows(upTo range: Range<Int>) throws -> Plane {
        precondition(!range.isEmpty && range.upperBound <= size.height)
        try advance(to: range.lowerBound)
        if producedCount == range.lowerBound { try produceBand(upTo: range.upperBound) }
        guard let part = bands.first(where: { $0.rows.contains(range.lowerBound) })?.part(range) else {
            preconditionFailure("the row has been released")
        }
        return part.plane
    }

    /// The rows as they were made, from the top down, with no copy.
    func pieces(of range: Range<Int>) throws -> [Plane] {
        var pieces: [Plane] = []
        var row = range.lowerBound
        while row < range.upperBound {
            let piece = try rows(upTo: row..<range.upperBound)
            pieces.append(piece)
            row += piece.height
        }
        return pieces
    }

    package func release(before row: Int) {
        releasedCount = max(releasedCount, row)
        bands = bands.compactMap { $0.part(releasedCount..<size.height) }
    }

    /// Makes and drops the rest, since a file may show that it is damaged only at its end.
    package func drain() throws {
        release(before: size.height)
        try advance(to: size.height)
    }

    private func advance(to row: Int) throws {
        while producedCount < row {
            try produceBand(upTo: min(row, producedCount + size.stripHeight))
            release(before: releasedCount)
        }
    }

    private func produceBand(upTo end: Int) throws {
        guard let plane = try produce?(producedCount..<end) else { return }
        precondition(plane.width == size.width && (1...size.height - producedCount).contains(plane.height))
        bands.append(Band(firstRow: producedCount, plane: plane))
        producedCount += plane.height
        if producedCount == size.height { produce = nil }
    }

    /// Each band goes as soon as it is copied, so the rows are never in memory twice.
    private func join(_ range: Range<Int>, bytesPerPixel: Int) throws -> Plane {
        var joined = try Plane(
            uninitialized: PixelSize(width: size.width, height: range.count), bytesPerPixel: bytesPerPixel)
        var row = range.lowerBound
        while row < range.upperBound {
            let piece = try rows(upTo: row..<min(range.upperBound, max(producedCount, row + size.stripHeight)))
            try joined.paste(piece, y: row - range.lowerBound)
            let copied = row..<row + piece.height
            bands = bands.flatMap { [$0.part(0..<copied.lowerBound), $0.part(copied.upperBound..<size.height)] }
                .compactMap(\.self)
            row = copied.upperBound
        }
        return joined
    }
}

extension PixelSize {
    /// Enough rows to give each core a share, and few enough to stay in the cache. No pixel depends on it.
    package var stripHeight: Int {
        let rows = (min(max(Parallel.coreCount, 2), 16) << 17).dividedRoundingUp(by: width)
        // Decoders work on 16 rows at once.
        return rows < 16 ? rows : rows.dividedRoundingUp(by: 16) * 16
    }
}
