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
    public func bitmap(at time: Double = 0) throws -> Bitmap { try ViewPlayback(self).bitmap(at: Moment(time: time)) }

    func displayList(at time: Double) throws -> (list: DisplayList, size: CGSize, readsClock: Bool) {
        try checkTime(time)
        guard (1e-3...1e3).contains(scale) else {
            throw CausticError(.usage, "the scale must be from 0.001 to 1000, not \(scale)")
        }
        var environment = EnvironmentValues()
        environment.displayScale = scale
        environment.containerSize = proposedSize
        environment.clock = FrameClock(time: time)
        environment.random = SeededRandom(seed: seed)
        let (list, size) = try graph.displayList(of: content, proposal: proposedSize, environment: environment)
        try check(size)
        return (list, size, environment.clock.hasBeenRead)
    }

    func rasterize(_ list: DisplayList, size: CGSize, at moment: Moment) throws -> Bitmap {
        (rasterizer.settings.scale, rasterizer.settings.moment) = (
            scale, Moment(time: moment.time, frameRate: moment.frameRate)
        )
        rasterizer.settings.backends = { [backend] in try Backends.backends(for: backend) }
        return try rasterizer.bitmap(of: list, size: size)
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
