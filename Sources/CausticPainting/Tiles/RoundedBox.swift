import CausticDrawing
import Foundation

/// An upright rectangle, with circular corners or none, or a circle. Its coverage has a formula.
struct RoundedBox: Sendable {
    /// Tighter corners cover less of a pixel than their distance from it says.
    private static let leastRadius: CGFloat = 1.5

    private let center: CGPoint
    private let halfSize: CGSize
    private let radius: CGFloat

    /// Nil if the shape is not such a one once it is in pixels.
    init?(_ shape: StandardShape, through transform: CGAffineTransform) {
        let frame = shape.frame
        let scale = transform.largestScale
        center = frame.center.applying(transform)
        switch shape {
        case .rectangle where transform.keepsAxes: radius = 0
        case .ellipse where abs(frame.width - frame.height) * scale < 0.01 && transform.keepsCircles(of: frame.width):
            radius = frame.width / 2 * scale
        case .roundedRectangle(_, let own, .circular) where transform.keepsAxes && transform.keepsCircles(of: own):
            radius = own * scale
        default: return nil
        }
        if case .ellipse = shape {
            halfSize = CGSize(width: radius, height: radius)
        } else {
            halfSize = CGSize(width: abs(frame.width * transform.a) / 2, height: abs(frame.height * transform.d) / 2)
        }
        let isSharp = if case .rectangle = shape { true } else { false }
        guard isSharp || radius >= Self.leastRadius, halfSize.width + halfSize.height < 1e9 else { return nil }
    }

    func contains(_ rect: CGRect) -> Bool {
        let x = abs(rect.origin.x + rect.size.width / 2 - center.x) + rect.size.width / 2 - halfSize.width
        let y = abs(rect.origin.y + rect.size.height / 2 - center.y) + rect.size.height / 2 - halfSize.height
        let corner = CGPoint(x: (x + radius).nonNegative, y: (y + radius).nonNegative)
        return corner.dot(corner) <= radius * radius + 1e-9
    }

    /// The columns of a row that may be touched, and those among them that are surely covered.
    func spans(inRow y: Int, within columns: Range<Int>) -> (touched: Range<Int>, covered: Range<Int>) {
        let distance = abs(CGFloat(y) + 0.5 - center.y)
        /// Nil where the shape does not reach so far from its middle.
        func halfWidth(at distance: CGFloat) -> CGFloat? {
            guard distance <= halfSize.height + 1e-9 else { return nil }
            let rise = (distance - halfSize.height + radius).nonNegative
            return halfSize.width - radius + (radius * radius - rise * rise).nonNegative.squareRoot()
        }
        func span(_ half: CGFloat?, within limits: Range<Int>, inwards: CGFloat) -> Range<Int> {
            guard let half else { return limits.lowerBound..<limits.lowerBound }
            let range = CGFloat(limits.lowerBound)...CGFloat(limits.upperBound)
            let first = Int((center.x - half + inwards).clamped(to: range))
            return first..<max(first, Int((center.x + half + 1 - inwards).clamped(to: range)))
        }
        let touched = span(halfWidth(at: distance - 0.5), within: columns, inwards: 1e-9)
        return (touched, span(halfWidth(at: distance + 0.5), within: touched, inwards: 1 - 1e-9))
    }

    func coverage(atColumn x: Int, row y: Int) -> UInt8 {
        let across = abs(CGFloat(x) + 0.5 - center.x) - halfSize.width
        let down = abs(CGFloat(y) + 0.5 - center.y) - halfSize.height
        let share: CGFloat
        if radius > 0, across > -radius, down > -radius {
            share = (radius + 0.5 - CGPoint(x: across + radius, y: down + radius).length).saturated
        } else {
            share = min((0.5 - across).saturated, 2 * halfSize.width) * min((0.5 - down).saturated, 2 * halfSize.height)
        }
        return UInt8(truncatingIfNeeded: Int(share * 255 + 0.5))
    }
}

extension CGAffineTransform {
    /// To within a small part of a pixel, for circles of this size.
    fileprivate func keepsCircles(of size: CGFloat) -> Bool {
        min(abs(a - d) + abs(b + c), abs(a + d) + abs(b - c)) * size < 0.01
    }
}
