import CausticSupport

/// Finds jobs in a key-value store, which has no queries, by keeping a line about each and reading only what has changed.
final class JobCatalog: Sendable {
    struct Line {
        let position: JobRecord.Position
        let state: JobState
        let finished: Int?
    }

    /// Each read waits for its answer, so a long way is read in several stretches at once.
    private static let readers = 16
    private static let stretches = 1024
    private static let shortestStretch = 500

    private let bucket: Bucket
    private let known = Locked<(lines: [String: Line], unread: Int)>(([:], 0))

    init(of bucket: Bucket) { self.bucket = bucket }

    /// From the newest. Some may have been removed since.
    func ids(where isWanted: (Line) -> Bool) throws -> [String] {
        try known.withLock { known in
            let held = try bucket.revisions
            // The bucket has been made anew.
            if held.upperBound < known.unread { known = ([:], 0) }
            for line in try lines(in: max(known.unread, held.lowerBound)..<held.upperBound) {
                known.lines[line.position.id] = line
            }
            known.unread = held.upperBound
            return known.lines.values.filter(isWanted)
        }.map(\.position).sorted(by: >).map(\.id)
    }

    /// From the newest.
    func jobs(limit: Int, where isWanted: (Line) -> Bool) throws -> [JobRecord] {
        var found: [JobRecord] = []
        for id in try ids(where: isWanted) where found.count < limit {
            guard let job = try bucket.entry(id)?.job else {
                forget(id)
                continue
            }
            if isWanted(Line(job)) { found.append(job) }
        }
        return found
    }

    func forget(_ id: String) { known.withLock { $0.lines[id] = nil } }

    /// It reads a little beyond, where a record that changes meanwhile moves to.
    private func lines(in revisions: Range<Int>) throws -> [Line] {
        let length = max(revisions.count.dividedRoundingUp(by: Self.stretches), Self.shortestStretch)
        let starts = Array(stride(from: revisions.lowerBound, to: revisions.upperBound, by: length))
        let ends = starts.dropFirst() + [revisions.upperBound + Self.shortestStretch]
        let stretches = Locked(Array(zip(starts, ends)))
        let readers = (0..<min(Self.readers, starts.count)).map { _ in
            Future { [self] in
                var found: [Line] = []
                while let (start, end) = stretches.withLock({ $0.popLast() }) {
                    found += try lines(from: start, to: end)
                }
                return found
            }
        }
        return try readers.flatMap { try $0.value() }
    }

    private func lines(from start: Int, to end: Int) throws -> [Line] {
        var (lines, next) = ([Line](), start)
        while let entry = try bucket.firstEntry(from: next), entry.revision < end {
            if let job = try entry.job { lines.append(Line(job)) }
            next = entry.revision + 1
        }
        return lines
    }
}

extension JobCatalog.Line {
    fileprivate init(_ job: JobRecord) {
        self.init(position: job.position, state: job.state, finished: job.finished)
    }
}
