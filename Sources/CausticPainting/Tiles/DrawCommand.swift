import CausticDrawing
import CausticImage
import Foundation

/// One thing to paint on a surface, in its pixels, with nothing left to look up. Any thread can paint any part of it.
struct DrawCommand: Sendable {
    enum Coverage {
        /// All of the bounds.
        case all
        case box(RoundedBox)
        /// Small upright glyphs. Their coverage is summed, so joined letters show no seam.
        case silhouettes([Silhouette.Placed])
        /// `interior` is known to be covered.
        indirect case fill([TracedPath], FillStyle, interior: CGRect = .null)
        /// The style's lengths pass through `scaling`.
        indirect case stroke(TracedPath, StrokeStyle, isAntialiased: Bool, scaling: CGAffineTransform)
        /// As much as the pattern's alpha says.
        indirect case mask(Pattern)
    }

    enum Source {
        case color(UInt32)
        case gradient(GradientRaster)
        indirect case pattern(Pattern)
    }

    /// Nothing outside these pixels is touched.
    var bounds: PixelRect
    var coverage = Coverage.all
    var source: Source
    /// Only for a pattern with no other coverage than the bounds.
    var opacity = 1.0
    var blendMode = BlendMode.normal
    var clip: Clip?
    /// About how many edges Cairo has to make, for each tile that it touches.
    var edges = 0

    /// The pixels of other surfaces that it keeps in memory.
    var heldPixels: Int {
        var count = 0
        if case .pattern(let pattern) = source { count += pattern.surface.size.area }
        if case .mask(let pattern) = coverage { count += pattern.surface.size.area }
        return count
    }

    var hasOpaqueSource: Bool {
        switch source {
        case .color(let color): color >> 24 == 255
        case .gradient(let gradient): gradient.isOpaque
        case .pattern(let pattern):
            opacity == 1 && pattern.surface.isOpaque
                && (pattern.outside != .clear || pattern.alignedArea?.covers(bounds) == true)
        }
    }

    /// Whether every pixel of the area is wholly inside the figure and the clips.
    func fills(_ area: PixelRect) -> Bool {
        guard bounds.covers(area), clip?.leavesAll(of: area) ?? true else { return false }
        return switch coverage {
        case .all: true
        case .box(let box): box.contains(area.rect)
        case .fill(_, _, let interior): !interior.isNull && interior.contains(area.rect)
        case .silhouettes, .stroke, .mask: false
        }
    }
}

/// A path, and the way from its points to pixels.
struct TracedPath: Sendable {
    let path: Path
    let transform: CGAffineTransform

    /// It is cut down if it goes so far out of sight that Cairo's coordinates would overflow. A fill has no reach.
    init(_ path: Path, through transform: CGAffineTransform, seenIn visible: CGRect, reach: CGFloat?) {
        let window = visible.outset(by: reach ?? 0)
        let isNear = window.outset(by: Path.safeMargin).contains(path.controlBounds.applying(transform))
        self.path = isNear ? path : path.applying(transform).confined(around: window, closingSubpaths: reach == nil)
        self.transform = isNear ? transform : .identity
    }
}

/// A path that whatever is drawn must lie in, within the clips around it.
final class Clip: Sendable {
    let outline: TracedPath
    let style: FillStyle
    let outer: Clip?
    let edges: Int
    /// What this and the clips around it are known to leave whole.
    private let interior: CGRect

    init(_ outline: TracedPath, style: FillStyle, interior: CGRect, edges: Int, within outer: Clip?) {
        self.outline = outline
        self.style = style
        self.outer = outer
        self.edges = edges + (outer?.edges ?? 0)
        self.interior = outer.map { $0.interior.intersection(interior) } ?? interior
    }

    func leavesAll(of area: PixelRect) -> Bool { !interior.isNull && interior.contains(area.rect) }
}
