/// What is known so far of the generic parameters of one call.
struct Inference {
    /// A parameter's value has placeholders for as long as it is not wholly known.
    private(set) var substitution: Substitution
    /// Those whose values only literals have given.
    private(set) var literals: [GenericParameter: Proposal] = [:]
    let requirements: [Requirement]
    private let checker: Checker
    private let scope: Scope

    private var resolver: Resolver { checker.resolver }

    init(for member: Resolver.Member, by checker: Checker, in scope: Scope) {
        self.checker = checker
        self.scope = scope
        let own = member.declaration.context.parameters.map { ($0, StaticType.unknown) }
        let substitution = member.substitution.merging(own) { _, open in open }
        self.substitution = substitution
        // A local function's context has the requirements of the function around it too, which already hold.
        // So do those of a type of which there is a value.
        let ofOwner = member.substitution.values.contains(where: \.hasPlaceholder) ? nil : member.declaration.owner
        let held = ofOwner.map { checker.resolver.requirements(in: $0.context).count } ?? 0
        requirements = checker.resolver.requirements(in: member.declaration.context).dropFirst(held).filter {
            requirement in
            requirement.types.contains { $0.contains { $0.isParameter(in: substitution) } }
        }
        propagate()
    }

    /// The type as far as it is known. A parameter that is not has a placeholder with its constraints.
    func expected(for type: StaticType) -> StaticType {
        guard type.contains(where: isOpen) else { return checker.substitute(type, substitution, in: scope) }
        var constrained = substitution
        for (parameter, value) in substitution where value.isPlaceholder {
            constrained[parameter] = .placeholder(constraints(on: parameter))
        }
        return checker.substitute(type, constrained, in: scope)
    }

    func isOpen(_ type: StaticType) -> Bool {
        if case .parameter(let parameter) = type { substitution[parameter]?.hasPlaceholder == true } else { false }
    }

    /// Learns from the type of one argument or of the result.
    mutating func bind(_ pattern: StaticType, to actual: StaticType) {
        for (parameter, value) in suggestions(from: actual, for: pattern) { fill(parameter, with: value) }
        propagate()
    }

    /// Learns from several arguments at once, so that `max(1, x)` takes its type from `x`.
    mutating func bind(_ arguments: [(pattern: StaticType, value: TypedExpression)], preferringReals: Bool) {
        // A variable that is passed `inout` cannot be converted, so its type stands.
        for case (.inOut(let pattern), let value) in arguments where value.type != .dynamic {
            bind(.inOut(pattern), to: value.type)
        }
        var proposals: [GenericParameter: Proposal] = [:]
        for (pattern, value) in arguments {
            for (parameter, type) in suggestions(from: value.type, for: pattern) {
                proposals[parameter, default: Proposal()].add(type, isLiteral: value.isLiteral) {
                    checker.join($0, $1, in: scope)
                }
            }
        }
        // The `0` of `values.reduce(0, +)` is as dynamic as the values are.
        let isOfData = substitution.values.contains { $0.standard == .array && $0.parts == [.dynamic] }
        for (parameter, proposal) in proposals {
            let isOpenNumber = isOfData && proposal.isLiteral && proposal.type?.standard == .int
            fill(
                parameter,
                with: isOpenNumber
                    ? .dynamic : (preferringReals ? proposal.asReal(resolver) : nil) ?? proposal.type ?? .unknown)
        }
        literals = proposals.filter(\.value.isLiteral)
        propagate()
    }

    /// Learns from the type that the context wants of the result.
    mutating func bind(result: StaticType, toExpected expected: StaticType) {
        switch expected {
        case .dynamic: break
        case .placeholder(let constraints), .existential(let constraints):
            for (name, fixed) in constraints.flatMap(\.associatedTypes) where result.nominal != nil {
                bind(resolver.associatedType(name, of: result, in: nil), to: fixed)
            }
        case _ where expected.wrapped != nil && result.wrapped == nil:
            bind(result: result, toExpected: expected.unwrapped)
        default: if result.wrapped == nil || expected.wrapped != nil { bind(result, to: expected) }
        }
    }

    /// Whether anything is still unknown that could be a real number, as in `-.pi`.
    var hasOpenNumber: Bool { substitution.contains { $1.isPlaceholder && isNumeric($0) } }

    mutating func makeOpenNumbersReal() {
        for (parameter, value) in substitution where value.isPlaceholder && isNumeric(parameter) {
            fill(parameter, with: resolver.type(.double))
        }
    }

    /// Empty for any type but a generic parameter.
    func constraints(on type: StaticType) -> [Constraint] {
        if case .parameter(let parameter) = type { constraints(on: parameter) } else { [] }
    }

    private func isNumeric(_ parameter: GenericParameter) -> Bool {
        let bound = StaticType.existential(constraints(on: parameter))
        return checker.meets(resolver.type(.double), constraints(on: parameter), in: scope)
            && resolver.ancestors(of: bound, in: nil).contains { $0.nominal.name == "AdditiveArithmetic" }
    }

    private func constraints(on parameter: GenericParameter) -> [Constraint] {
        var fixed: [String: StaticType] = [:]
        var bounds: [NominalType] = []
        for requirement in requirements {
            switch requirement {
            case .conformance(.parameter(parameter), let constraint): bounds.append(constraint.nominal)
            case .sameType(.associated(.parameter(parameter), let name), let other),
                .sameType(let other, .associated(.parameter(parameter), let name)):
                let value = checker.substitute(other, substitution, in: scope)
                if !value.isPlaceholder { fixed[name] = value }
            default: break
            }
        }
        if case .placeholder(let given)? = substitution[parameter] {
            bounds += given.map(\.nominal).filter { !bounds.contains($0) }
        }
        return bounds.enumerated().map { Constraint(nominal: $1, associatedTypes: $0 == 0 ? fixed : [:]) }
    }

    private mutating func fill(_ parameter: GenericParameter, with value: StaticType) {
        guard !value.isPlaceholder else { return }
        substitution[parameter] = substitution[parameter]?.filled(from: value.isTooLarge ? .dynamic : value)
    }

    /// A requirement that two types be the same tells each about the other.
    private mutating func propagate() {
        for _ in 0..<2 {
            for case .sameType(let first, let second) in requirements {
                for (pattern, known) in [(first, second), (second, first)] where pattern.contains(where: isOpen) {
                    let actual = checker.substitute(known, substitution, in: scope)
                    for (parameter, value) in suggestions(from: actual, for: pattern) { fill(parameter, with: value) }
                }
            }
        }
    }

    private func suggestions(from actual: StaticType, for pattern: StaticType) -> [(GenericParameter, StaticType)] {
        if case .associated = pattern { return [] }
        guard pattern.contains(where: isOpen), !actual.isPlaceholder else { return [] }
        if case .parameter(let parameter) = pattern { return [(parameter, actual)] }
        if actual == .dynamic { return pattern.parts.flatMap { suggestions(from: .dynamic, for: $0) } }
        if pattern.hasShape(of: actual) {
            return zip(pattern.parts, actual.parts).flatMap { suggestions(from: $1, for: $0) }
        }
        if let wrapped = pattern.wrapped { return suggestions(from: actual, for: wrapped) }
        // A closure may name the parts of its one parameter.
        if case .function(_, let result) = pattern, case .function(_, let given) = actual {
            return suggestions(from: given, for: result)
        }
        guard
            let parent = resolver.ancestors(of: actual, in: scope.context).first(where: {
                $0.nominal === pattern.nominal
            })
        else { return [] }
        return suggestions(from: resolver.substitute(parent.nominal.selfType, parent.substitution), for: pattern)
    }
}

extension Requirement {
    var types: [StaticType] {
        switch self {
        case .conformance(let subject, _): [subject]
        case .sameType(let first, let second): [first, second]
        }
    }
}

extension StaticType {
    fileprivate func isParameter(in substitution: Substitution) -> Bool {
        if case .parameter(let parameter) = self { substitution[parameter] != nil } else { false }
    }
}
