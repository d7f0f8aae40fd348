import CausticDrawing
import Foundation

/// Shows as much of its content as fits, from the start unless it is told to scroll. Where nothing is proposed, it shows
/// all of it.
public struct ScrollView<Content: View>: View, SingleView {
    private let content: Content
    private let axes: Axis.Set

    /// Indicators show only while a finger scrolls, so they are never drawn.
    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.content = content()
        self.axes = axes
    }

    func node(in context: Context) -> Node {
        context.node {
            ScrollNode(in: context)
        } update: { node, context in
            node.update(with: content, along: axes, in: context)
        }
    }
}

/// What the modifiers around a scroll view ask of it.
package struct ScrollSettings: EnvironmentKey, Equatable {
    package static let defaultValue = ScrollSettings()

    package var anchor = UnitPoint.zero
    package var margins: [Edge: CGFloat] = [:]
    package var isClipped = true
}

/// What the views inside a scroll view know of it.
final class Viewport: Element {
    fileprivate(set) var axes: Axis.Set = []
    private let dependency: Dependency
    private var proposal: ProposedViewSize

    /// Until the scroll view is placed, it is a guess.
    var size: ProposedViewSize {
        dependency.noteRead()
        return proposal
    }

    fileprivate init(in context: Context) {
        dependency = Dependency(on: context.tree)
        proposal = context.environment.containerSize
    }

    fileprivate func resize(to new: ProposedViewSize, in tree: ViewTree) {
        guard exchange(&proposal, with: new) != new, dependency.hasReaders else { return }
        dependency.invalidate()
        tree.requestCompletion(updating: self)
    }
}

final class ScrollNode: Node {
    struct Request {
        let id: AnyHashable
        let anchor: UnitPoint?
        let transaction: Transaction
    }

    /// What it is to bring into sight.
    var request: Request?
    private var content: Node?
    private var viewport: Viewport?
    private var settings = ScrollSettings()
    /// Nil until it has been told to scroll.
    private var position: CGPoint?
    private var clip = Animated<CGRect>()

    private var axes: Axis.Set { viewport?.axes ?? [] }
    private var margins: EdgeInsets { EdgeInsets { settings.margins[$0]?.finite ?? 0 } }

    fileprivate func update(with view: some View, along axes: Axis.Set, in context: Context) {
        let viewport = context.element(.state) { Viewport(in: context) }
        var inner = context
        if exchange(&viewport.axes, with: axes) != axes { inner.isEnvironmentFresh = true }
        inner.environment.viewport = viewport
        self.viewport = viewport
        settings = context.environment[ScrollSettings.self]
        inner.environment[ScrollSettings.self].margins = [:]
        context.environment.scrollViews?.add(self)
        content = inner.node(joining: view, by: VStackLayout())
        readsSpaces = content?.readsSpaces == true
    }

    override func didRemove() { environment.scrollViews?.remove(self) }
    override func forEachShownNode(_ body: (Node) -> Void) { content.map(body) }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let size = paddedSize(for: proposal)
        return CGSize(
            width: (axes.contains(.horizontal) ? proposal.width : nil) ?? size.width,
            height: (axes.contains(.vertical) ? proposal.height : nil) ?? size.height)
    }

    override func layOut(at placement: Placement) {
        guard let content, placement.frame.isFinite else { return }
        viewport?.resize(to: inside(placement.proposal), in: tree)
        let visible = visibleFrame(at: placement)
        clip.follow(Placement(Slot(frame: visible, proposal: placement.proposal), spaces: placement.spaces), of: self)
        placeContent(content, showing: visible, at: placement)
        // Lazy containers first make the rows that it may be among.
        guard let request, !tree.isIncomplete else { return }
        self.request = nil
        guard let target = content.frame(ofViewWithID: request.id) else { return }
        position = position(showing: target, at: request.anchor, in: placement)
        if request.transaction.animation != nil { tree.mayAnimate = true }
        let outer = exchange(&tree.imposedTransaction, with: request.transaction)
        placeContent(content, showing: visible, at: placement)
        tree.imposedTransaction = outer
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        guard let content, placement.frame.isFinite else { return }
        guard let clipping else { return content.emit(into: &list) }
        list.add(DisplayList(content.emit), under: clipping)
    }

    override func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
        var inner = surroundings
        if let clipping { inner.apply(clipping) }
        content?.addTargets(to: &map, in: inner)
    }

    private var clipping: GroupEffect? {
        settings.isClipped ? clip.value.map { .clip(Path($0), FillStyle()) } : nil
    }

    private func inside(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: proposal.width.map { $0 - margins.leading - margins.trailing },
            height: proposal.height.map { $0 - margins.top - margins.bottom })
    }

    private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
        var offer = inside(proposal)
        if axes.contains(.horizontal) { offer.width = nil }
        if axes.contains(.vertical) { offer.height = nil }
        return offer
    }

    private func paddedSize(for proposal: ProposedViewSize) -> CGSize {
        let size = content?.size(for: offer(for: proposal)) ?? .zero
        return CGSize(
            width: size.width + margins.leading + margins.trailing, height: size.height + margins.top + margins.bottom)
    }

    /// Content goes on under the bars at the bottom and at the sides. That at the top has no material to hide it.
    private func visibleFrame(at placement: Placement) -> CGRect {
        placement.spaces.safeArea?.extending(placement.frame, at: [.horizontal, .bottom]) ?? placement.frame
    }

    /// How far the content has moved towards the top leading corner.
    private func offset(at placement: Placement) -> CGPoint {
        let excess = CGPoint(paddedSize(for: placement.proposal)) - CGPoint(placement.frame.size)
        func offset(along axis: Axis, anchor: CGFloat) -> CGFloat {
            guard excess[axis].isFinite else { return 0 }
            if excess[axis] < 0, axes != [axis == .horizontal ? .horizontal : .vertical] { return excess[axis] / 2 }
            return position.map { $0[axis].clamped(to: 0...max(0, excess[axis])) } ?? excess[axis] * anchor
        }
        return CGPoint(
            x: offset(along: .horizontal, anchor: settings.anchor.x),
            y: offset(along: .vertical, anchor: settings.anchor.y))
    }

    private func placeContent(_ content: Node, showing visible: CGRect, at placement: Placement) {
        var inner = placement
        inner.spaces = placement.spaces.changed { spaces in
            let own = space(at: placement)
            // What is not clipped can be seen as far as the picture goes.
            let canvas = environment.containerSize.replacingUnspecifiedDimensions(by: visible.size)
            let reach = settings.isClipped ? visible : visible.insetBy(dx: -canvas.width, dy: -canvas.height)
            let region = space(at: Placement(Slot(frame: reach, proposal: .zero), spaces: placement.spaces))
            spaces.safeArea = nil
            spaces.named[.scrollView] = own
            for axis in Axis.allCases where axes.contains(axis: axis) {
                let anchor = axis == .horizontal ? settings.anchor.x : settings.anchor.y
                let needsAllRows = request != nil || anchor > 0
                spaces.named[.scrollView(axis: axis)] = own
                spaces.named[.visibleRegion(axis)] = needsAllRows ? nil : region
            }
        }
        let origin = CGPoint(x: margins.leading, y: margins.top) - offset(at: placement)
        place(content, in: content.slot(at: origin, for: offer(for: placement.proposal)), of: inner)
    }

    /// With no anchor, it moves as little as it can.
    private func position(showing target: CGRect, at anchor: UnitPoint?, in placement: Placement) -> CGPoint {
        let isMirrored = environment.layoutDirection == .rightToLeft
        let frame = target.applying(CGAffineTransform(into: placement.frame, isMirrored: isMirrored).inverted())
        let room = inside(ProposedViewSize(placement.frame.size)).replacingUnspecifiedDimensions()
        let bounds = CGRect(origin: CGPoint(x: margins.leading, y: margins.top), size: room)
        let least = CGPoint(
            x: min(frame.minX - bounds.minX, max(0, frame.maxX - bounds.maxX)),
            y: min(frame.minY - bounds.minY, max(0, frame.maxY - bounds.maxY)))
        return offset(at: placement) + (anchor.map { $0.in(frame) - $0.in(bounds) } ?? least)
    }
}

extension CoordinateSpace {
    private enum ScrollSpace: Hashable {
        case frame(Axis?)
        case visibleRegion(Axis)
    }

    /// That of the innermost scroll view.
    public static var scrollView: CoordinateSpace { .named(ScrollSpace.frame(nil)) }
    public static func scrollView(axis: Axis) -> CoordinateSpace { .named(ScrollSpace.frame(axis)) }

    /// It is missing where lazy containers have to make all their rows.
    static func visibleRegion(_ axis: Axis) -> CoordinateSpace { .named(ScrollSpace.visibleRegion(axis)) }
}

extension EnvironmentValues {
    private enum ViewportKey: EnvironmentKey {
        static var defaultValue: Viewport? { nil }
    }

    var viewport: Viewport? {
        get { self[ViewportKey.self] }
        set { self[ViewportKey.self] = newValue }
    }

    package var scrollSettings: ScrollSettings {
        get { self[ScrollSettings.self] }
        set { self[ScrollSettings.self] = newValue }
    }

    /// For a view that is shown apart from the scroll view in which it is written.
    package mutating func leaveScrollView() {
        viewport = nil
        scrollSettings = ScrollSettings()
    }
}
