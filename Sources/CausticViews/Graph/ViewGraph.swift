/// Turns views into display lists, and keeps from one to the next what their identities own. It serves one thread at
/// a time.
package final class ViewGraph {
    package struct Settings {
        package var resources = Resources()
        package var limit = PixelLimit.standard
        package var warn: WarningHandler = { _ in }
        package var deadline = Deadline.never

        var effects: EffectLoader { EffectLoader(resources: resources, limit: limit, warn: warn) }
        var decoder: PictureDecoder { PictureDecoder(limit: limit, warn: warn) }

        package init() {}
    }

    package var settings = Settings()
    private var memo = Memo()

    package init() {}

    /// The view at the size that it chooses, with its top left corner at the origin. Several views are stacked.
    package func displayList(
        of view: some View, proposal: ProposedViewSize, environment: EnvironmentValues
    ) throws -> (list: DisplayList, size: CGSize) {
        let rendering = Rendering(settings: settings, memo: memo)
        // A layout's cache may hold nodes, which hold the rendering.
        defer { (memo, rendering.memo) = (rendering.memo.successor, Memo()) }

        let root = Context(rendering: rendering, environment: environment).node(for: view, joinedBy: VStackLayout())
        let slot = root.slot(at: .zero, for: proposal)
        let list = DisplayList { root.render(at: Placement(slot, spaces: CoordinateSpaces()), into: &$0) }
        if let failure = rendering.failure { throw failure }
        return (list, slot.frame.size)
    }
}
