import CausticSupport

/// An SVG's elements, each leading to its children and to what it refers to. librsvg follows both by recursion, and
/// would overflow its stack on a long chain, or take minutes over references that multiply.
struct ElementGraph: Sendable {
    private struct Element {
        var children: [Int] = []
        var references: [[UInt8]] = []
    }

    /// Of an element and all that it leads to.
    private struct Extent {
        var height = 1
        var instances = 1
    }

    private static let deepest = 500
    private static let mostElements = 250_000
    private static let mostInstances = 2_000_000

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

    func checkComplexity() throws {
        var extents = [Extent?](repeating: nil, count: count)
        func extent(of index: Int, atDepth depth: Int) throws -> Extent {
            guard depth + (extents[index]?.height ?? 1) <= Self.deepest else {
                throw CausticError(
                    .limit, "the SVG's elements and references are nested past the limit of \(Self.deepest) levels")
            }
            if let known = extents[index] { return known }
            // A cycle ends here, as it does in librsvg.
            extents[index] = Extent()
            var total = Extent()
            for next in elements[index].children + elements[index].references.compactMap({ indices[$0] }) {
                let inner = try extent(of: next, atDepth: depth + 1)
                total.height = max(total.height, inner.height + 1)
                total.instances += inner.instances
            }
            guard total.instances <= Self.mostInstances else {
                throw CausticError(
                    .limit, "the SVG's references expand past the limit of \(Self.mostInstances) elements")
            }
            extents[index] = total
            return total
        }
        if count > 0 { _ = try extent(of: 0, atDepth: 0) }
    }
}
