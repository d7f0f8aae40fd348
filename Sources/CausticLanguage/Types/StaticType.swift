/// The type of an expression or a declaration.
package indirect enum StaticType: Hashable {
    /// A struct, an enum or a class, with the arguments of the types around it and then its own.
    case nominal(NominalType, [StaticType])
    case tuple([Element])
    case function([StaticType], StaticType)
    case metatype(StaticType)
    /// `any P`. A result's `some P` is the same, since no more is known of it. `Any` has no constraints.
    case existential([Constraint])
    case parameter(GenericParameter)
    /// As in `T.Element`.
    case associated(StaticType, String)
    /// Only a function's parameter has this.
    case inOut(StaticType)
    /// A part that is yet to be inferred. Only an expected type has these.
    case placeholder([Constraint])
    /// Known only when the program runs, as the type of undeclared data is. It converts to and from any other.
    case dynamic

    package struct Element: Hashable {
        package let label: String?
        package let type: StaticType

        package init(label: String?, type: StaticType) {
            self.label = label
            self.type = type
        }
    }

    package static var void: StaticType { .tuple([]) }
    static var unknown: StaticType { .placeholder([]) }

    package var nominal: NominalType? { if case .nominal(let nominal, _) = self { nominal } else { nil } }
    package var standard: StandardType? { nominal?.standard }
    /// What an optional holds.
    package var wrapped: StaticType? { standard == .optional ? parts.first : nil }
    /// Without any optionals around it.
    package var unwrapped: StaticType { wrapped?.unwrapped ?? self }
    package var optionalDepth: Int { wrapped.map { $0.optionalDepth + 1 } ?? 0 }
    package var isFunction: Bool { if case .function = self { true } else { false } }
    var isPlaceholder: Bool { if case .placeholder = self { true } else { false } }
    package var hasPlaceholder: Bool { contains(where: \.isPlaceholder) }
    /// With nothing left to infer.
    package var settled: StaticType { replacing { $0.isPlaceholder ? .dynamic : nil } }

    /// The types that it is directly made of.
    package var parts: [StaticType] {
        switch self {
        case .nominal(_, let arguments): arguments
        case .tuple(let elements): elements.map(\.type)
        case .function(let parameters, let result): parameters + [result]
        case .metatype(let inner), .associated(let inner, _), .inOut(let inner): [inner]
        case .existential, .parameter, .placeholder, .dynamic: []
        }
    }

    /// Whether it differs from the other only in its parts, and in the labels of tuples.
    func hasShape(of other: StaticType) -> Bool {
        switch (self, other) {
        case (.nominal(let first, _), .nominal(let second, _)): first === second
        case (.tuple, .tuple), (.function, .function): parts.count == other.parts.count
        case (.metatype, .metatype), (.inOut, .inOut): true
        default: self == other
        }
    }

    /// Whether the two are the same wherever both are known.
    package func agrees(with other: StaticType) -> Bool {
        switch (self, other) {
        case (.dynamic, _), (_, .dynamic), (.placeholder, _), (_, .placeholder): true
        case (.associated, .associated): self == other
        default: hasShape(of: other) && zip(parts, other.parts).allSatisfy { $0.agrees(with: $1) }
        }
    }

    package func contains(where test: (StaticType) -> Bool) -> Bool {
        test(self) || parts.contains { $0.contains(where: test) }
    }

    /// With each outermost part for which `transform` gives another replaced by that.
    func replacing(_ transform: (StaticType) -> StaticType?) -> StaticType {
        if let replacement = transform(self) { return replacement }
        guard case .existential(let constraints) = self else {
            return with(parts: parts.map { $0.replacing(transform) })
        }
        return .existential(constraints.map { $0.replacing(transform) })
    }

    /// With its placeholders filled from the same places in the other.
    func filled(from other: StaticType) -> StaticType {
        if isPlaceholder { return other.isPlaceholder && other == .unknown ? self : other }
        return hasShape(of: other) ? with(parts: zip(parts, other.parts).map { $0.filled(from: $1) }) : self
    }

    package func with(parts: [StaticType]) -> StaticType {
        switch self {
        case .nominal(let nominal, _): .nominal(nominal, parts)
        case .tuple(let elements): .tuple(zip(elements, parts).map { Element(label: $0.label, type: $1) })
        case .function: .function(parts.dropLast(), parts[parts.count - 1])
        case .metatype: .metatype(parts[0])
        case .associated(_, let name): .associated(parts[0], name)
        case .inOut: .inOut(parts[0])
        case .existential, .parameter, .placeholder, .dynamic: self
        }
    }

    /// A few declarations can double a type's size at each step, so the checker gives up on one that has grown so large.
    var isTooLarge: Bool {
        var count = 0
        return contains { _ in
            count += 1
            return count > 256
        }
    }
}

/// A protocol or a class that a type must conform to or inherit from.
package struct Constraint: Hashable {
    package let nominal: NominalType
    /// The associated types that it fixes, as `Sequence<Int>` fixes `Element`.
    package var associatedTypes: [String: StaticType] = [:]

    func replacing(_ transform: (StaticType) -> StaticType?) -> Constraint {
        Constraint(nominal: nominal, associatedTypes: associatedTypes.mapValues { $0.replacing(transform) })
    }
}

package final class GenericParameter: HashableByIdentity {
    package let name: String

    init(_ name: String) { self.name = name }
}

/// One clause of a generic signature.
enum Requirement {
    case conformance(StaticType, Constraint)
    case sameType(StaticType, StaticType)
}

package typealias Substitution = [GenericParameter: StaticType]

package protocol HashableByIdentity: AnyObject, Hashable {}

extension HashableByIdentity {
    package static func == (first: Self, second: Self) -> Bool { first === second }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
