import CausticImage
import Foundation

/// Something done to a display list as a whole.
package enum GroupEffect: Equatable, Sendable {
    // These four act on each item in turn, as SwiftUI's do, and need no layer.
    case transform(CGAffineTransform)
    case opacity(Double)
    case blend(BlendMode)
    indirect case clip(Path, FillStyle)
    /// Changes nothing, except that the items cast one shadow.
    case onePart

    /// Flattens the items, so that what is outside treats them as one.
    case isolate
    indirect case mask(DisplayList, isInverse: Bool = false)
    indirect case perspective(Homography)
    /// The radius is the Gaussian's σ. An opaque blur does not fade or spread at the edges.
    case blur(radius: CGFloat, isOpaque: Bool)
    indirect case shadow(RGBA, radius: CGFloat, offset: CGSize)
    indirect case colorMatrix(ColorMatrix)
    /// Paints the places whose alpha is in the range, and clears the rest.
    indirect case alphaThreshold(minimum: Double, maximum: Double, color: RGBA)
    /// Shades the view's frame and whatever sticks out of it, with a margin around both.
    indirect case shader(LayerShader, frame: CGRect, margin: CGSize)

    /// Past this many σ, a blur leaves less than a level of 8 bits.
    package static let blurReach: CGFloat = 3

    package func bounds(ofContentIn content: CGRect) -> CGRect {
        switch self {
        case .opacity, .blend, .onePart, .isolate, .colorMatrix, .alphaThreshold, .mask(_, isInverse: true): content
        case .transform(let transform): content.applying(transform)
        case .clip(let path, _): content.intersection(path.boundingRect)
        case .mask(let mask, isInverse: false): content.intersection(mask.bounds)
        case .perspective(let homography): homography.bounds(of: content)
        case .blur(let radius, let isOpaque): content.outset(by: isOpaque ? 0 : Self.blurReach * radius)
        case .shadow(_, let radius, let offset):
            content.union(content.outset(by: Self.blurReach * radius).offsetBy(dx: offset.width, dy: offset.height))
        case .shader(_, let frame, let margin):
            (frame.outset(by: 0.25).contains(content) ? frame : frame.union(content))
                .insetBy(dx: -margin.width, dy: -margin.height)
        }
    }
}

/// A shader with its arguments. Only the painter knows what is in it.
package struct LayerShader: Equatable, Sendable {
    package let program: any Equatable & Sendable
    let readsClock: Bool

    package init(_ program: some Equatable & Sendable, readsClock: Bool) {
        self.program = program
        self.readsClock = readsClock
    }

    package static func == (left: Self, right: Self) -> Bool {
        func matches<Program: Equatable>(_ program: Program) -> Bool { program == right.program as? Program }
        return matches(left.program)
    }
}
