import CausticSupport

/// A part of a picture, described by the views that make it up. Unlike SwiftUI's, it belongs to no actor.
public protocol View {
    associatedtype Body: View

    @ViewBuilder var body: Body { get }

    /// Not for use outside the library. As a requirement, it saves asking each view what kind it is.
    func _expand(into children: inout [_Child], in context: _ViewContext)
}

extension View {
    public func _expand(into children: inout [_Child], in context: _ViewContext) {
        guard Body.self != Never.self else {
            return context.fail(CausticError(.failure, "the view \(Self.self) has no body"))
        }
        context.at(bodyOf: Self.self).expand(bodyOf: self, into: &children, \.body)
    }
}

extension Never: View {
    public var body: Never { preconditionFailure("there is no value of Never") }
}

/// A view that makes its own nodes, and so has no body.
package protocol PrimitiveView: View where Body == Never {
    func expand(into children: inout [Child], in context: Context)
}

extension PrimitiveView {
    public var body: Never { preconditionFailure("\(Self.self) has no body") }

    public func _expand(into children: inout [_Child], in context: _ViewContext) {
        expand(into: &children, in: context)
    }
}

/// A primitive view that is exactly one node.
protocol SingleView: PrimitiveView {
    func node(in context: Context) throws -> Node
}

extension SingleView {
    package func expand(into children: inout [Child], in context: Context) {
        guard !context.demands.contains(.subviews) else { return children.append(Child(node: context.subview(self))) }
        if let node = context.attempt({ try node(in: context) }) { children.append(Child(node: node)) }
    }
}

public struct EmptyView: View, PrimitiveView, Sendable {
    public init() {}

    package func expand(into children: inout [Child], in context: Context) {}
}

/// A view of any type. It is a different view whenever that type changes.
public struct AnyView: View, PrimitiveView {
    private let content: any View

    public init(_ view: some View) { content = (view as? AnyView)?.content ?? view }
    public init(erasing view: some View) { self.init(view) }

    package func expand(into children: inout [Child], in context: Context) {
        context.expand(content, at: .type(ObjectIdentifier(type(of: content))), into: &children)
    }
}

/// Several views that their container lays out one by one. A modifier on the group applies to each.
public struct Group<Content: View>: View, PrimitiveView {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    package func expand(into children: inout [Child], in context: Context) { context.expand(content, into: &children) }
}
