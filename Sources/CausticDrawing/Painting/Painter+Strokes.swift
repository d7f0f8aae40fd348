import CausticImage
import CausticSupport
import Foundation

// Cairo turns all of a figure into straight edges, of about 100 bytes each, before it paints any.
extension Painter {
    /// In pixels. Any wider would overflow Cairo's coordinates.
    private static let widestLine: CGFloat = 131_072
    private static let mostEdgesOfDashes: CGFloat = 100_000
    private static let elementsInBatch = 256

    func stroke(_ path: Path, with given: StrokeStyle, isAntialiased: Bool, within pixels: CGRect) throws {
        var style = given
        style.lineWidth = min(style.lineWidth, Self.widestLine / transform.largestScale)
        style.miterLimit = style.miterLimit.nonNegative.clamped(to: 1...100)
        let edgesOfDash = 4 + (style.lineCap == .round ? edgesOfPen(style) : 0)
        guard try path.dashCount(of: style) * edgesOfDash > Self.mostEdgesOfDashes else {
            return try strokeAtOnce(path, with: style, isAntialiased: isAntialiased)
        }
        cairo.paint(
            through: try layer(pixels) { try $0.addUpDashes(of: path, with: style, isAntialiased: isAntialiased) })
    }

    /// Makes a mask, a few dashes at a time.
    private func addUpDashes(of path: Path, with style: StrokeStyle, isAntialiased: Bool) throws {
        var solid = style
        solid.dash = []
        cairo.use(.white, opacity: 1)
        cairo.use(.plusLighter)
        var batch = Path()
        try path.forEachDash(of: style) { dash in
            batch.addPath(dash)
            guard batch.elements.count >= Self.elementsInBatch else { return }
            try rasterizer.settings.deadline.check()
            try strokeAtOnce(exchange(&batch, with: Path()), with: solid, isAntialiased: isAntialiased)
        }
        try strokeAtOnce(batch, with: solid, isAntialiased: isAntialiased)
    }

    private func strokeAtOnce(_ path: Path, with style: StrokeStyle, isAntialiased: Bool) throws {
        let isRound = style.lineJoin == .round || style.lineCap == .round
        try checkEdges(of: path, sides: 2, atEachElement: isRound ? edgesOfPen(style) / 2 : 0)
        trace(path, through: transform, bounds: path.controlBounds, reach: style.reach * transform.largestScale)
        cairo.stroke(style, isAntialiased: isAntialiased, through: transform)
    }

    /// Those of a polygon that is within a tenth of a pixel of the pen's circle.
    private func edgesOfPen(_ style: StrokeStyle) -> CGFloat {
        7 * (style.lineWidth.nonNegative / 2 * transform.largestScale).squareRoot()
    }
}
