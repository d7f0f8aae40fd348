import CausticDrawing
import Foundation

/// Draws into a `Canvas`. A copy draws to the same place, and has its own transform, opacity, clips and filters.
public struct GraphicsContext {
    public typealias BlendMode = CausticDrawing.BlendMode

    public struct ClipOptions: OptionSet, Sendable {
        /// Shows what is outside the shape.
        public static let inverse = Self(rawValue: 1)

        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }

    final class Recording {
        var list = DisplayList()
    }

    public var opacity = 1.0
    public var blendMode = BlendMode.normal
    public var transform = CGAffineTransform.identity
    public var environment: EnvironmentValues { context.environment }
    /// Nothing outside this shows, in the current coordinates.
    public var clipBoundingRect: CGRect { visible.applying(transform.inverted()) }

    let context: Context
    let symbols: [AnyHashable: ResolvedSymbol]
    let recording = Recording()
    private var visible: CGRect
    /// Clips and filters, from the outermost, each with the transform that held when it was added.
    private var effects: [(change: Change, transform: CGAffineTransform)] = []

    init(_ context: Context, symbols: [AnyHashable: ResolvedSymbol], bounds: CGRect) {
        (self.context, self.symbols, visible) = (context, symbols, bounds)
    }

    public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
    public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
    public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }
    public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

    public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
        guard !options.contains(.inverse) else {
            return clipToLayer(options: options) { $0.fill(path, with: .color(.black), style: style) }
        }
        let path = path.applying(transform)
        visible = visible.intersection(path.boundingRect)
        add(under: .identity) { $0.under(.clip(path, style)) }
    }

    public mutating func clipToLayer(
        opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
    ) rethrows {
        let mask = try layer(content).under(.opacity(opacity)).under(.transform(transform))
        add(under: .identity) { $0.under(.mask(mask, isInverse: options.contains(.inverse))) }
    }

    /// It acts on each thing that is drawn later, before the filters that were added earlier.
    public mutating func addFilter(_ filter: Filter) {
        if let change = context.attempt({ try filter.change(clipBoundingRect, context) }) ?? nil {
            add(under: transform, change)
        }
    }

    /// What is drawn in the layer takes this context's opacity, blend mode and filters as one.
    public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
        let drawn = try layer(content)
        let flattened =
            drawn.items.count > 1 && (opacity < 1 || blendMode != .normal) ? drawn.under(.isolate) : drawn.isolated
        record { $0 = flattened }
    }

    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        record(.fill(path, style), of: path, with: shading)
    }

    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        record(.stroke(path, style), of: path, with: shading)
    }

    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Adds one thing, which is given in the current coordinates.
    func record(_ draw: (inout DisplayList) throws -> Void) {
        guard context.rendering.admitView(atDepth: 0, countingAs: 1 + effects.count) else { return }
        var list = DisplayList()
        context.attempt { try draw(&list) }
        var space = transform
        for (change, outer) in effects.reversed() {
            if space != outer { list = list.under(.transform(space.concatenating(outer.inverted()))) }
            list = change(list)
            space = outer
        }
        if !space.isIdentity { list = list.under(.transform(space)) }
        if !(opacity >= 1) { list = list.under(.opacity(opacity)) }
        if blendMode != .normal { list = list.under(.blend(blendMode)) }
        recording.list.append(contentsOf: list)
    }

    /// Most figures need no list of their own.
    private func record(_ figure: Figure, of path: Path, with shading: Shading) {
        guard let paint = context.attempt({ try shading.paint(for: path, context) }) else { return }
        guard effects.isEmpty, transform.isIdentity else { return record { $0.add(figure, with: paint) } }
        guard context.rendering.admitView(atDepth: 0) else { return }
        recording.list.add(figure, with: paint, opacity: opacity, blendMode: blendMode == .normal ? nil : blendMode)
    }

    private mutating func add(under transform: CGAffineTransform, _ change: @escaping Change) {
        guard effects.count < ViewLimits.canvasEffects else { return context.fail(ViewLimits.tooManyCanvasEffects) }
        effects.append((change, transform))
    }

    private func layer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> DisplayList {
        var inner = GraphicsContext(context, symbols: symbols, bounds: clipBoundingRect)
        let recording = inner.recording
        if context.rendering.mayDescend() { try content(&inner) }
        return recording.list
    }
}
