import CCairo
import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// Paints display lists on one page of a document. What the format cannot hold as vectors becomes pixels.
struct PagePainter {
    /// What has been drawn so far in one of the groups around an item.
    final class History {
        let items: ArraySlice<DisplayList.Item>
        let group: (DisplayList) -> DisplayList
        let outer: History?

        init(items: ArraySlice<DisplayList.Item>, group: @escaping (DisplayList) -> DisplayList, outer: History?) {
            self.items = items
            self.group = group
            self.outer = outer
        }
    }

    let document: Document
    let cairo: Cairo
    let page: CGRect

    /// The part of the page that the clips leave.
    var visible: CGRect
    /// From the list's points to the page's.
    var transform = CGAffineTransform.identity
    var opacity = 1.0
    var blendMode = BlendMode.normal
    /// Kept only where a material may ask for it.
    var history: History?
    /// Puts a list under the group that is being painted.
    var group: (DisplayList) -> DisplayList = { $0 }
    private let stack = CallStack()

    init(document: Document, cairo: Cairo, page: CGRect) {
        self.document = document
        self.cairo = cairo
        self.page = page
        visible = page
    }

    /// For a list with nothing behind it to blend with. Where an item blends in a way that the format lacks, it becomes
    /// pixels together with what is behind it.
    func paintIsolated(_ list: DisplayList) throws {
        let areas = list.items.map { areaNeedingPixels(in: $0).applying(transform).intersection(visible) }
        guard let last = areas.lastIndex(where: { !$0.isEmpty }) else { return try paint(list) }
        let area = areas.reduce(CGRect.null) { $0.union($1) }.integral
        let behind = DisplayList(list.items[...last])
        let layer = try pixels(of: behind.under(.transform(transform)), within: area)
        try cairo.savingState {
            // Pixels that cover what is under them need no hole, whose edge might show.
            if layer?.isOpaque != true {
                cairo.trace(Path { $0.addRects([page.outset(by: 1), area]) }, through: .identity)
                cairo.clip(FillStyle(eoFill: true))
            }
            try paint(behind)
        }
        if let layer { paint(layer, within: area) }
        try paint(list, from: last + 1)
    }

    /// Cairo 1.16 forgets that the end of a clip ends a PDF's blend mode too. A speck in the normal mode reminds it.
    func useBlendMode() {
        if blendMode != .normal {
            cairo.savingState {
                cairo.useUnseenInk()
                cairo.trace(
                    Path(CGRect(origin: cairo.middleOfClip, size: CGSize(width: 0.01, height: 0.01))),
                    through: .identity)
                cairo.fill(FillStyle())
            }
        }
        cairo.use(blendMode)
    }

    /// `area` is on the page. Nil if nothing of the list can be seen there.
    func pixels(of list: DisplayList, within area: CGRect) throws -> DocumentPictures.Placed? {
        let scaling = CGAffineTransform(scale: document.density)
        let limits = area.applying(scaling).integral
        guard !area.isEmpty, let pixels = list.bounds.applying(scaling).pixels(within: limits) else { return nil }
        let frame = pixels.applying(scaling.inverted())
        return try document.pictures.layer(of: list, in: frame, by: document.rasterizer)
    }

    private func paint(_ list: DisplayList, from start: Int = 0) throws {
        guard stack.hasRoom else { throw CallStack.overflow }
        guard transform.isDrawable, opacity > 0 else { return }
        for index in start..<list.items.count {
            let item = list.items[index]
            guard item.opacity > 0, item.bounds.applying(transform).intersects(visible) else { continue }
            try document.rasterizer.settings.deadline.check()
            var own = self
            own.opacity *= item.opacity
            own.blendMode = item.blendMode ?? blendMode
            guard document.kind.has(own.blendMode) else { continue }
            if item.features.contains(.blursBackdrop) {
                own.history = History(items: list.items[..<index], group: group, outer: history)
            }
            try cairo.savingState { try own.paint(item) }
        }
    }

    private func paint(_ item: DisplayList.Item) throws {
        switch item.content {
        case .link: break
        case .figure(let figure, let paint): try draw(figure, in: item.bounds, with: paint)
        case .group(let effect, let content):
            var inner = self
            inner.group = {
                DisplayList($0.under(effect).items.map { $0.with(opacity: item.opacity, blendMode: item.blendMode) })
            }
            try inner.paint(content, under: effect)
        }
    }

    private func paint(_ content: DisplayList, under effect: GroupEffect) throws {
        var inner = self
        switch effect {
        case .transform(let change): inner.transform = change.concatenating(transform)
        case .opacity(let factor): inner.opacity *= factor.saturated
        case .blend(let mode): inner.blendMode = mode
        case .onePart: break
        case .clip(let path, let style):
            trace(path, reach: nil)
            cairo.clip(style)
            inner.visible = visible.intersection(path.boundingRect.applying(transform))
        case .isolate: return try flatten { try $0.paintIsolated(content) }
        case .mask(let mask, isInverse: false): return try paint(content, through: mask)
        case .shadow(let color, _, _) where color.alpha == 0: break
        case .shadow(let color, let radius, let offset):
            try paintAsPixels(content.shadow(of: color, radius: radius, offset: offset))
            return try content.readsBackdrop || opacity == 1 && blendMode == .normal
                ? paint(content) : flatten { try $0.paint(content) }
        default: return try paintAsPixels(content.under(effect))
        }
        try inner.paint(content)
    }

    private func paint(_ content: DisplayList, through mask: DisplayList) throws {
        var inner = self
        inner.visible = visible.intersection(mask.bounds.applying(transform))
        try inner.flatten { painter in
            var masking = painter
            masking.group = { _ in DisplayList() }
            let alphas = try cairo.recording { try masking.paintIsolated(mask) }
            cairo.use(try cairo.recording { try painter.paintIsolated(content) })
            cairo.paint(through: alphas)
        }
    }

    /// What `body` paints takes the opacity and the blend mode as one.
    private func flatten(_ body: (PagePainter) throws -> Void) throws {
        var plain = self
        plain.opacity = 1
        plain.blendMode = .normal
        cairo.use(try cairo.recording { try body(plain) })
        useBlendMode()
        cairo.paint(opacity: opacity)
    }

    private func paintAsPixels(_ list: DisplayList) throws {
        if let layer = try pixels(of: list.under(.transform(transform)), within: visible) {
            paint(layer, within: layer.frame)
        }
    }

    private func paint(_ layer: DocumentPictures.Placed, within area: CGRect) {
        cairo.savingState {
            cairo.clip(to: layer.frame.intersection(area))
            cairo.use(layer.pattern)
            useBlendMode()
            cairo.paint(opacity: opacity)
        }
    }

    /// In the coordinates of the item's list.
    private func areaNeedingPixels(in item: DisplayList.Item) -> CGRect {
        guard item.features.contains(.readsBackdrop), stack.hasRoom else { return .null }
        if let mode = item.blendMode, !document.kind.has(mode) { return item.bounds }
        guard case .group(let effect, let content) = item.content else { return .null }
        if case .blend(let mode) = effect, !document.kind.has(mode) { return item.bounds }
        let inner = content.items.reduce(CGRect.null) { $0.union(areaNeedingPixels(in: $1)) }
        guard !inner.isNull else { return .null }
        switch effect {
        case .transform(let change): return inner.applying(change)
        case .opacity, .blend, .onePart, .clip: return inner.intersection(item.bounds)
        default: return item.bounds
        }
    }
}

extension Document.Kind {
    /// Readers of SVG do not agree on any blend mode.
    fileprivate func has(_ mode: BlendMode) -> Bool {
        switch mode {
        case .normal: true
        case .multiply, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .softLight, .hardLight,
            .difference,
            .exclusion, .hue, .saturation, .color, .luminosity:
            self == .pdf
        default: false
        }
    }
}

extension PagePainter.History {
    /// All that is behind the item, in the page's coordinates.
    var backdrop: DisplayList {
        sequence(first: self, next: \.outer).reduce(DisplayList()) { inner, level in
            level.group(DisplayList(level.items + inner.items))
        }
    }
}

extension DisplayList {
    init(_ items: some Sequence<Item>) { self.init { for item in items { $0.append(item) } } }
}

extension DisplayList.Item {
    fileprivate func with(opacity: Double, blendMode: BlendMode?) -> DisplayList.Item {
        DisplayList.Item(
            content, bounds: bounds, opacity: self.opacity * opacity, blendMode: self.blendMode ?? blendMode)
    }
}
