/// Lets a node make views once it has been placed, as a `GeometryReader` does.
struct LateContent {
    /// In an element of its own under the node. It is fresh if any update since the views were last made was.
    private var context: Context?

    /// The context is the node's own.
    mutating func prepare(in outer: Context) {
        var new = outer.moved(to: outer.element(.late, orMake: Element.init))
        new.isFresh = new.isFresh || context?.isFresh == true
        new.isEnvironmentFresh = new.isEnvironmentFresh || context?.isEnvironmentFresh == true
        context = new
    }

    /// The views of a node that has been removed were written for state that has gone, so they stay as they are.
    mutating func update(_ body: (Context) -> Void) {
        guard let context, !context.rendering.hasFailed else { return }
        self.context?.isFresh = false
        self.context?.isEnvironmentFresh = false
        context.tree.update { body(context.entering(context.element)) }
    }

    /// Views that are no longer shown lose their state.
    func removeViews() { context?.element.removeChildren() }

    mutating func end() { context = nil }
}
