/// Finds the repeats in unfiltered rows of flat graphics: about as many as zlib does, in a seventh of its time.
///
/// Such rows are runs of one colour. A general compressor indexes every byte, and then searches through the runs. This
/// indexes only the edges where a run ends, and tries the earlier edges that look like the next one.
struct RunMatcher: ~Copyable {
    private static let hashBits = 14
    private static let edgesTried = 16

    /// It may be read a word past its end.
    private let input: UnsafeRawPointer
    private let count: Int
    private let pixelSize: Int
    private let rowSize: Int
    /// By hash, the place of the latest edge. Zero is none.
    private let latest: UnsafeMutablePointer<Int32>
    /// By an edge's place in the window, the edge before it that has its hash.
    private let earlier: UnsafeMutablePointer<Int32>
    /// Every edge before this place is in the index.
    private var indexedEnd: Int
    /// Of the last match that was not a run.
    private var lastDistance: Int

    /// The lines need `Memory.slack` after them. A row's size counts the byte that names its filter.
    static func block(for lines: UnsafeRawBufferPointer, pixelSize: Int, rowSize: Int) -> DeflateBlock {
        var block = DeflateBlock()
        guard let start = lines.baseAddress else { return block }
        var matcher = RunMatcher(input: start, count: lines.count, pixelSize: pixelSize, rowSize: rowSize)
        var place = 0
        while place < lines.count {
            if let match = matcher.match(at: place) {
                block.add(match)
                place += match.length
            } else {
                block.add(literal: lines[place])
                place += 1
            }
        }
        return block
    }

    private init(input: UnsafeRawPointer, count: Int, pixelSize: Int, rowSize: Int) {
        self.input = input
        self.count = count
        self.pixelSize = pixelSize
        self.rowSize = rowSize
        indexedEnd = pixelSize
        lastDistance = rowSize
        latest = .allocate(capacity: 1 << Self.hashBits)
        latest.initialize(repeating: 0, count: 1 << Self.hashBits)
        earlier = .allocate(capacity: DeflateBlock.window)
    }

    deinit {
        latest.deallocate()
        earlier.deallocate()
    }

    @inline(__always)
    private mutating func match(at place: Int) -> DeflateBlock.Match? {
        guard place >= pixelSize else { return nil }
        indexEdges(before: place)
        let limit = min(DeflateBlock.Match.lengths.upperBound, count - place)
        var best = DeflateBlock.Match(length: length(at: place, distance: pixelSize, limit: limit), distance: pixelSize)
        let edge = place + best.length
        // A run has no edges.
        indexedEnd = max(indexedEnd, edge)
        guard best.length < limit else { return DeflateBlock.Match.lengths.contains(limit) ? best : nil }

        @inline(__always)
        func consider(_ distance: Int) {
            // Only a match that has the byte after the best one can be longer.
            guard best.length < limit, distance <= min(place, DeflateBlock.window),
                byte(at: place &+ best.length) == byte(at: place &+ best.length &- distance)
            else { return }
            let length = length(at: place, distance: distance, limit: limit)
            if length > best.length { best = DeflateBlock.Match(length: length, distance: distance) }
        }
        consider(rowSize)
        consider(lastDistance)
        var candidate = Int(latest[hash(at: edge)])
        for _ in 0..<Self.edgesTried {
            guard candidate > 0, edge - candidate < DeflateBlock.window, best.length < limit else { break }
            consider(edge - candidate)
            candidate = Int(earlier[candidate & (DeflateBlock.window - 1)])
        }
        guard best.length >= DeflateBlock.Match.lengths.lowerBound else { return nil }
        if best.distance != pixelSize { lastDistance = best.distance }
        return best
    }

    @inline(__always)
    private mutating func indexEdges(before end: Int) {
        var edge = indexedEnd
        while edge < end {
            edge &+= length(at: edge, distance: pixelSize, limit: end &- edge)
            guard edge < end else { break }
            let hash = hash(at: edge)
            earlier[edge & (DeflateBlock.window - 1)] = latest[hash]
            latest[hash] = Int32(truncatingIfNeeded: edge)
            edge &+= pixelSize
        }
        indexedEnd = edge
    }

    /// How many bytes from this place repeat those at a distance before it.
    @inline(__always)
    private func length(at place: Int, distance: Int, limit: Int) -> Int {
        var length = 0
        while length < limit {
            let difference = word(at: place &+ length) ^ word(at: place &+ length &- distance)
            guard difference == 0 else { return min(length &+ difference.trailingZeroBitCount / 8, limit) }
            length &+= 8
        }
        return limit
    }

    /// Of three bytes. Near the end, where they are not all the picture's, it is 0.
    @inline(__always)
    private func hash(at place: Int) -> Int {
        guard place &+ 3 <= count else { return 0 }
        return Int(truncatingIfNeeded: ((word(at: place) << 40) &* 0x9e37_79b9_7f4a_7c15) >> (64 - Self.hashBits))
    }

    @inline(__always)
    private func byte(at place: Int) -> UInt8 { input.load(fromByteOffset: place, as: UInt8.self) }

    @inline(__always)
    private func word(at place: Int) -> UInt64 {
        input.loadUnaligned(fromByteOffset: place, as: UInt64.self).littleEndian
    }
}
