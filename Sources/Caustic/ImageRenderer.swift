import CausticPainting

/// Turns a view into bitmaps.
///
///     let renderer = ImageRenderer(content: Text("Hello").padding().waterEffect())
///     renderer.scale = 2
///     try renderer.bitmap(at: 1.5).write(to: URL(filePath: "hello.png"))
///
/// It works on the thread that calls it, which may be any. One renderer serves one thread at a time, and any number
/// of renderers may run at once.
public final class ImageRenderer<Content: View> {
    /// A new one keeps the state of the views that keep their identities.
    public var content: Content { didSet { isShown = false } }
    /// What the view is offered. The picture has the size that the view then chooses.
    public var proposedSize = ProposedViewSize.unspecified { didSet { isShown = false } }
    /// Pixels to a point.
    public var scale: CGFloat = 1 { didSet { isShown = false } }
    /// An opaque picture is drawn on white, or on black in the dark scheme.
    public var isOpaque = false
    /// The scheme, unless the view has a `preferredColorScheme`.
    public var colorScheme = ColorScheme.light { didSet { isShown = false } }
    /// Presses on the view, at times on its clock. Changing them starts it again.
    public var taps: [Tap] = [] {
        didSet {
            graph.settings.taps = taps
            graph.restart()
        }
    }
    /// Whether a view that prefers a colour scheme is drawn on that scheme's background, as a screen is.
    package var isScreen = false
    /// Where shaders and filters run.
    public var backend = BackendChoice.automatic {
        didSet {
            rasterizer.settings.backends = BackendPolicy(backend)
            rasterizer.forgetLayers()
        }
    }
    /// Where pictures, fonts and shaders that the view names are found. Nil means the current directory.
    public var resourceFolder: URL? {
        didSet { (graph.settings.resources, isShown) = (Resources(folder: resourceFolder?.path ?? ""), false) }
    }
    /// Starts the environment's `random`.
    public var seed = 0 { didSet { graph.restart() } }

    let graph = ViewGraph()
    let rasterizer = Rasterizer(Rasterizer.Settings(backends: BackendPolicy(.automatic)))
    private var isShown = false

    /// What the last picture is drawn on.
    var background: RGBA {
        guard isOpaque || isScreen && graph.preferredColorScheme != nil else { return .clear }
        return graph.preferredColorScheme ?? colorScheme == .dark ? .black : .white
    }

    public init(content: Content) {
        self.content = content
        rasterizer.settings.keepsLayers = true
    }

    /// The view, with `time` seconds on its clock. A view with state is run up to the time, at 30 frames a second: from
    /// where the last picture left it, or from the start if that was later.
    public func bitmap(at time: Double = 0) throws -> Bitmap { try ViewPlayback(self).bitmap(at: Moment(time: time)) }

    /// Sets the renderer up for one job. Layers are worth keeping only if it has many frames.
    package func prepare(
        resources: Resources, backends: any BackendProviding, limit: PixelLimit, deadline: Deadline, keepsLayers: Bool,
        warn: @escaping WarningHandler
    ) {
        (graph.settings.resources, graph.settings.warn) = (resources, warn)
        (graph.settings.limit, graph.settings.deadline) = (limit, deadline)
        (rasterizer.settings.limit, rasterizer.settings.deadline) = (limit, deadline)
        rasterizer.settings.keepsLayers = keepsLayers
        rasterizer.settings.backends = backends
        rasterizer.forgetLayers()
    }

    /// Forgets the job's state and layers, and keeps decoded pictures and shaped text for the next.
    package func forgetJob() {
        graph.restart()
        rasterizer.forgetLayers()
    }

    func picture(at moment: Moment) throws -> ViewGraph.Picture {
        try checkTime(moment.time)
        guard ViewLimits.scales.contains(scale) else {
            throw CausticError(.usage, "the scale must be from 0.001 to 1000, not \(scale)")
        }
        if !exchange(&isShown, with: true) {
            var environment = EnvironmentValues()
            environment.displayScale = scale
            environment.containerSize = proposedSize
            environment.colorScheme = colorScheme
            graph.show(content.hostingPresentations(), proposal: proposedSize, environment: environment)
        }
        graph.settings.seed = seed
        return try Path.checkingOutlines { try graph.picture(at: moment) }
    }

    func rasterize(_ list: DisplayList, size: CGSize, at moment: Moment) throws -> Bitmap {
        try check(size)
        (rasterizer.settings.scale, rasterizer.settings.moment) = (
            scale, Moment(time: moment.time, frameRate: moment.frameRate)
        )
        return try rasterizer.bitmap(of: list, size: size)
    }

    func check(_ size: CGSize) throws {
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
