import CausticDrawing
import Foundation

/// What can be tapped in a picture, and where.
struct TapMap {
    /// A view that takes taps.
    final class Target {
        let node: Node
        let handler: TapHandler
        fileprivate let space: LocalSpace
        fileprivate let outer: Target?
        fileprivate var texts: [String] = []
        fileprivate var symbols: [String] = []

        fileprivate var names: [String] { texts + symbols }

        fileprivate init(_ node: Node, handler: TapHandler, space: LocalSpace, within outer: Target?) {
            self.node = node
            self.handler = handler
            self.space = space
            self.outer = outer
        }

        /// The innermost that answers to this many taps in a row, and those that answer alongside it.
        func handlers(for count: Int) -> [Target] {
            let answering = sequence(first: self, next: \.outer).filter {
                $0.node.environment.isEnabled && count.isMultiple(of: max(1, $0.handler.count))
            }
            let exclusive = answering.filter { $0.handler.precedence != .simultaneous }
            let winner =
                exclusive.last { $0.handler.precedence == .high }
                ?? exclusive.first { $0.handler.count > 1 } ?? exclusive.first
            return answering.filter { $0 === winner || $0.handler.precedence == .simultaneous }
        }

        func event(at point: CGPoint) -> TapEvent {
            TapEvent(
                location: point.applying(space.toGlobal.inverted()), size: space.size,
                globalFrame: space.bounds(through: .identity), globalLocation: point,
                spaces: node.placement?.spaces.named ?? [:])
        }
    }

    /// What holds for a node because of those around it.
    struct Surroundings {
        fileprivate var toGlobal: CGAffineTransform
        fileprivate var clips: [Path] = []
        fileprivate var target: Target?
        /// Accessibility labels that wait for a target inside them.
        fileprivate var names: [String] = []
        /// A view that takes no taps may still name the control that it is in.
        var takesTaps = true

        mutating func apply(_ effect: GroupEffect) {
            switch effect {
            case .transform(let transform): toGlobal = transform.concatenating(toGlobal)
            case .clip(let path, _): clips.append(path.applying(toGlobal))
            case .opacity(let opacity) where opacity <= 0: takesTaps = false
            default: break
            }
        }
    }

    private struct Region {
        let outline: Path
        let clips: [Path]
        /// Nil for a barrier.
        let target: Target?

        func contains(_ point: CGPoint) -> Bool { outline.contains(point) && clips.allSatisfy { $0.contains(point) } }
    }

    /// From back to front.
    private var regions: [Region] = []

    /// Those of the targets that nothing covers, with no repeats.
    var names: [String] {
        var seen: Set<String> = []
        return uncovered.compactMap(\.target.names.first).filter { seen.insert($0).inserted }
    }

    private var uncovered: [(target: Target, point: CGPoint)] {
        let barriers = regions.enumerated().filter { $0.element.target == nil }
        return regions.enumerated().compactMap { index, region in
            let point = region.outline.boundingRect.center
            let isCovered = barriers.contains { $0.offset > index && $0.element.outline.contains(point) }
            return isCovered ? nil : region.target.map { ($0, point) }
        }
    }

    init(of root: Node) {
        root.addTargets(to: &self, in: Surroundings(toGlobal: root.placement?.spaces.toGlobal ?? .identity))
    }

    func hit(by aim: Tap.Aim) -> (target: Target, point: CGPoint)? {
        switch aim {
        case .point(let point): return regions.last { $0.contains(point) }?.target.map { ($0, point) }
        case .label(let label):
            let candidates = uncovered
            return candidates.first { $0.target.names.contains(label) }
                ?? candidates.first { $0.target.names.contains { $0.lowercased() == label.lowercased() } }
        }
    }

    /// Gives the surroundings of the views inside the target.
    func surroundings(_ outer: Surroundings, inside node: Node, with handler: TapHandler) -> Surroundings {
        guard outer.takesTaps, let placement = node.placement else { return outer }
        let toList = CGAffineTransform(
            into: placement.frame, isMirrored: node.environment.layoutDirection == .rightToLeft)
        let space = LocalSpace(size: placement.frame.size, toGlobal: toList.concatenating(outer.toGlobal))
        var inner = outer
        inner.target = Target(node, handler: handler, space: space, within: outer.target)
        inner.target?.texts = outer.names
        inner.names = []
        return inner
    }

    /// A part of the target that it is in. Views that are in none let taps through.
    mutating func addRegion(_ outline: Path, in surroundings: Surroundings) {
        if surroundings.target != nil { add(outline, for: surroundings.target, in: surroundings) }
    }

    /// Keeps taps from what lies behind it.
    mutating func addBarrier(_ frame: CGRect, in surroundings: Surroundings) {
        add(Path(frame), for: nil, in: surroundings)
    }

    func addName(_ name: String, in surroundings: Surroundings) {
        let trimmed = name.trimmingCharacters(in: .whitespacesAndNewlines)
        if !trimmed.isEmpty { surroundings.target?.texts.append(trimmed) }
    }

    func addSymbol(_ name: String, in surroundings: Surroundings) { surroundings.target?.symbols.append(name) }

    /// It names the target that it is in, and those inside it.
    func addLabel(_ name: String, in surroundings: inout Surroundings) {
        addName(name, in: surroundings)
        surroundings.names.append(name)
    }

    private mutating func add(_ outline: Path, for target: Target?, in surroundings: Surroundings) {
        guard surroundings.takesTaps, outline.boundingRect.isFinite else { return }
        regions.append(
            Region(outline: outline.applying(surroundings.toGlobal), clips: surroundings.clips, target: target))
    }
}
