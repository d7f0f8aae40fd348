import CausticEffects
import CausticImage
import Foundation

/// What to draw, from back to front, in points. It holds no views, and no decisions are left in it.
package struct DisplayList: Equatable, Sendable {
    package struct Item: Equatable, Sendable {
        enum Content: Equatable {
            case figure(Figure, Paint)
            indirect case group(GroupEffect, DisplayList)
        }

        let content: Content
        let bounds: CGRect

        fileprivate var figureCount: Int { if case .group(_, let list) = content { list.figureCount } else { 1 } }
    }

    package private(set) var items: [Item] = []
    /// Nothing is drawn outside this. Null if nothing is drawn at all.
    package private(set) var bounds = CGRect.null
    /// Whether anything in it depends on what is drawn behind the list, beyond covering it.
    package private(set) var readsBackdrop = false
    /// With those of its groups, which may share their lists many times over.
    package private(set) var figureCount = 0

    package init() {}

    package init(_ build: (inout DisplayList) throws -> Void) rethrows {
        try build(&self)
    }

    /// The list, kept from blending with what is behind it.
    package var isolated: DisplayList { readsBackdrop ? under(.isolate) : self }

    package func under(_ effect: GroupEffect) -> DisplayList { DisplayList { $0.add(self, under: effect) } }

    package mutating func add(_ figure: Figure, with paint: Paint) {
        append(Item(content: .figure(figure, paint), bounds: figure.bounds))
    }

    package mutating func add(_ picture: PictureContent, in frame: CGRect, filter: PicturePaint.Filter) {
        add(.fill(Path(frame)), with: Paint(.picture(PicturePaint(picture, frame: frame, filter: filter))))
    }

    package mutating func add(_ content: DisplayList, under effect: GroupEffect) {
        append(Item(content: .group(effect, content), bounds: effect.bounds(ofContentIn: content.bounds)))
    }

    package mutating func append(_ item: Item) {
        guard item.bounds.isFinite, !item.bounds.isEmpty else { return }
        items.append(item)
        bounds = bounds.union(item.bounds)
        figureCount = min(figureCount + item.figureCount, .max / 2)
        readsBackdrop = readsBackdrop || item.readsBackdrop
    }

    package mutating func append(contentsOf other: DisplayList) {
        for item in other.items { append(item) }
    }
}

extension DisplayList.Item {
    fileprivate var readsBackdrop: Bool {
        switch content {
        case .figure(_, let paint): if case .backdrop = paint.source { true } else { false }
        case .group(.blend, _): true
        case .group(.transform, let content), .group(.opacity, let content), .group(.clip, let content),
            .group(.onePart, let content):
            content.readsBackdrop
        case .group: false
        }
    }
}

/// Something done to a display list as a whole.
package enum GroupEffect: Equatable, Sendable {
    // These four act on each item in turn, as SwiftUI's do, and need no layer.
    case transform(CGAffineTransform)
    case opacity(Double)
    case blend(BlendMode)
    case clip(Path, FillStyle)
    /// Changes nothing, except that the items cast one shadow.
    case onePart

    /// Flattens the items, so that what is outside treats them as one.
    case isolate
    case mask(DisplayList, isInverse: Bool = false)
    case perspective(Homography)
    /// The radius is the Gaussian's σ. An opaque blur does not fade or spread at the edges.
    case blur(radius: CGFloat, isOpaque: Bool)
    case shadow(RGBA, radius: CGFloat, offset: CGSize)
    case colorMatrix(ColorMatrix)
    /// Paints the places whose alpha is in the range, and clears the rest.
    case alphaThreshold(minimum: Double, maximum: Double, color: RGBA)
    /// Shades the view's frame and whatever sticks out of it, with a margin around both.
    case shader(ConfiguredEffect, frame: CGRect, margin: CGSize)

    /// Past this many σ, a blur leaves less than a level of 8 bits.
    static let blurReach: CGFloat = 3

    func bounds(ofContentIn content: CGRect) -> CGRect {
        switch self {
        case .opacity, .blend, .onePart, .isolate, .colorMatrix, .alphaThreshold, .mask(_, isInverse: true): content
        case .transform(let transform): content.applying(transform)
        case .clip(let path, _): content.intersection(path.boundingRect)
        case .mask(let mask, isInverse: false): content.intersection(mask.bounds)
        case .perspective(let homography): homography.bounds(of: content)
        case .blur(let radius, let isOpaque): content.outset(by: isOpaque ? 0 : Self.blurReach * radius)
        case .shadow(_, let radius, let offset):
            content.union(content.outset(by: Self.blurReach * radius).offsetBy(dx: offset.width, dy: offset.height))
        case .shader(_, let frame, let margin):
            (frame.outset(by: 0.25).contains(content) ? frame : frame.union(content))
                .insetBy(dx: -margin.width, dy: -margin.height)
        }
    }
}
