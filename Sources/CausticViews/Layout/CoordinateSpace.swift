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
final class CoordinateSpaces: Equatable {
    struct Values: Equatable {
        var toGlobal = CGAffineTransform.identity
        var named: [CoordinateSpace: LocalSpace] = [:]
        /// Nil where everything is safe.
        var safeArea: SafeArea?
        /// That of the nearest view with a `containerShape`.
        var containerFrame: CGRect?
    }

    private let values: Values

    var toGlobal: CGAffineTransform { values.toGlobal }
    var named: [CoordinateSpace: LocalSpace] { values.named }
    var safeArea: SafeArea? { values.safeArea }
    var containerFrame: CGRect? { values.containerFrame }

    init(_ values: Values = Values()) { self.values = values }

    func changed(by change: (inout Values) -> Void) -> CoordinateSpaces {
        var values = values
        change(&values)
        return CoordinateSpaces(values)
    }

    static func == (left: CoordinateSpaces, right: CoordinateSpaces) -> Bool {
        left === right || left.values == right.values
    }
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

private struct SpaceChange: NodeModifier {
    typealias Change = (inout CoordinateSpaces.Values, Node, Placement) -> Void

    final class Wrapper: WrapperNode {
        var change: Change = { _, _, _ in }

        override func layOut(at placement: Placement) {
            var inner = placement
            if placement.frame.isFinite { inner.spaces = placement.spaces.changed { change(&$0, self, placement) } }
            child.place(at: inner)
        }
    }

    let change: Change

    func makeNode(around child: Node, in context: Context) -> Wrapper { Wrapper(around: child, in: context) }
    func update(_ node: Wrapper, in context: Context) { node.change = change }
}

extension View {
    public func coordinateSpace(_ space: CoordinateSpace) -> some View {
        changingSpaces { spaces, node, placement in
            if case .named = space { spaces.named[space] = node.space(at: placement) }
        }
    }

    public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }

    func changingSpaces(_ change: @escaping (inout CoordinateSpaces.Values, Node, Placement) -> Void) -> some View {
        wrapped(by: SpaceChange(change: change))
    }
}
