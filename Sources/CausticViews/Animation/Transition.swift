import CausticDrawing
import Foundation

public enum TransitionPhase: Hashable, CaseIterable, Sendable {
    case willAppear, identity, didDisappear

    public var isIdentity: Bool { self == .identity }
    /// -1, 0 or 1.
    public var value: Double { self == .willAppear ? -1 : isIdentity ? 0 : 1 }
}

/// How a view looks before it comes and after it goes. The way between is animated.
public protocol Transition {
    associatedtype Body: View
    typealias Content = PlaceholderContentView<Self>

    @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body
}

/// Stands for the view that a transition or an animator was applied to.
public struct PlaceholderContentView<Owner>: View, PrimitiveView {
    let content: any View

    package func expand(into children: inout [Child], in context: Context) { context.expand(content, into: &children) }
}

public struct AnyTransition {
    /// It puts the same modifiers around the view in every phase, so that their values can be animated.
    let apply: (any View, TransitionPhase) -> any View
    /// Such a one runs even for a change that is not animated.
    private(set) var hasOwnAnimation = false
    package private(set) var partCount = 1

    public init<Base: Transition>(_ base: Base) { apply = { TransitionBody(base: base, content: $0, phase: $1) } }

    package init(_ apply: @escaping (any View, TransitionPhase) -> any View) { self.apply = apply }

    private init(of parts: AnyTransition..., apply: @escaping (any View, TransitionPhase) -> any View) {
        (self.apply, hasOwnAnimation) = (apply, parts.contains(where: \.hasOwnAnimation))
        partCount = parts.reduce(1) { min($0 + $1.partCount, .max / 4) }
    }

    public static var identity: Self { Self { view, _ in view } }
    public static var opacity: Self { Self { $0.opacity($1.isIdentity ? 1 : 0) } }
    public static var scale: Self { scale(scale: 0) }
    /// In from the leading edge, and out at the trailing one.
    public static var slide: Self { asymmetric(insertion: .move(edge: .leading), removal: .move(edge: .trailing)) }

    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> Self {
        Self { $0.scaleEffect($1.isIdentity ? 1 : scale, anchor: anchor) }
    }
    public static func offset(_ offset: CGSize) -> Self { Self { $0.offset($1.isIdentity ? .zero : offset) } }
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { offset(CGSize(width: x, height: y)) }
    /// By the view's own width or height.
    public static func move(edge: Edge) -> Self { Self { $0.moved(towards: edge, by: $1.isIdentity ? 0 : 1) } }

    /// In from the edge and out at the other, fading.
    public static func push(from edge: Edge) -> Self {
        Self { $0.moved(towards: edge, by: -$1.value) }.combined(with: .opacity)
    }

    public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> Self {
        Self { ModifiedContent(content: ErasedView(content: $0), modifier: $1.isIdentity ? identity : active) }
    }

    public static func asymmetric(insertion: Self, removal: Self) -> Self {
        Self(of: insertion, removal) { view, phase in
            removal.apply(
                insertion.apply(view, phase == .willAppear ? phase : .identity),
                phase == .didDisappear ? phase : .identity)
        }
    }

    public func combined(with other: Self) -> Self { Self(of: self, other) { other.apply(apply($0, $1), $1) } }

    public func animation(_ animation: Animation?) -> Self {
        var transition = Self(of: self) { view, phase in
            // The view may be another transition's, which keeps the animation that it had.
            let outer = Kept(Transaction())
            let isStarting = { (context: Context) in context.environment.activity?.pass == context.tree.pass }
            let inner = view.changingTransaction({ $0 = outer.value }, if: isStarting)
            let replace = { (transaction: inout Transaction) in
                outer.value = transaction
                transaction.animation = animation
            }
            return apply(inner, phase).changingTransaction(replace, if: isStarting)
        }
        transition.hasOwnAnimation = true
        return transition
    }
}

extension View {
    /// How the view comes and goes, when that is animated. The default is to fade.
    public func transition(_ transition: AnyTransition) -> some View {
        Scoped(content: withTraits { $0.transition = transition }) { $0.tree.note(.state) }
    }

    @_disfavoredOverload
    public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }

    fileprivate func moved(towards edge: Edge, by share: Double) -> some View {
        modifier(Move(edge: edge, animatableData: share))
    }
}

private struct Move: GeometryEffect {
    let edge: Edge
    var animatableData: Double

    func effectValue(size: CGSize) -> ProjectionTransform {
        let share = edge == .top || edge == .leading ? -animatableData : animatableData
        let isVertical = edge == .top || edge == .bottom
        return ProjectionTransform(
            CGAffineTransform(
                translationX: isVertical ? 0 : size.width * share, y: isVertical ? size.height * share : 0))
    }
}

private struct TransitionBody<Base: Transition>: PrimitiveView {
    let base: Base
    let content: any View
    let phase: TransitionPhase

    func expand(into children: inout [Child], in context: Context) {
        var context = context.at(bodyOf: Base.self)
        let connected = context.connecting(base).owner
        let body = context.track {
            connected.body(content: .init(content: content), phase: phase)
        }
        context.expand(body, at: .content, into: &children)
    }
}

private typealias ErasedView = PlaceholderContentView<Never>
