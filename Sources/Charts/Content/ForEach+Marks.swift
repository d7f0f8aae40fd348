import CausticViews

extension ForEach: ChartContent where Content: ChartContent {
    public var body: Never { preconditionFailure("ForEach has no body") }

    @_disfavoredOverload
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data, identifiedBy: { $0[keyPath: id] }, content: content)
    }

    public func _collect(into collector: _MarkCollector) {
        guard data.dropFirst(ChartLimits.marks).isEmpty else { return collector.context.fail(ChartLimits.tooManyMarks) }
        for element in data where collector.mayContinue() { collector.collect(content(element), as: id(element)) }
    }
}

extension ForEach where Content: ChartContent, Data.Element: Identifiable, ID == Data.Element.ID {
    @_disfavoredOverload
    public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content) {
        self.init(data, identifiedBy: { $0.id }, content: content)
    }
}

extension ForEach where Content: ChartContent, Data == Range<Int>, ID == Int {
    @_disfavoredOverload
    public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> Content) {
        self.init(data, identifiedBy: { $0 }, content: content)
    }
}
