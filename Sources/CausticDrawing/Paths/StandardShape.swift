import Foundation

/// A path that is known by its measures. It is quick to make, to move and to paint.
package enum StandardShape: Equatable, Sendable {
    case rectangle(CGRect)
    case ellipse(CGRect)
    /// The radius is positive, and fits.
    case roundedRectangle(CGRect, radius: CGFloat, RoundedCornerStyle)

    /// It is finite, and its sides are not negative.
    package var frame: CGRect {
        switch self {
        case .rectangle(let frame), .ellipse(let frame), .roundedRectangle(let frame, _, _): frame
        }
    }

    var outline: Path {
        Path { path in
            switch self {
            case .rectangle(let frame): path.addRect(frame)
            case .ellipse(let frame): path.addEllipse(in: frame)
            case .roundedRectangle(let frame, let radius, let style):
                path.addRoundedRect(in: frame, cornerSize: CGSize(width: radius, height: radius), style: style)
            }
        }
    }

    /// Nil unless the transform only moves it.
    func applying(_ transform: CGAffineTransform) -> StandardShape? {
        let moved = CGRect(origin: frame.origin.applying(transform), size: frame.size)
        guard transform.withoutTranslation.isIdentity, moved.isFinite else { return nil }
        return switch self {
        case .rectangle: .rectangle(moved)
        case .ellipse: .ellipse(moved)
        case .roundedRectangle(_, let radius, let style): .roundedRectangle(moved, radius: radius, style)
        }
    }
}

extension CGRect {
    var suitsStandardShape: Bool {
        isFinite && size.width >= 0 && size.height >= 0 && (origin + CGPoint(size)).isFinite
    }
}
