import CausticViews

/// Draws marks to scale, with axes and a legend. It takes all that is proposed.
public struct Chart<Content: ChartContent>: View, PrimitiveView {
    private let content: Content

    public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

    public init<Data: RandomAccessCollection, C: ChartContent>(
        _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> C
    ) where Content == ForEach<Data, Data.Element.ID, C>, Data.Element: Identifiable {
        self.content = ForEach(data, identifiedBy: { $0.id }, content: content)
    }

    public init<Data: RandomAccessCollection, ID: Hashable, C: ChartContent>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> C
    ) where Content == ForEach<Data, ID, C> {
        self.content = ForEach(data, identifiedBy: { $0[keyPath: id] }, content: content)
    }

    // A body could neither fail nor bring the properties of custom content up to date.
    package func expand(into children: inout [Child], in context: Context) {
        var context = context.at(.type(ObjectIdentifier(Self.self)))
        let isUnchanged = !context.isFresh && !context.isEnvironmentFresh
        let model = context.evaluate(()) {
            isUnchanged
        } _: { [context] in
            let collector = MarkCollector(in: context.at(.state))
            collector.collect(content, as: 0)
            return context.attempt { try ChartModel(of: collector.marks, in: context.environment) }
        }
        if let model { context.expand(ChartView(model: model), at: .content, into: &children) }
    }
}
