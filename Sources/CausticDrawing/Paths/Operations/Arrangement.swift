/// The edges of two operands, none crossing another, each with the winding numbers on its two sides.
struct Arrangement {
    /// The winding number of the first operand, and of the second.
    typealias Winding = SIMD2<Int>

    struct Edge {
        /// From its lesser end to its greater.
        let chord: Chord
        /// How much more is wound around its right side than around its left.
        fileprivate var weight = Winding.zero
        fileprivate(set) var left = Winding.zero

        var right: Winding { left &+ weight }
    }

    private(set) var edges: [Edge] = []
    private var indices: [GridLine: Int] = [:]

    /// Takes chords that `SnapRounding` has cut. Those that coincide become one edge.
    init(_ chords: [Chord], weight: (Chord) -> Winding) {
        for chord in chords {
            let isForward = chord.line.start < chord.line.end
            let forward = isForward ? chord : chord.reversed
            let index = indices[forward.line] ?? edges.count
            if index == edges.count {
                indices[forward.line] = index
                edges.append(Edge(chord: forward))
            }
            edges[index].weight &+= weight(chord) &* (isForward ? 1 : -1)
        }
        findWindings()
    }

    func edge(along chord: Chord) -> Edge? { (indices[chord.line] ?? indices[chord.line.reversed]).map { edges[$0] } }

    /// Sweeps from low x to high. A new edge has on its left what its neighbour has on its right.
    private mutating func findWindings() {
        let lines = edges.map(\.chord.line)
        var waiting = lines.indices.sorted { first, second in
            let own = lines[first]
            let other = lines[second]
            return own.start == other.start ? own.side(of: other.end) > 0 : own.start < other.start
        }[...]
        // The edges that the sweep is crossing, from low y to high.
        var active: [Int] = []
        for vertex in Set(lines.map(\.start) + lines.map(\.end)).sorted() {
            let place = active.partitionPoint { lines[$0].side(of: vertex) > 0 }
            let ending = active[place...].prefix { lines[$0].end == vertex }.count
            let starting = waiting.prefix { lines[$0].start == vertex }
            waiting.removeFirst(starting.count)
            var winding = place > 0 ? edges[active[place - 1]].right : .zero
            for index in starting {
                edges[index].left = winding
                winding = edges[index].right
            }
            active.replaceSubrange(place..<place + ending, with: starting)
        }
    }
}

extension Array {
    /// The number of elements that pass the test, all of which come first.
    fileprivate func partitionPoint(_ isBefore: (Element) -> Bool) -> Int {
        var low = 0
        var high = count
        while low < high {
            let middle = (low + high) / 2
            if isBefore(self[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}

extension Arrangement {
    /// The loops around an area. Each has the area on its right, and parts that only touch have loops of their own.
    func loops(around isInside: (Winding) -> Bool) -> [[Chord]] {
        let boundary = edges.filter { isInside($0.left) != isInside($0.right) }
            .map { isInside($0.right) ? $0.chord : $0.chord.reversed }
        let leaving = Dictionary(grouping: boundary.indices) { boundary[$0].line.start }
        var isUsed = [Bool](repeating: false, count: boundary.count)
        var loops: [[Chord]] = []
        for first in boundary.indices where !isUsed[first] {
            var loop: [Chord] = []
            var next: Int? = first
            while let index = next, !isUsed[index] {
                isUsed[index] = true
                loop.append(boundary[index])
                let line = boundary[index].line
                next = leaving[line.end]?.max { line.turnsLessRight(into: boundary[$0].line, than: boundary[$1].line) }
            }
            loops.append(loop)
        }
        return loops
    }
}

extension GridLine {
    fileprivate func turnsLessRight(into first: GridLine, than second: GridLine) -> Bool {
        let firstSide = side(of: first.end).signum()
        let secondSide = side(of: second.end).signum()
        return firstSide == secondSide ? first.side(of: second.end) > 0 : firstSide < secondSide
    }
}
