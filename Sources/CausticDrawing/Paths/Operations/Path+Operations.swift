// An area comes back as its true outline: closed subpaths that never cross, clockwise around it and the other way around
// its holes. Curves stay curves. `eoFill` says how the operands are filled.
extension Path {
    package enum Operation: Sendable, CaseIterable {
        case union, intersection, subtraction, symmetricDifference, lineIntersection, lineSubtraction
    }

    /// What either path covers.
    public func union(_ other: Path, eoFill: Bool = false) -> Path { applying(.union, other, eoFill: eoFill) }

    /// What both paths cover.
    public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
        applying(.intersection, other, eoFill: eoFill)
    }

    /// What this path covers, and the other does not.
    public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
        applying(.subtraction, other, eoFill: eoFill)
    }

    /// What just one of the paths covers.
    public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
        applying(.symmetricDifference, other, eoFill: eoFill)
    }

    /// The parts of this path's line that lie in the other's area, or on its edge.
    public func lineIntersection(_ other: Path, eoFill: Bool = false) -> Path {
        applying(.lineIntersection, other, eoFill: eoFill)
    }

    /// The parts of this path's line that lie outside the other's area.
    public func lineSubtraction(_ other: Path, eoFill: Bool = false) -> Path {
        applying(.lineSubtraction, other, eoFill: eoFill)
    }

    /// The same area, as an outline that fills alike by either rule.
    public func normalized(eoFill: Bool = true) -> Path { union(Path(), eoFill: eoFill) }

    /// Past a limit the result is empty, and the renderer that asked for it throws.
    private func applying(_ operation: Operation, _ other: Path, eoFill: Bool) -> Path {
        Self.reportingFailure { try result(of: operation, with: other, eoFill: eoFill) }
    }

    package func result(of operation: Operation, with other: Path, eoFill: Bool) throws -> Path {
        func isFilled(_ winding: Int) -> Bool { eoFill ? !winding.isMultiple(of: 2) : winding != 0 }
        func touchesOther(_ edge: Arrangement.Edge) -> Bool { isFilled(edge.left.y) || isFilled(edge.right.y) }

        let overlay = try PathOverlay(
            self, isLine: operation == .lineIntersection || operation == .lineSubtraction, other)
        return switch operation {
        case .union: overlay.area { isFilled($0.x) || isFilled($0.y) }
        case .intersection: overlay.area { isFilled($0.x) && isFilled($0.y) }
        case .subtraction: overlay.area { isFilled($0.x) && !isFilled($0.y) }
        case .symmetricDifference: overlay.area { isFilled($0.x) != isFilled($0.y) }
        case .lineIntersection: overlay.line(where: touchesOther)
        case .lineSubtraction: overlay.line { !touchesOther($0) }
        }
    }
}
