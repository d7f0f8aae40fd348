import CausticDrawing
import CausticText
import Foundation

/// How a text goes from one string to another, when the change is animated, or a symbol to another symbol.
public struct ContentTransition: Equatable, Sendable {
    enum Kind: Equatable {
        case identity, opacity
        case rolling(countsDown: Bool)
        case rollingTowards(Double)
        case symbol(SymbolEffectConfiguration, SymbolEffectOptions)
    }

    /// At once, which is the default.
    public static let identity = ContentTransition(kind: .identity)
    public static let opacity = ContentTransition(kind: .opacity)
    /// The same as `opacity`.
    public static let interpolate = ContentTransition(kind: .opacity)

    let kind: Kind

    /// The characters that change roll up, or else down.
    public static func numericText(countsDown: Bool = false) -> Self { Self(kind: .rolling(countsDown: countsDown)) }
    /// They roll up when the value grows, and down when it falls.
    public static func numericText(value: Double) -> Self { Self(kind: .rollingTowards(value)) }
}

extension View {
    public func contentTransition(_ transition: ContentTransition) -> some View {
        Scoped(content: withEnvironment { $0.contentTransition = transition }) { $0.tree.note(.state) }
    }
}

/// A text that is giving way to another.
final class TextChange {
    private let old: TextLayout
    private let paints: [SpanPaints]

    /// 1 for up, -1 for down, and nil where the whole text fades.
    private let direction: CGFloat?
    private var progress = Animated<Double>()

    /// Nil if the change is to be shown at once.
    init?(from old: TextLayout, paints: [SpanPaints], after previous: ContentTransition, of node: Node) {
        switch (node.environment.contentTransition.kind, previous.kind) {
        case (.identity, _): return nil
        case (.opacity, _), (.symbol, _): direction = nil
        case (.rolling(let countsDown), _): direction = countsDown ? -1 : 1
        case (.rollingTowards(let new), .rollingTowards(let last)): direction = new < last ? -1 : 1
        case (.rollingTowards, _): direction = 1
        }
        self.old = old
        self.paints = paints

        progress.set(0, of: node)
        progress.set(1, of: node)
    }

    /// False once it is over.
    func advance(_ node: Node) -> Bool {
        progress.advance(node)
        return progress.isInFlight
    }

    func draw(
        becoming new: TextLayout, at placement: TextLayout.Placement, with newPaints: [SpanPaints],
        into list: inout DisplayList
    ) {
        let share = CGFloat(progress.value ?? 1)
        func add(_ layout: TextLayout, _ paints: [SpanPaints], except kept: Set<Int32>, opacity: Double, rise: CGFloat)
        {
            let changing = DisplayList {
                layout.draw(at: placement, with: paints, only: { !kept.contains($0) }, into: &$0)
            }
            let shift = CGAffineTransform(translationX: 0, y: -rise * (direction ?? 0) * 0.6 * layout.text.largestSize)
            list.add(changing.under(.transform(shift)), under: .opacity(opacity))
        }
        let kept = direction == nil ? [] : new.clusters(sharedWith: old)
        new.draw(at: placement, with: newPaints, only: kept.contains, into: &list)
        add(old, paints, except: direction == nil ? [] : old.clusters(sharedWith: new), opacity: 1 - share, rise: share)
        add(new, newPaints, except: kept, opacity: share, rise: share - 1)
    }
}
