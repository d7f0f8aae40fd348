/// A part of a picture, described by the views that make it up. Unlike SwiftUI's, it belongs to no actor.
public protocol View {
    associatedtype Body: View

    @ViewBuilder var body: Body { get }
}

extension Never: View {
    public var body: Never { preconditionFailure("there is no value of Never") }
}

/// A view that makes its own nodes, and so has no body.
package protocol PrimitiveView: View where Body == Never {
    func expand(into nodes: inout [Node], in context: Context)
}

extension PrimitiveView {
    public var body: Never { preconditionFailure("\(Self.self) has no body") }
}

/// A primitive view that is exactly one node.
protocol SingleView: PrimitiveView {
    func node(in context: Context) throws -> Node
}

extension SingleView {
    package func expand(into nodes: inout [Node], in context: Context) {
        if let node = context.attempt({ try node(in: context) }) { nodes.append(node) }
    }
}

public struct EmptyView: View, PrimitiveView, Sendable {
    public init() {}

    package func expand(into nodes: inout [Node], in context: Context) {}
}

/// A view of any type. It is a different view whenever that type changes.
public struct AnyView: View, PrimitiveView {
    private let content: any View

    public init(_ view: some View) { content = (view as? AnyView)?.content ?? view }
    public init(erasing view: some View) { self.init(view) }

    package func expand(into nodes: inout [Node], in context: Context) {
        context.at(.type(ObjectIdentifier(type(of: content)))).expand(content, into: &nodes)
    }
}

/// Several views that their container lays out one by one. A modifier on the group applies to each.
public struct Group<Content: View>: View, PrimitiveView {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    package func expand(into nodes: inout [Node], in context: Context) { context.expand(content, into: &nodes) }
}
