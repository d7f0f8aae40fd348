import Foundation

/// An area to be painted.
package enum Figure: Equatable, Sendable {
    case fill(Path, FillStyle = FillStyle())
    indirect case stroke(Path, StrokeStyle, isAntialiased: Bool = true)
    case glyphs(GlyphRun)

    package var bounds: CGRect {
        switch self {
        case .fill(let path, _): path.boundingRect
        case .stroke(let path, let style, _): path.bounds(strokedWith: style)
        case .glyphs(let run): run.bounds
        }
    }

    /// Whether it is a filled rectangle or ellipse, which takes no time to make.
    package var isStandardShape: Bool { if case .fill(let path, _) = self { path.standardShape != nil } else { false } }

    /// For a transform that only moves or mirrors.
    package func applying(_ transform: CGAffineTransform) -> Figure {
        switch self {
        case .fill(let path, let style): .fill(path.applying(transform), style)
        case .stroke(let path, let style, let isAntialiased):
            .stroke(path.applying(transform), style, isAntialiased: isAntialiased)
        case .glyphs(let run): .glyphs(run.applying(transform))
        }
    }
}
