import Foundation

/// An area to be painted.
package enum Figure: Equatable, Sendable {
    case fill(Path, FillStyle = FillStyle())
    case stroke(Path, StrokeStyle, isAntialiased: Bool = true)
    /// Glyphs, which share their outlines.
    case stamps([Stamp])

    package var bounds: CGRect {
        switch self {
        case .fill(let path, _): path.boundingRect
        case .stroke(let path, let style, _): path.bounds(strokedWith: style)
        case .stamps(let stamps): stamps.reduce(.null) { $0.union($1.bounds) }
        }
    }

    package func applying(_ transform: CGAffineTransform) -> Figure {
        switch self {
        case .fill(let path, let style): .fill(path.applying(transform), style)
        case .stroke(let path, let style, let isAntialiased):
            .stroke(path.applying(transform), style, isAntialiased: isAntialiased)
        case .stamps(let stamps): .stamps(stamps.map { $0.applying(transform) })
        }
    }
}

/// An outline in one of its many places.
package struct Stamp: Equatable, Sendable {
    package final class Outline: Hashable, Sendable {
        package let path: Path
        package let bounds: CGRect

        package init(_ path: Path) {
            self.path = path
            bounds = path.boundingRect
        }

        package static func == (left: Outline, right: Outline) -> Bool { left === right }
        package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }

    let outline: Outline
    let transform: CGAffineTransform

    var bounds: CGRect { outline.bounds.applying(transform) }

    package init(_ outline: Outline, at transform: CGAffineTransform) {
        self.outline = outline
        self.transform = transform
    }

    func applying(_ change: CGAffineTransform) -> Stamp { Stamp(outline, at: transform.concatenating(change)) }
}
