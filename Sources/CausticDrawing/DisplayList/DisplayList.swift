import CausticImage
import Foundation

/// What to draw, from back to front, in points. It holds no views, and no decisions are left in it.
package struct DisplayList: Equatable, Sendable {
    /// What a painter has to know of a list without looking through it.
    package struct Features: OptionSet, Sendable {
        /// Something in it depends on what is drawn behind the list, beyond covering it, and a layer would part them.
        package static let readsBackdrop = Features(rawValue: 1)
        /// It has a material, which blurs what is behind it even from inside a layer.
        package static let blursBackdrop = Features(rawValue: 2)
        /// It has a shader that differs from one frame to the next.
        package static let readsClock = Features(rawValue: 4)
        package static let hasLayers = Features(rawValue: 8)
        package static let hasLinks = Features(rawValue: 16)

        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }
    }

    package private(set) var items: [Item] = []
    package private(set) var features: Features = []
    /// With those of its groups, which may share their lists many times over.
    package private(set) var figureCount = 0
    private var box = BoundingBox()

    /// Nothing is drawn outside this. Null if nothing is drawn at all.
    package var bounds: CGRect { box.rect }
    package var readsBackdrop: Bool { features.contains(.readsBackdrop) }

    package init() {}

    package init(_ build: (inout DisplayList) throws -> Void) rethrows {
        try build(&self)
    }

    /// The list, kept from blending with what is behind it.
    package var isolated: DisplayList { readsBackdrop ? under(.isolate) : self }

    package func under(_ effect: GroupEffect) -> DisplayList { DisplayList { $0.add(self, under: effect) } }

    /// In front of a colour that fills a page.
    package func over(_ background: RGBA, size: CGSize) -> DisplayList {
        guard background.alpha > 0 else { return self }
        return DisplayList {
            $0.add(.fill(Path(CGRect(size: size))), with: Paint(.color(background)))
            $0.append(contentsOf: isolated)
        }
    }

    package mutating func add(_ figure: Figure, with paint: Paint, opacity: Double = 1, blendMode: BlendMode? = nil) {
        let blendMode = paint.blendMode ?? blendMode
        guard !paint.shadows.isEmpty else {
            return append(Item(.figure(figure, paint), bounds: figure.bounds, opacity: opacity, blendMode: blendMode))
        }
        let parts = DisplayList(shadowing: paint) { plain in DisplayList { $0.add(figure, with: plain) } }
        append(Item(.group(.onePart, parts), bounds: parts.bounds, opacity: opacity, blendMode: blendMode))
    }

    package mutating func add(_ picture: PictureContent, in frame: CGRect, filter: PicturePaint.Filter) {
        add(.fill(Path(frame)), with: Paint(.picture(PicturePaint(picture, frame: frame, filter: filter))))
    }

    package mutating func add(linkTo url: URL, in frame: CGRect) {
        append(Item(.link(url.absoluteString), bounds: frame))
    }

    /// A lone item takes an opacity or a blend mode for its own.
    package mutating func add(_ content: DisplayList, under effect: GroupEffect) {
        let only = content.items.count == 1 ? content.items[0] : nil
        switch (only, effect) {
        case (let item?, .opacity(let opacity)):
            append(
                Item(
                    item.content, bounds: item.bounds, opacity: item.opacity * opacity.saturated,
                    blendMode: item.blendMode))
        case (let item?, .blend(let mode)):
            append(Item(item.content, bounds: item.bounds, opacity: item.opacity, blendMode: item.blendMode ?? mode))
        default: append(Item(.group(effect, content), bounds: effect.bounds(ofContentIn: content.bounds)))
        }
    }

    package mutating func append(_ item: Item) {
        guard item.bounds.isFinite, item.bounds.size.width > 0, item.bounds.size.height > 0 else { return }
        items.append(item)
        box.include(item.bounds)
        figureCount = min(figureCount + item.figureCount, .max / 2)
        features.formUnion(item.features)
    }

    package mutating func append(contentsOf other: DisplayList) {
        for item in other.items { append(item) }
    }

    package static func == (left: Self, right: Self) -> Bool {
        left.figureCount == right.figureCount && left.items == right.items
    }
}
