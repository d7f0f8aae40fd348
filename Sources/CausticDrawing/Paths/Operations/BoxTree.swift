/// A bounding volume hierarchy, which finds the boxes near a line without looking at the others.
struct BoxTree {
    private struct Node {
        let box: GridBox
        /// Its part of `order`.
        let members: Range<Int>
        /// The index of the first node that is not under it.
        var next = 0
    }

    private static let leafSize = 4

    /// Each comes before those under it.
    private var nodes: [Node] = []
    private var order: [Int]

    init(_ boxes: [GridBox]) {
        order = Array(boxes.indices)
        if !boxes.isEmpty { addNode(for: boxes.indices, of: boxes) }
    }

    /// Calls `body` with the index of each box that the line enters, and of a few beside them. Gives the number of
    /// comparisons that it took.
    func forEachBox(near line: GridLine, _ body: (Int) -> Void) -> Int {
        var comparisons = 0
        var index = 0
        while index < nodes.count {
            let node = nodes[index]
            comparisons += 1
            guard line.enters(node.box) else {
                index = node.next
                continue
            }
            if node.members.count <= Self.leafSize {
                for member in node.members { body(order[member]) }
                comparisons += node.members.count
            }
            index += 1
        }
        return comparisons
    }

    private mutating func addNode(for members: Range<Int>, of boxes: [GridBox]) {
        let index = nodes.count
        let box = order[members].reduce(boxes[order[members.lowerBound]]) { $0.union(boxes[$1]) }
        nodes.append(Node(box: box, members: members))
        if members.count > Self.leafSize {
            let middle = split(members, of: boxes)
            addNode(for: members.lowerBound..<middle, of: boxes)
            addNode(for: middle..<members.upperBound, of: boxes)
        }
        nodes[index].next = nodes.count
    }

    /// Parts the boxes by their centres, across the direction in which those spread most.
    private mutating func split(_ members: Range<Int>, of boxes: [GridBox]) -> Int {
        func doubledCenter(_ index: Int) -> GridPoint {
            GridPoint(x: boxes[index].low.x + boxes[index].high.x, y: boxes[index].low.y + boxes[index].high.y)
        }
        let first = GridBox(doubledCenter(order[members.lowerBound]))
        let spread = order[members].reduce(first) { $0.union(GridBox(doubledCenter($1))) }
        let extent = spread.high - spread.low
        var part = Array(order[members])
        let count = part.partition { index in
            let offset = doubledCenter(index) - spread.low
            return extent.x > extent.y ? 2 * offset.x > extent.x : 2 * offset.y > extent.y
        }
        order.replaceSubrange(members, with: part)
        // The spread halves at each level, so the tree is shallow. Boxes with one centre are parted anywhere.
        return members.lowerBound + (count == part.count ? count / 2 : count)
    }
}
