/// The type that several expressions suggest for one generic parameter, or for the elements of a literal.
struct Proposal {
    /// A stronger suggestion replaces a weaker one, and equal ones are joined.
    private enum Strength: Comparable {
        case none
        case literal
        /// `price * 2` is as dynamic as the price is.
        case dynamic
        case firm
    }

    private(set) var type: StaticType?
    private var strength = Strength.none

    var isLiteral: Bool { strength == .literal }

    mutating func add(_ suggested: StaticType, isLiteral: Bool, join: (StaticType, StaticType) -> StaticType?) {
        let offered: Strength = suggested == .dynamic ? .dynamic : isLiteral ? .literal : .firm
        defer { strength = max(strength, offered) }
        guard let old = type else {
            type = suggested
            return
        }
        let stronger = offered > strength ? suggested : old
        let weaker = offered > strength ? old : suggested
        if offered == strength, let joined = join(old, suggested) {
            type = joined
            return
        }
        if offered == strength, isLiteral {
            type = Self.widest(old, suggested)
            return
        }
        // In `flag ? value : nil`, the literal still makes the whole an optional.
        let gainsNil = weaker.wrapped != nil && stronger.wrapped == nil && stronger != .dynamic
        type = gainsNil ? weaker.with(parts: [stronger]) : stronger.filled(from: weaker)
    }

    /// The type with Double for Int, if only literals have suggested that Int.
    func asReal(_ resolver: Resolver) -> StaticType? {
        guard isLiteral, let type, type.contains(where: { $0.standard == .int }) else { return nil }
        return type.replacing { $0.standard == .int ? resolver.type(.double) : nil }
    }

    /// Integer literals can be real ones too, so `[1, 2.5]` has reals.
    private static func widest(_ first: StaticType, _ second: StaticType) -> StaticType {
        if first.isPlaceholder || first.standard == .int && second.standard == .double { return second }
        if let wrapped = first.wrapped { return first.with(parts: [widest(wrapped, second.wrapped ?? second)]) }
        if second.wrapped != nil { return widest(second, first) }
        return first.hasShape(of: second) ? first.with(parts: zip(first.parts, second.parts).map(widest)) : first
    }
}
