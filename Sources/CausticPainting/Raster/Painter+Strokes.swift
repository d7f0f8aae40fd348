import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

// Cairo turns all of a figure into straight edges, of about 100 bytes each, before it paints any.
extension Painter {
    private static let mostEdgesOfDashes: CGFloat = 100_000
    private static let elementsInBatch = 256

    func stroke(
        _ path: Path, with given: StrokeStyle, isAntialiased: Bool, source: DrawCommand.Source, within pixels: CGRect
    ) throws {
        let style = given.limited(through: transform)
        let edgesOfDashes = try path.dashCount(of: style) * (4 + (style.lineCap == .round ? edgesOfPen(style) : 0))
        guard edgesOfDashes > Self.mostEdgesOfDashes else {
            return try strokeAtOnce(
                path, with: style, isAntialiased: isAntialiased, source: source,
                moreEdges: Int(edgesOfDashes.nonNegative))
        }
        let dashes = try layer(pixels) { try $0.addUpDashes(of: path, with: style, isAntialiased: isAntialiased) }
        try add(source, covering: .mask(dashes), within: pixels)
    }

    /// Makes a mask, a few dashes at a time.
    private func addUpDashes(of path: Path, with style: StrokeStyle, isAntialiased: Bool) throws {
        var solid = style
        solid.dash = []
        var adding = self
        adding.blendMode = .plusLighter
        var batch = Path()
        var batches = 0
        func addBatch() throws {
            try adding.strokeAtOnce(
                exchange(&batch, with: Path()), with: solid, isAntialiased: isAntialiased, source: .color(.max))
            batches += 1
            if batches.isMultiple(of: 64) { try target.flush() }
        }
        try path.forEachDash(of: style) { dash in
            batch.addPath(dash)
            if batch.elements.count >= Self.elementsInBatch { try addBatch() }
        }
        try addBatch()
    }

    private func strokeAtOnce(
        _ path: Path, with style: StrokeStyle, isAntialiased: Bool, source: DrawCommand.Source, moreEdges: Int = 0
    ) throws {
        guard let pixels = path.bounds(strokedWith: style).applying(transform).pixels(within: visible) else { return }
        let isRound = style.lineJoin == .round || style.lineCap == .round
        let edges = try edges(of: path, sides: 2, atEachElement: isRound ? edgesOfPen(style) / 2 : 0)
        let line = traced(path, reach: style.reach * transform.largestScale)
        let coverage = DrawCommand.Coverage.stroke(line, style, isAntialiased: isAntialiased, scaling: transform)
        try add(source, covering: coverage, within: pixels, edges: edges + moreEdges)
    }

    /// Those of a polygon that is within a tenth of a pixel of the pen's circle.
    private func edgesOfPen(_ style: StrokeStyle) -> CGFloat {
        7 * (style.lineWidth.nonNegative / 2 * transform.largestScale).squareRoot()
    }
}

extension StrokeStyle {
    /// A line any wider would overflow Cairo's coordinates.
    func limited(through transform: CGAffineTransform) -> StrokeStyle {
        var style = self
        style.lineWidth = min(lineWidth, 131_072 / transform.largestScale)
        style.miterLimit = miterLimit.nonNegative.clamped(to: 1...100)
        return style
    }
}
