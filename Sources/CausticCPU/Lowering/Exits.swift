/// Where the lanes that enter a stretch of code come out of it.
///
/// Masks here are relative: each is meaningful only in the lanes that entered. That is what lets a stretch be
/// skipped when none do, and leave garbage behind.
struct Exits {
    enum Target: Hashable {
        case block(ID)
        case `return`
        /// Where a function that has returned goes on in its caller.
        case afterCall
        case discard
    }

    struct Exit {
        let target: Target
        var lanes: Scalar
        /// The variables on the way out. Empty where they no longer matter, or a loop has captured them.
        var cells: [Value]
    }

    private(set) var all: [Exit] = []

    /// No lane comes out.
    init() {}

    init(_ exit: Exit) {
        all = [exit]
    }

    /// The exits of `first` in the lanes of `mask`, and those of `second` in the others.
    init(where mask: Scalar, _ first: Exits, otherwise second: Exits) {
        all = first.all.map { exit in
            guard let other = second[exit.target] else {
                return Exit(target: exit.target, lanes: mask & exit.lanes, cells: exit.cells)
            }
            let cells = mask.choose(cells: exit.cells, other.cells)
            if exit.lanes.constant == nil || other.lanes.constant == nil {
                // The lanes that have gone elsewhere get whatever their arm was left with.
                for (cell, first) in zip(cells, exit.cells) where cell != first { mask.builder.markStale(cell) }
            }
            return Exit(target: exit.target, lanes: mask.choose(exit.lanes, other.lanes), cells: cells)
        }
        for exit in second.all where first[exit.target] == nil {
            all.append(Exit(target: exit.target, lanes: ~mask & exit.lanes, cells: exit.cells))
        }
        if all.count == 1 { all[0].lanes = mask.bits(.max) }
    }

    var isEmpty: Bool { all.isEmpty }

    subscript(target: Target) -> Exit? { all.first { $0.target == target } }

    mutating func remove(_ target: Target) -> Exit? {
        all.firstIndex { $0.target == target }.map { all.remove(at: $0) }
    }
}

extension Scalar {
    /// As a mask: the first variables in the lanes that are on, and the second in the others.
    func choose(cells first: [Value], _ second: [Value]) -> [Value] {
        zip(first, second).map { $0 == $1 ? $0 : builder.emit(.logic(.select), [value, $0, $1]) }
    }
}
