import Foundation

/// Views for each element of a collection, known by the element's id.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: View, PrimitiveView {
    public var data: Data
    public var content: (Data.Element) -> Content
    private let id: (Data.Element) -> ID

    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.data = data
        self.content = content
        self.id = { $0[keyPath: id] }
    }

    package func expand(into nodes: inout [Node], in context: Context) {
        guard data.dropFirst(ViewLimits.views).isEmpty else { return context.fail(ViewLimits.tooManyViews) }
        var context = context
        let rows = context.evaluate(for: true) { [rendering = context.rendering] in
            var seen: [ID: Int] = [:]
            return data.compactMap { element in
                let id = id(element)
                seen[id, default: 0] += 1
                return rendering.mayDescend()
                    ? (id: AnyHashable(id), copy: seen[id, default: 1] - 1, view: content(element)) : nil
            }
        }
        for (id, copy, view) in rows where !context.rendering.hasFailed {
            // Elements that share an id are told apart by their order.
            let (place, start) = (context.at(.id(id)), nodes.count)
            (copy == 0 ? place : place.at(.position(-copy))).expand(view, into: &nodes)
            for node in nodes[start...] where node.traits.tag == nil { node.traits.tag = id }
        }
    }
}

extension ForEach where Data.Element: Identifiable, ID == Data.Element.ID {
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
        self.init(data, id: \.id, content: content)
    }
}

extension ForEach where Data == Range<Int>, ID == Int {
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
        self.init(data, id: \.self, content: content)
    }
}
