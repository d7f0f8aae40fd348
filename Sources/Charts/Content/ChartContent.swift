import CausticSupport
import CausticViews

/// Marks, or something that is made of them.
public protocol ChartContent {
    associatedtype Body: ChartContent

    @ChartContentBuilder var body: Body { get }

    /// Not for use outside the library.
    func _collect(into collector: _MarkCollector)
}

extension ChartContent {
    public func _collect(into collector: _MarkCollector) {
        guard Body.self != Never.self else {
            return collector.context.fail(CausticError(.failure, "the chart content \(Self.self) has no body"))
        }
        collector.collect(collector.contextForProperties().connecting(self).owner.body, as: 0)
    }
}

extension Never: ChartContent {}

/// Content that adds its marks itself, and so has no body.
package protocol PrimitiveChartContent: ChartContent where Body == Never {
    func collect(into collector: MarkCollector)
}

extension PrimitiveChartContent {
    public var body: Never { preconditionFailure("\(Self.self) has no body") }

    public func _collect(into collector: _MarkCollector) { collect(into: collector) }
}

/// Content of any type.
public struct AnyChartContent: ChartContent, PrimitiveChartContent {
    private let parts: [any ChartContent]
    /// Tells the branches of an `if` apart.
    private var firstKey = 0

    public init(_ content: some ChartContent) { parts = [content] }
    public init(erasing content: some ChartContent) { self.init(content) }

    fileprivate init(parts: [any ChartContent], firstKey: Int = 0) {
        self.parts = parts
        self.firstKey = firstKey
    }

    package func collect(into collector: MarkCollector) {
        for index in parts.indices { collector.collect(parts[index], as: firstKey + index) }
    }
}

/// Groups marks, so that a modifier applies to them all.
public struct Plot<Content: ChartContent>: ChartContent, PrimitiveChartContent {
    private let content: Content

    public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

    package func collect(into collector: MarkCollector) { content._collect(into: collector) }
}

@resultBuilder
public struct ChartContentBuilder {
    public static func buildExpression<Content: ChartContent>(_ content: Content) -> Content { content }
    public static func buildBlock<Content: ChartContent>(_ content: Content) -> Content { content }

    @_disfavoredOverload
    public static func buildBlock(_ parts: any ChartContent...) -> AnyChartContent { AnyChartContent(parts: parts) }

    public static func buildIf(_ content: (some ChartContent)?) -> AnyChartContent {
        AnyChartContent(parts: content.map { [$0] } ?? [])
    }

    public static func buildEither(first: some ChartContent) -> AnyChartContent { AnyChartContent(first) }

    public static func buildEither(second: some ChartContent) -> AnyChartContent {
        AnyChartContent(parts: [second], firstKey: 1)
    }

    public static func buildLimitedAvailability(_ content: some ChartContent) -> AnyChartContent {
        AnyChartContent(content)
    }
}
