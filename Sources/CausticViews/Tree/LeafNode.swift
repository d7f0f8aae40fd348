import CausticDrawing
import Foundation

/// The items that a node last drew. Drawing the very same ones again tells the painter that nothing there has changed.
struct DrawnItems {
    // Most nodes draw one.
    private var first: DisplayList.Item?
    private var rest: [DisplayList.Item] = []

    /// Those that a list has gained since it had `count`.
    init(of list: DisplayList = DisplayList(), after count: Int = 0) {
        guard list.items.count > count else { return }
        first = list.items[count]
        if list.items.count > count + 1 { rest = Array(list.items[(count + 1)...]) }
    }

    func append(to list: inout DisplayList) {
        guard let first else { return }
        list.append(first)
        for item in rest { list.append(item) }
    }
}

/// A node that draws by itself. By default it takes whatever it is offered.
class LeafNode: Node {
    private var frame = Animated<CGRect>()
    private var items = DrawnItems()

    /// Users' code that draws is never given an infinite frame.
    final var shownFrame: CGRect? { frame.value.flatMap { $0.isFinite ? $0 : nil } }

    func draw(in frame: CGRect, into list: inout DisplayList) throws {}

    override func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
    override func layOut(at placement: Placement) { frame.follow(placement, of: self) }

    override func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
        if let shownFrame { map.addRegion(Path(shownFrame), in: surroundings) }
    }

    final override func draw(at placement: Placement, into list: inout DisplayList) throws {
        guard needsDrawing else { return items.append(to: &list) }
        let count = list.items.count
        if let shownFrame { try draw(in: shownFrame, into: &list) }
        items = DrawnItems(of: list, after: count)
    }
}
