/// Stands in a modifier's body for the view that it was applied to, so that a new view does not run the body again.
package struct ContentPlaceholder: PrimitiveView {
    private final class Source: Element {
        var view: any View = EmptyView()
        /// Counts the views that may have differed from the one before.
        var version = 0
        var readers: Set<Reader> = []

        override func didRemove() {
            view = EmptyView()
            readers = []
        }
    }

    /// A place where the view is shown.
    private final class Reader: Branch {
        weak var source: Source?
        var version: Int?

        override func didRemove() { source?.readers.remove(self) }
    }

    private let source: Source

    /// An element has one placeholder.
    package init(for view: any View, in context: Context) {
        source = context.element(.placeholder, orMake: Source.init)
        source.view = view
        guard context.isFresh else { return }
        source.version += 1
        for reader in source.readers { reader.setNeedsUpdate(inRound: context.tree.round) }
    }

    package func expand(into children: inout [Child], in context: Context) {
        let reader = context.element(.modifier, orMake: Reader.init)
        var context = context
        context.isFresh = exchange(&reader.version, with: source.version) != source.version
        if reader.source !== source {
            reader.source?.readers.remove(reader)
            reader.source = source
            source.readers.insert(reader)
            context.isFresh = true
        }
        context.expand(source.view, in: reader, into: &children)
    }
}
