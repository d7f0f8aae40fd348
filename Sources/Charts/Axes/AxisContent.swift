import CausticViews

/// One or more `AxisMarks`.
public protocol AxisContent {
    /// Not for use outside the library.
    var _marks: [_AxisMarks] { get }
}

/// An `AxisMarks` without its type. It is not for use outside the library.
public struct _AxisMarks {
    var preset = AxisMarkPreset.automatic
    var position = AxisMarkPosition.automatic
    var values = AxisMarkValues.automatic
    let parts: (AxisValue) -> [_AxisPart]
}

public struct AnyAxisContent: AxisContent {
    public let _marks: [_AxisMarks]

    public init(_ content: some AxisContent) { _marks = content._marks }
    public init(erasing content: some AxisContent) { self.init(content) }

    package init(joining parts: [any AxisContent]) { _marks = parts.flatMap { $0._marks } }
}

@resultBuilder
public struct AxisContentBuilder {
    public static func buildExpression<Content: AxisContent>(_ content: Content) -> Content { content }
    public static func buildBlock(_ parts: any AxisContent...) -> AnyAxisContent { AnyAxisContent(joining: parts) }
    public static func buildIf(_ content: AnyAxisContent?) -> AnyAxisContent { content ?? buildBlock() }
    public static func buildEither(first: AnyAxisContent) -> AnyAxisContent { first }
    public static func buildEither(second: AnyAxisContent) -> AnyAxisContent { second }
}

/// Where an axis's labels go.
@nonexhaustive public enum AxisMarkPreset: Sendable {
    /// As `extended`, except that categories on the y axis are named above their bars.
    case automatic
    /// Outside the plot. On the x axis, a label starts at its tick.
    case extended
    /// Outside the plot, and centred on their ticks.
    case aligned
    /// Inside the plot.
    case inset
}

@nonexhaustive public enum AxisMarkPosition: Sendable {
    case automatic, leading, trailing, top, bottom
}

/// One of the values that an axis marks.
public struct AxisValue {
    public let index: Int
    public let count: Int
    package let datum: Datum

    /// Nil if the axis has values of another kind. An integer is rounded towards zero.
    public func `as`<P: Plottable>(_ type: P.Type) -> P? { P(datum: datum) }
}
