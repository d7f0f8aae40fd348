import CausticDrawing
import Foundation

@nonexhaustive public enum CoordinateSpace: Hashable {
    /// The picture's.
    case global
    case local
    case named(AnyHashable)
}

/// A view's own coordinates, which start at its top leading corner.
struct LocalSpace: Equatable {
    let size: CGSize
    let toGlobal: CGAffineTransform

    func bounds(through fromGlobal: CGAffineTransform) -> CGRect {
        CGRect(size: size).applying(toGlobal.concatenating(fromGlobal))
    }
}

/// How a display list's coordinates relate to the picture's, and to those of the named views around it.
struct CoordinateSpaces {
    var toGlobal = CGAffineTransform.identity
    var named: [CoordinateSpace: LocalSpace] = [:]
}

extension Node {
    func space(at placement: Placement) -> LocalSpace {
        let toList = CGAffineTransform(into: placement.frame, isMirrored: environment.layoutDirection == .rightToLeft)
        return LocalSpace(size: placement.frame.size, toGlobal: toList.concatenating(placement.spaces.toGlobal))
    }
}

extension CGAffineTransform {
    /// From coordinates that start at the frame's top left corner, or mirrored at its top right.
    init(into frame: CGRect, isMirrored: Bool) {
        self.init(
            a: isMirrored ? -1 : 1, b: 0, c: 0, d: 1, tx: isMirrored ? frame.maxX : frame.origin.x, ty: frame.origin.y)
    }
}

extension View {
    public func coordinateSpace(_ space: CoordinateSpace) -> some View {
        drawn { node, placement, list in
            var inner = placement
            if case .named = space { inner.spaces.named[space] = node.space(at: placement) }
            node.child.render(at: inner, into: &list)
        }
    }

    public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }
}
