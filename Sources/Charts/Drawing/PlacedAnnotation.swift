import CausticDrawing
import CausticViews
import Foundation

/// An annotation, and the frame of its mark.
struct PlacedAnnotation: Identifiable {
    let id: [Int]
    let annotation: Annotation
    let position: AnnotationPosition
    let target: CGRect
    let opacity: Double

    /// It is as large as the plot.
    func view(in plot: PlotSpace) -> some View {
        func bounds(for strategy: AnnotationOverflowResolution.Strategy) -> CGRect? {
            strategy.boundary.flatMap { $0 == .plot ? CGRect(size: plot.size) : plot.chartBounds() }
        }
        let limits = PerAxis(x: bounds(for: annotation.overflow.x), y: bounds(for: annotation.overflow.y))
        return AnnotationLayout(placed: self, limits: limits) {
            ZStack { annotation.content(AnnotationContext(targetSize: target.size)) }.opacity(opacity)
        }
    }
}

private struct AnnotationLayout: Layout {
    private static let standardSpacing: CGFloat = 4

    let placed: PlacedAnnotation
    let limits: PerAxis<CGRect?>

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        guard let subview = subviews.first else { return }
        let target = placed.target
        // An overlay may fill its mark, but is never squeezed into it.
        let ideal = subview.sizeThatFits(.unspecified)
        let filling = ProposedViewSize(width: max(ideal.width, target.width), height: max(ideal.height, target.height))
        let proposal = placed.position == .overlay ? filling : .unspecified
        let size = subview.sizeThatFits(proposal)
        let anchor = placed.annotation.alignment.anchor
        let x = start(
            of: size.width, on: placed.position.horizontal, of: Band(target.minX, target.maxX), anchor: anchor.x,
            within: limits.x.map { Band($0.minX, $0.maxX) })
        let y = start(
            of: size.height, on: placed.position.vertical, of: Band(target.minY, target.maxY), anchor: anchor.y,
            within: limits.y.map { Band($0.minY, $0.maxY) })
        subview.place(at: bounds.origin + CGPoint(x: x, y: y), proposal: proposal)
    }

    /// Along one axis.
    private func start(of length: Double, on side: Int, of target: Band, anchor: Double, within limit: Band?) -> Double
    {
        let spacing = Double(placed.annotation.spacing ?? Self.standardSpacing)
        let inset = placed.position == .overlay ? spacing * (1 - 2 * anchor) : 0
        let start: Double =
            switch side {
            case ..<0: target.lower - spacing - length
            case 0: target.lower + (target.length - length) * anchor + inset
            default: target.upper + spacing
            }
        return limit.map { max(min(start, $0.upper - length), $0.lower) } ?? start
    }
}
