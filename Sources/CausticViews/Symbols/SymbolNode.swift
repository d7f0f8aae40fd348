import CausticDrawing
import Foundation

final class SymbolNode: LeafNode {
    /// A symbol that is giving way to another.
    private struct Replacement {
        let artwork: SymbolArtwork
        let styles: [ResolvedStyle]
        let effect: SymbolEffectConfiguration
        let start, duration: Double
    }

    private var name = ""
    private var artwork: SymbolArtwork?
    private var styles: [Animated<ResolvedStyle>] = []
    private var effects: [PlayingSymbolEffect] = []
    private var replacement: Replacement?

    func update(to new: SymbolArtwork, named name: String, in context: Context) throws {
        self.name = name
        if let artwork, artwork.symbol !== new.symbol { beginReplacing(artwork) }
        artwork = new
        effects = context.environment.symbols.effects
        explicitGuides = new.isResizable ? [] : .baselines

        let resolved = new.styles(foreground: try context.resolve(.foreground))
        if styles.count != resolved.count { styles = resolved.map { _ in Animated() } }
        for (index, style) in resolved.enumerated() { styles[index].set(style, of: self) }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        guard let artwork else { return .zero }
        return artwork.isResizable ? proposal.replacingUnspecifiedDimensions(by: artwork.size) : artwork.size
    }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? { artwork?.baseline }

    override func layOut(at placement: Placement) {
        super.layOut(at: placement)
        for index in styles.indices { styles[index].advance(self) }
        if let old = replacement, tree.time >= old.start + old.duration - ViewTree.tolerance { replacement = nil }
        if replacement != nil || effects.contains(where: { $0.isMoving(at: tree.time) }) {
            tree.noteFlight(of: self, in: .layout)
        }
    }

    override func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
        super.addTargets(to: &map, in: surroundings)
        map.addSymbol(name, in: surroundings)
    }

    override func draw(in frame: CGRect, into list: inout DisplayList) {
        let styles = styles.compactMap(\.value)
        guard let artwork, let first = styles.first else { return }
        guard !environment.isRedacted else {
            return list.addPlaceholder(in: frame, cornerRadius: 0, with: first.paint(in: frame))
        }
        var entrance = SymbolPose()
        if let old = replacement {
            let poses = old.effect.replacementPoses(at: (tree.time - old.start) / old.duration)
            let place = artwork.isResizable ? frame : CGRect(size: old.artwork.size, with: .center, at: frame.center)
            old.artwork.draw(in: place, with: old.styles, pose: { _ in poses.old }, into: &list)
            entrance = poses.new
        }
        let stepCount = effects.isEmpty ? 0 : artwork.symbol?.stepCount ?? 0
        artwork.draw(
            in: frame, with: styles,
            pose: { part in
                effects.reduce(entrance) { $0.combined(with: $1.pose(of: part, among: stepCount, at: tree.time)) }
            }, into: &list)
    }

    /// It needs no animation around the change.
    private func beginReplacing(_ old: SymbolArtwork) {
        guard case .symbol(let effect, let options) = environment.contentTransition.kind, placement != nil else {
            return
        }
        replacement = Replacement(
            artwork: old, styles: styles.compactMap(\.value), effect: effect, start: tree.time,
            duration: effect.duration / options.speed)
    }
}
