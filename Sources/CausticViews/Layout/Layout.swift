import Foundation

/// Sizes and places a container's subviews. Call it like a stack: `MyLayout { … }`.
public protocol Layout: Animatable {
    associatedtype Cache = Void
    typealias Subviews = LayoutSubviews

    static var layoutProperties: LayoutProperties { get }
    /// Not for use outside the library.
    static var _isBuiltIn: Bool { get }

    func makeCache(subviews: Subviews) -> Cache
    /// Called in place of `makeCache` when the same view is rendered again.
    func updateCache(_ cache: inout Cache, subviews: Subviews)
    func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
    /// A subview that is not placed is centred, with the container's proposal.
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)

    /// Nil leaves the guide to the subviews that set it.
    func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?

    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?
}

public struct LayoutProperties: Sendable {
    /// The axis along which a `Spacer` grows, and across which a `Divider` lies.
    public var stackOrientation: Axis?

    public init() {}

    init(stackOrientation: Axis) { self.stackOrientation = stackOrientation }
}

extension Layout {
    public static var layoutProperties: LayoutProperties { LayoutProperties() }
    public static var _isBuiltIn: Bool { false }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) { cache = makeCache(subviews: subviews) }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        defaultSpacing(of: subviews)
    }

    package func defaultSpacing(of subviews: Subviews) -> ViewSpacing {
        subviews.isEmpty ? .zero : subviews.reduce(ViewSpacing.zero) { $0.union($1.spacing) }.withoutBareEdges
    }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
        LayoutView(layout: (self as? AnyLayout)?.base ?? self, content: content())
    }
}

extension Layout where Cache == Void {
    public func makeCache(subviews: Subviews) {}
}

/// A layout that sets no guides of its own, so that it is not asked for them.
protocol BuiltInLayout: Layout {}

extension BuiltInLayout {
    public static var _isBuiltIn: Bool { true }
}

/// A layout that stands for others, so that its type does not say what it is.
package protocol CompoundLayout: Layout {
    var stackOrientation: Axis? { get }
    func animated(in context: inout Context) -> Self
}

struct LayoutView: SingleView {
    let layout: any Layout
    let content: any View

    func node(in context: Context) -> Node {
        context.node {
            LayoutNode(in: context)
        } update: { node, context in
            update(node, by: layout, in: context)
        }
    }

    private func update<Arranger: Layout>(_ node: LayoutNode, by layout: Arranger, in context: Context) {
        let compound = Arranger._isBuiltIn ? nil : layout as? any CompoundLayout
        let axis = compound?.stackOrientation ?? Arranger.layoutProperties.stackOrientation
        node.updateChildren(with: content, along: axis, in: context)
        guard !Arranger._isBuiltIn else { return node.arrange(by: layout) }
        var own = context.at(.type(ObjectIdentifier(Arranger.self)))
        if let compound { return node.arrange(by: compound.animated(in: &own)) }
        let shown = own.animated(layout)
        node.arrange(by: own.connecting(shown).owner)
    }
}

/// Names a value that a view gives to the layout around it.
public protocol LayoutValueKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

extension View {
    public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
        withTraits { $0[key] = value }
    }

    package func transformLayoutValue<Key: LayoutValueKey>(
        key: Key.Type, _ transform: @escaping (inout Key.Value) -> Void
    ) -> some View {
        withTraits { transform(&$0[key]) }
    }

    /// A stack serves views of higher priority first.
    public func layoutPriority(_ value: Double) -> some View { withTraits { $0.priority = value.isNaN ? 0 : value } }

    /// Of the views in one container, those with a higher index are drawn later.
    public func zIndex(_ value: Double) -> some View { withTraits { $0.zIndex = value.isNaN ? 0 : value } }
}
