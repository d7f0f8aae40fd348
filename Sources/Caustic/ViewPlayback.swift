/// A renderer's view in the frames of one animation, which all have the size of the first.
package final class ViewPlayback<Content: View> {
    private let renderer: ImageRenderer<Content>
    private var canvas: CGRect?

    package init(_ renderer: ImageRenderer<Content>) {
        self.renderer = renderer
        renderer.graph.refresh()
    }

    /// A shader that feeds back needs the frames before the first to be painted too.
    package func bitmap(at moment: Moment) throws -> Bitmap {
        let isFirst = canvas == nil
        var bitmap = try draw(at: moment)
        if isFirst, renderer.rasterizer.lacksHistory {
            for frame in 0..<moment.frame { _ = try draw(at: moment.rewound(toFrame: frame)) }
            bitmap = try draw(at: moment)
        }
        return renderer.isOpaque ? try bitmap.over(.white) : bitmap
    }

    /// The view in front of a picture of its size. The picture keeps its depth, unless the view blurs it or blends with
    /// it.
    package func bitmap(at moment: Moment, over picture: consuming Bitmap) throws -> Bitmap {
        let (list, size) = try list(at: moment)
        guard list.readsBackdrop else { return try picture.under(renderer.rasterize(list, size: size, at: moment)) }
        var both = DisplayList()
        both.add(picture, in: CGRect(size: size), filter: .nearest)
        both.append(contentsOf: list)
        return try renderer.rasterize(both, size: size, at: moment)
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
