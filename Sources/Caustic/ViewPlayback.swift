import CausticPainting

/// A renderer's view in the frames of one animation, which all have the size of the first.
package final class ViewPlayback<Content: View> {
    private let renderer: ImageRenderer<Content>
    private var canvas: CGRect?

    package init(_ renderer: ImageRenderer<Content>) {
        self.renderer = renderer
        renderer.graph.refresh()
        renderer.rasterizer.endFallback()
    }

    package func bitmap(at moment: Moment) throws -> Bitmap {
        try recovering(at: moment, draw).over(renderer.background)
    }

    /// The view, to go in front of a picture of its size. A view that blurs the picture or blends with it is drawn on
    /// it, at 8 bits, and otherwise the picture is not asked for.
    package func layer(at moment: Moment, over picture: Deferred<Bitmap>) throws -> (
        bitmap: Bitmap, includesBackdrop: Bool
    ) {
        var includesBackdrop = false
        let bitmap = try recovering(at: moment) { moment in
            var (list, size) = try list(at: moment)
            includesBackdrop = !list.features.isDisjoint(with: [.readsBackdrop, .blursBackdrop])
            if includesBackdrop {
                var both = DisplayList()
                both.add(.pixels(try picture.value()), in: CGRect(size: size), filter: .nearest)
                both.append(contentsOf: list)
                list = both
            }
            return try renderer.rasterize(list, size: size, at: moment)
        }
        return (bitmap, includesBackdrop)
    }

    /// The view, for a document.
    package func page(at moment: Moment) throws -> (list: DisplayList, size: CGSize) {
        let page = try list(at: moment)
        try renderer.check(page.size)
        return (page.list.over(renderer.background, size: page.size), page.size)
    }

    /// If a GPU fails, the rest of the animation is drawn on the processor.
    private func recovering(at moment: Moment, _ draw: (Moment) throws -> Bitmap) throws -> Bitmap {
        do {
            return try withHistory(at: moment, isFirst: canvas == nil, draw)
        } catch {
            guard renderer.rasterizer.fallBack(after: error) else { throw error }
            return try withHistory(at: moment, isFirst: true, draw)
        }
    }

    /// A shader that feeds back needs the frames before the first to be painted too.
    private func withHistory(at moment: Moment, isFirst: Bool, _ draw: (Moment) throws -> Bitmap) throws -> Bitmap {
        let bitmap = try draw(moment)
        guard isFirst && renderer.rasterizer.lacksHistory || renderer.rasterizer.hasChangedDevice else { return bitmap }
        for frame in 0..<moment.frame { _ = try draw(moment.rewound(toFrame: frame)) }
        return try draw(moment)
    }

    private func draw(at moment: Moment) throws -> Bitmap {
        let (list, size) = try list(at: moment)
        return try renderer.rasterize(list, size: size, at: moment)
    }

    private func list(at moment: Moment) throws -> (list: DisplayList, size: CGSize) {
        let (list, frame) = try renderer.picture(at: moment)
        let canvas = canvas ?? frame
        self.canvas = canvas
        return (
            canvas.origin == .zero ? list : list.under(.transform(CGAffineTransform(translation: canvas.origin * -1))),
            canvas.size
        )
    }
}
