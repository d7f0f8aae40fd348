import Caustic

func offer(_ width: CGFloat?, _ height: CGFloat?) -> ProposedViewSize { ProposedViewSize(width: width, height: height) }
func size(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }
func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }
func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

/// A view of a fixed size, whose frame `frames` reports.
func box(_ width: CGFloat?, _ height: CGFloat?) -> some View { Color.red.frame(width: width, height: height).probed() }

/// Lets a view builder report what it is given.
func running(_ action: () -> Void) -> EmptyView {
    action()
    return EmptyView()
}

private enum Probes: PreferenceKey {
    static let defaultValue: [Anchor<CGRect>] = []

    static func reduce(value: inout Value, nextValue: () -> Value) { value += nextValue() }
}

extension View {
    func probed() -> some View { transformAnchorPreference(key: Probes.self, value: .bounds) { $0.append($1) } }

    func measured(_ proposal: ProposedViewSize = offer(200, 100)) throws -> CGSize {
        let graph = ViewGraph()
        graph.show(self, proposal: proposal, environment: EnvironmentValues())
        return try graph.picture(at: Moment(time: 0)).frame.size
    }

    /// Those of the probed views, in order, from this view's top left corner.
    func frames(_ proposal: ProposedViewSize = offer(200, 100)) throws -> [CGRect] {
        var frames: [CGRect] = []
        _ = try overlayPreferenceValue(Probes.self) { anchors in
            GeometryReader { proxy in running { frames = anchors.map { proxy[$0] } } }
        }
        .measured(proposal)
        return frames
    }

    func widths(in width: CGFloat?) throws -> [CGFloat] { try frames(offer(width, 100)).map(\.width) }

    func drawn(
        _ proposal: ProposedViewSize = .unspecified, scale: CGFloat = 1, at time: Double = 0,
        on backend: BackendChoice = .cpu
    ) throws -> Bitmap {
        let renderer = ImageRenderer(content: self)
        (renderer.proposedSize, renderer.scale, renderer.backend) = (proposal, scale, backend)
        return try renderer.bitmap(at: time)
    }

    func drawn(_ width: CGFloat, _ height: CGFloat) throws -> Bitmap { try frame(width: width, height: height).drawn() }
}

extension ShapeStyle where Self == Color {
    static var pureRed: Color { Color(red: 1, green: 0, blue: 0) }
    static var pureGreen: Color { Color(red: 0, green: 1, blue: 0) }
    static var pureBlue: Color { Color(red: 0, green: 0, blue: 1) }
}

extension Bitmap: Equatable {
    public static func == (a: Bitmap, b: Bitmap) -> Bool {
        a.size == b.size && a.places.allSatisfy { a[$0.x, $0.y] == b[$0.x, $0.y] }
    }

    private var places: some Sequence<(x: Int, y: Int)> {
        (0..<size.area).lazy.map { [width] in ($0 % width, $0 / width) }
    }

    /// The area that is covered, in pixels.
    var coverage: Double { places.reduce(0) { $0 + self[$1.x, $1.y].w } }

    /// Around the pixels in which a channel is over a half.
    func bounds(channel: Int = 3) -> CGRect {
        places.filter { self[$0.x, $0.y][channel] > 0.5 }.reduce(.null) {
            $0.union(CGRect(x: $1.x, y: $1.y, width: 1, height: 1))
        }
    }

    /// Whether a pixel's premultiplied samples are within a few 255ths of these.
    func has(_ expected: SIMD4<Double>, at x: Int, _ y: Int, within tolerance: Double = 1.5) -> Bool {
        let difference = (self[x, y] - expected) * 255
        return max(difference.max(), -difference.min()) <= tolerance
    }
}

extension CGRect {
    func isClose(to other: CGRect, within tolerance: CGFloat = 1e-6) -> Bool {
        [minX - other.minX, minY - other.minY, maxX - other.maxX, maxY - other.maxY].allSatisfy { abs($0) <= tolerance }
    }
}
