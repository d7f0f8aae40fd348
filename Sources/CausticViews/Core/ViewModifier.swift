public protocol ViewModifier {
    associatedtype Body: View
    typealias Content = _ViewModifierContent<Self>

    @ViewBuilder func body(content: Content) -> Body
}

/// Stands for the view that a modifier was applied to.
public struct _ViewModifierContent<Modifier: ViewModifier>: View, PrimitiveView {
    let content: any View

    package func expand(into children: inout [Child], in context: Context) { context.expand(content, into: &children) }
}

public struct ModifiedContent<Content, Modifier: ViewModifier> {
    public var content: Content
    public var modifier: Modifier

    public init(content: Content, modifier: Modifier) {
        self.content = content
        self.modifier = modifier
    }
}

extension ModifiedContent: View, PrimitiveView where Content: View {
    public typealias Body = Never

    package func expand(into children: inout [Child], in context: Context) {
        let context = context.at(bodyOf: Modifier.self)
        let content = Modifier.Content(content: ContentPlaceholder(for: content, in: context))
        context.expand(bodyOf: modifier, into: &children) { $0.body(content: content) }
    }
}

public struct EmptyModifier: ViewModifier, Sendable {
    public static let identity = EmptyModifier()

    public init() {}

    public func body(content: Content) -> some View { content }
}

extension View {
    public func modifier<Modifier: ViewModifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
        ModifiedContent(content: self, modifier: modifier)
    }
}

extension ViewModifier {
    /// This modifier, and then the other.
    public func concat(_ other: some ViewModifier) -> some ViewModifier { Concatenation(first: self, second: other) }
}

private struct Concatenation<First: ViewModifier, Second: ViewModifier>: ViewModifier {
    let first: First
    let second: Second

    func body(content: Content) -> some View { content.modifier(first).modifier(second) }
}
