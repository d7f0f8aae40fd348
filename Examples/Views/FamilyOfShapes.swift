import Caustic

/// Stacks place the nodes of a tree. Each node reports its frame as an anchor, and the edges are drawn from those.
struct FamilyOfShapes: View {
    private let root = Tree(
        "Shape",
        Tree("Polygon", Tree("Triangle"), Tree("Quadrilateral", Tree("Square"), Tree("Kite"), Tree("Rhombus"))),
        Tree("Conic", Tree("Ellipse", Tree("Circle")), Tree("Parabola")))

    var body: some View {
        Branch(tree: root)
            .backgroundPreferenceValue(NodeFrames.self) { frames in
                GeometryReader { proxy in edges(between: frames.mapValues { proxy[$0] }).stroke(.gray, lineWidth: 2) }
            }
            .padding(28)
            .background(.white)
    }

    private func edges(between frames: [String: CGRect]) -> Path {
        Path { path in
            for (parent, child) in root.edges {
                guard let upper = frames[parent], let lower = frames[child] else { continue }
                let (start, end) = (CGPoint(x: upper.midX, y: upper.maxY), CGPoint(x: lower.midX, y: lower.minY))
                path.move(to: start)
                path.addCurve(to: end, control1: CGPoint(x: start.x, y: end.y), control2: CGPoint(x: end.x, y: start.y))
            }
        }
    }
}

private struct Tree {
    let name: String
    let children: [Tree]

    var edges: [(parent: String, child: String)] { children.flatMap { [(name, $0.name)] + $0.edges } }

    init(_ name: String, _ children: Tree...) {
        self.name = name
        self.children = children
    }
}

private struct Branch: View {
    let tree: Tree

    var body: some View {
        VStack(spacing: 40) {
            Text(tree.name)
                .foregroundStyle(.white)
                .padding(.horizontal, 14)
                .padding(.vertical, 7)
                .background(tree.children.isEmpty ? .green : .blue, in: .rect(cornerRadius: 10))
                .anchorPreference(key: NodeFrames.self, value: .bounds) { [tree.name: $0] }
            if !tree.children.isEmpty {
                HStack(alignment: .top, spacing: 14) { ForEach(tree.children, id: \.name) { Branch(tree: $0) } }
            }
        }
    }
}

private enum NodeFrames: PreferenceKey {
    static let defaultValue: [String: Anchor<CGRect>] = [:]

    static func reduce(value: inout Value, nextValue: () -> Value) { value.merge(nextValue()) { $1 } }
}
