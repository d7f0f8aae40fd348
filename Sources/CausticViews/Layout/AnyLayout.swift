import Foundation

/// A layout of any type. Its subviews keep their identities when that type changes.
public struct AnyLayout: Layout {
    public struct Cache {
        fileprivate var value: Any
    }

    let base: any Layout

    public init(_ layout: some Layout) { base = (layout as? AnyLayout)?.base ?? layout }

    public func makeCache(subviews: Subviews) -> Cache { Cache(value: base.makeCache(subviews: subviews)) }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        func ask(_ layout: some Layout) -> ViewSpacing {
            layout.opening(&cache, for: subviews) { layout.spacing(subviews: subviews, cache: &$0) }
        }
        return ask(base)
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        func ask(_ layout: some Layout) -> CGSize {
            layout.opening(&cache, for: subviews) {
                layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return ask(base)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        func ask(_ layout: some Layout) {
            layout.opening(&cache, for: subviews) {
                layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        ask(base)
    }
}

extension Layout {
    fileprivate func opening<Result>(
        _ erased: inout AnyLayout.Cache, for subviews: Subviews, _ body: (inout Cache) -> Result
    ) -> Result {
        var cache = erased.value as? Cache ?? makeCache(subviews: subviews)
        defer { erased.value = cache }
        return body(&cache)
    }
}
