import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// The tiles in which two display lists may give different pixels.
struct Damage {
    /// In pixels. A layer may be filtered this far past its item.
    static let bleed: CGFloat = 1

    private(set) var isDamaged: [Bool]
    private let grid: TileGrid
    private let stack = CallStack()

    /// `transform` leads from points to pixels.
    init(between old: DisplayList, and new: DisplayList, through transform: CGAffineTransform, over size: PixelSize) {
        grid = TileGrid(over: size)
        isDamaged = Array(repeating: false, count: grid.count)
        compare(old, new, through: transform)
        // A material reads far around itself, and needs those pixels as they were before what is in front of it.
        if new.features.contains(.blursBackdrop), isDamaged.contains(true) { isDamaged = isDamaged.map { _ in true } }
    }

    private mutating func compare(_ oldList: DisplayList, _ newList: DisplayList, through transform: CGAffineTransform)
    {
        var old = oldList.items[...]
        var new = newList.items[...]
        if old.count != new.count {
            while let first = old.first, first.isUnchanged(in: new.first) {
                (old, new) = (old.dropFirst(), new.dropFirst())
            }
            while let last = old.last, last.isUnchanged(in: new.last) { (old, new) = (old.dropLast(), new.dropLast()) }
        }
        for (before, after) in zip(old, new) { compare(before, after, through: transform) }
        let common = min(old.count, new.count)
        for item in [old.dropFirst(common), new.dropFirst(common)].joined() { add(item, through: transform) }
    }

    private mutating func compare(
        _ old: DisplayList.Item, _ new: DisplayList.Item, through transform: CGAffineTransform
    ) {
        if old === new, !new.features.contains(.readsClock) { return }
        if case .group(let effect, let before) = old.content, case .group(effect, let after) = new.content,
            old.opacity == new.opacity, old.blendMode == new.blendMode, stack.hasRoom
        {
            switch effect {
            case .transform(let inner): return compare(before, after, through: inner.concatenating(transform))
            case .opacity, .blend, .onePart: return compare(before, after, through: transform)
            // How these are painted depends on their content as a whole.
            case .clip(let path, _) where path.isRectangle && transform.keepsAxes && old.bounds == new.bounds:
                return compare(before, after, through: transform)
            default: break
            }
        }
        guard !old.isUnchanged(in: new) else { return }
        add(old, through: transform)
        add(new, through: transform)
    }

    private mutating func add(_ item: DisplayList.Item, through transform: CGAffineTransform) {
        let whole = PixelRect(size: grid.size).rect
        let pixels = item.bounds.applying(transform).outset(by: Self.bleed).intersection(whole).integral
        if !pixels.isEmpty { grid.forEachTile(touching: PixelRect(pixels)) { isDamaged[$0] = true } }
    }
}

extension DisplayList.Item {
    fileprivate func isUnchanged(in new: DisplayList.Item?) -> Bool { !features.contains(.readsClock) && self == new }
}

extension Path {
    var isRectangle: Bool { if case .rectangle? = standardShape { true } else { false } }
}
