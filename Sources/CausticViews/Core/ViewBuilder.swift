@resultBuilder
public struct ViewBuilder {
    public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
    public static func buildBlock() -> EmptyView { EmptyView() }
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<
        (repeat each Content)
    > {
        var children: [any View] = []
        for child in repeat each content { children.append(child) }
        return TupleView(children: children)
    }

    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
        _ConditionalContent(branch: 0, content: first)
    }

    public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
        _ConditionalContent(branch: 1, content: second)
    }

    public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}

/// The views of a block, each known by its position.
public struct TupleView<Children>: View, PrimitiveView {
    private let views: [any View]

    package init(children: [any View]) { views = children }

    package func expand(into children: inout [Child], in context: Context) {
        for index in views.indices { context.expand(views[index], at: .position(index), into: &children) }
    }
}

/// One branch of an `if` or a `switch`. The branches are different views, even if they have one type.
public struct _ConditionalContent<First: View, Second: View>: View, PrimitiveView {
    let branch: Int
    let content: any View

    package func expand(into children: inout [Child], in context: Context) {
        context.at(.position(branch)).expand(content, into: &children)
    }
}

extension Optional: View, PrimitiveView where Wrapped: View {
    public typealias Body = Never

    package func expand(into children: inout [Child], in context: Context) {
        if let self { context.at(.content).expand(self, into: &children) }
    }
}
