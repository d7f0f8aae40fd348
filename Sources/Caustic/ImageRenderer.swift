/// Turns a view into bitmaps.
///
///     let renderer = ImageRenderer(content: Text("Hello").padding().waterEffect())
///     renderer.scale = 2
///     try renderer.bitmap(at: 1.5).write(to: URL(filePath: "hello.png"))
///
/// It works on the thread that calls it, which may be any. One renderer serves one thread at a time, and any number
/// of renderers may run at once.
public final class ImageRenderer<Content: View> {
    public var content: Content
    /// What the view is offered. The picture has the size that the view then chooses.
    public var proposedSize = ProposedViewSize.unspecified
    /// Pixels to a point.
    public var scale: CGFloat = 1
    /// An opaque picture is drawn on white.
    public var isOpaque = false
    /// Where shaders and filters run.
    public var backend = BackendChoice.automatic
    /// Where pictures, fonts and shaders that the view names are found. Nil means the current directory.
    public var resourceFolder: URL? {
        didSet { graph.settings.resources = Resources(folder: resourceFolder?.path ?? "") }
    }
    /// Starts the environment's `random`.
    public var seed = 0

    package let graph = ViewGraph()
    package let rasterizer = Rasterizer(Rasterizer.Settings { [] })

    public init(content: Content) {
        self.content = content
    }

    /// The view, with `time` seconds on its clock.
    public func bitmap(at time: Double = 0) throws -> Bitmap {
        let (list, size) = try prepare(for: time)
        let bitmap = try rasterizer.bitmap(of: list, size: size)
        return isOpaque ? try bitmap.over(.white) : bitmap
    }

    /// The view in front of a picture of its size. The picture keeps its depth, unless the view blurs it or blends with
    /// it.
    package func bitmap(at time: Double, over picture: consuming Bitmap) throws -> Bitmap {
        let (list, size) = try prepare(for: time)
        guard list.readsBackdrop else { return try picture.under(rasterizer.bitmap(of: list, size: size)) }
        var both = DisplayList()
        both.add(picture, in: CGRect(size: size), filter: .nearest)
        both.append(contentsOf: list)
        return try rasterizer.bitmap(of: both, size: size)
    }

    private func prepare(for time: Double) throws -> (list: DisplayList, size: CGSize) {
        try checkTime(time)
        guard (1e-3...1e3).contains(scale) else {
            throw CausticError(.usage, "the scale must be from 0.001 to 1000, not \(scale)")
        }
        var environment = EnvironmentValues()
        environment.displayScale = scale
        environment.containerSize = proposedSize
        environment.date = Date(timeIntervalSinceReferenceDate: time)
        environment.random = SeededRandom(seed: seed)
        let (list, size) = try graph.displayList(of: content, proposal: proposedSize, environment: environment)
        try check(size)

        (rasterizer.settings.scale, rasterizer.settings.time) = (scale, time)
        rasterizer.settings.backends = { [backend] in try Backends.backends(for: backend) }
        return (list, size)
    }

    private func check(_ size: CGSize) throws {
        let points = "\(Double(size.width).compactDescription) by \(Double(size.height).compactDescription) points"
        guard CGPoint(size).isFinite else {
            throw CausticError(
                .size, "the view measures \(points), which is past any limit; give it a finite frame or proposal")
        }
        guard min(size.width, size.height) * scale >= 0.5 else {
            throw CausticError(.failure, "the view measures \(points), so there is nothing to draw")
        }
    }
}
