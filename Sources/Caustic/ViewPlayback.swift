/// A renderer's view in the frames of one animation, which all have the size of the first.
package final class ViewPlayback<Content: View> {
    private let renderer: ImageRenderer<Content>
    private var canvas: CGSize?
    /// Set once it is known that nothing in the view reads the clock.
    private var still: (list: DisplayList, bitmap: Bitmap?)?

    package init(_ renderer: ImageRenderer<Content>) { self.renderer = renderer }

    package func bitmap(at moment: Moment) throws -> Bitmap {
        let bitmap = try bitmap(of: list(at: moment), at: moment)
        return renderer.isOpaque ? try bitmap.over(.white) : bitmap
    }

    /// The view in front of a picture of its size. The picture keeps its depth, unless the view blurs it or blends with
    /// it.
    package func bitmap(at moment: Moment, over picture: consuming Bitmap) throws -> Bitmap {
        let (list, size) = try list(at: moment)
        guard list.readsBackdrop else { return try picture.under(bitmap(of: (list, size), at: moment)) }
        var both = DisplayList()
        both.add(picture, in: CGRect(size: size), filter: .nearest)
        both.append(contentsOf: list)
        return try renderer.rasterize(both, size: size, at: moment)
    }

    private func list(at moment: Moment) throws -> (list: DisplayList, size: CGSize) {
        if let still, let canvas { return (still.list, canvas) }
        let (list, size, readsClock) = try renderer.displayList(at: moment.time)
        let canvas = canvas ?? size
        self.canvas = canvas
        if !readsClock { still = (list, nil) }
        let margin = CGSize(width: (canvas.width - size.width) / 2, height: (canvas.height - size.height) / 2)
        return (
            size == canvas
                ? list : list.under(.transform(CGAffineTransform(translationX: margin.width, y: margin.height))), canvas
        )
    }

    private func bitmap(of picture: (list: DisplayList, size: CGSize), at moment: Moment) throws -> Bitmap {
        if let bitmap = still?.bitmap { return bitmap }
        let bitmap = try renderer.rasterize(picture.list, size: picture.size, at: moment)
        if !renderer.rasterizer.hasReadClock { still?.bitmap = bitmap }
        return bitmap
    }
}
