import CausticSupport

/// An SVG's elements, each leading to its children and to what it refers to. librsvg follows both by recursion, and
/// would overflow its stack on a long chain.
struct ElementGraph: Sendable {
    private struct Element {
        var children: [Int] = []
        var references: [[UInt8]] = []
    }

    private static let deepest = 500
    private static let mostElements = 250_000

    private var elements: [Element] = []
    private var indices: [[UInt8]: Int] = [:]
    /// The elements that are open, from the root.
    private var path: [Int] = []

    var count: Int { elements.count }

    mutating func open() throws {
        guard count < Self.mostElements else {
            throw CausticError(.limit, "the SVG is past the limit of \(Self.mostElements) elements")
        }
        if let parent = path.last { elements[parent].children.append(count) }
        path.append(count)
        elements.append(Element())
    }

    mutating func close() { _ = path.popLast() }

    /// Gives the open element an ID. Of two with the same, the first counts.
    mutating func name(_ id: ArraySlice<UInt8>) {
        if indices[Array(id)] == nil { indices[Array(id)] = path.last }
    }

    mutating func refer(to id: ArraySlice<UInt8>) {
        if let current = path.last { elements[current].references.append(Array(id)) }
    }

    func checkDepth() throws {
        var heights = [Int?](repeating: nil, count: count)
        func height(of index: Int, atDepth depth: Int) throws -> Int {
            guard depth + (heights[index] ?? 1) <= Self.deepest else {
                throw CausticError(
                    .limit, "the SVG's elements and references are nested past the limit of \(Self.deepest) levels")
            }
            if let known = heights[index] { return known }
            // A cycle ends here, as it does in librsvg.
            heights[index] = 0
            var tallest = 0
            for next in elements[index].children + elements[index].references.compactMap({ indices[$0] }) {
                tallest = max(tallest, try height(of: next, atDepth: depth + 1))
            }
            heights[index] = tallest + 1
            return tallest + 1
        }
        if count > 0 { _ = try height(of: 0, atDepth: 0) }
    }
}
