import Foundation

/// Views, or a chart's marks, for each element of a collection, known by the element's id.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    public var data: Data
    public var content: (Data.Element) -> Content
    package let id: (Data.Element) -> ID

    package init(
        _ data: Data, identifiedBy id: @escaping (Data.Element) -> ID, content: @escaping (Data.Element) -> Content
    ) {
        self.data = data
        self.content = content
        self.id = id
    }
}

extension ForEach: View, PrimitiveView where Content: View {
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.init(data, identifiedBy: { $0[keyPath: id] }, content: content)
    }

    package func expand(into children: inout [Child], in context: Context) {
        if let collected = data as? any CollectedData, !collected.isCollected {
            return collected.expand(rowsOf: self, into: &children, in: context)
        }
        let limit = context.demands.contains(.fewRows) ? context.tree.rowLimit : nil
        let shown = data.prefix(limit?.allowance(after: children.count) ?? .max)
        guard shown.dropFirst(ViewLimits.views).isEmpty else { return context.fail(ViewLimits.tooManyViews) }
        defer { if shown.endIndex < data.endIndex { limit?.noteCut(after: children.count) } }

        let rows = context.element(.content) { Rows<ID>() }
        var context = context.entering(rows)
        let views = context.evaluate(for: shown.count) { [context] in
            rows.match(shown.map(id), in: context.tree)
            return shown.compactMap { context.rendering.mayDescend() ? content($0) : nil }
        }
        for index in views.indices where !context.rendering.hasFailed {
            let row = rows.elements[index]
            let start = children.count
            row.visit(in: context.tree)
            context.expand(views[index], in: row, into: &children)
            guard context.demands.contains(.tags) else { continue }
            for child in start..<children.count {
                children[child].traits.change { $0.tag = $0.tag ?? AnyHashable(row.id) }
            }
        }
    }
}

extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
        self.init(data, identifiedBy: { $0.id }, content: content)
    }
}

extension ForEach where Content: View, Data == Range<Int>, ID == Int {
    /// As in SwiftUI, a view's id is its offset in the range.
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
        self.init(data, identifiedBy: { $0 &- data.lowerBound }, content: content)
    }
}

private final class Rows<ID: Hashable>: Element {
    private(set) var elements: [IdentifiedElement<ID>] = []

    /// Keeps the rows whose ids are still there. Those that share an id are told apart by their order.
    func match(_ ids: [ID], in tree: ViewTree) {
        let common = zip(elements, ids).prefix { $0.id == $1 }.count
        var spare = Dictionary(grouping: elements[common...].reversed(), by: \.id)
        elements.removeSubrange(common...)
        elements.reserveCapacity(ids.count)
        for id in ids[common...] {
            if !spare.isEmpty, let known = spare[id]?.popLast() {
                elements.append(known)
            } else {
                let row = IdentifiedElement(id)
                add(row, as: .unlisted, in: tree)
                elements.append(row)
            }
        }
    }

    override func didRemove() { elements = [] }
}
