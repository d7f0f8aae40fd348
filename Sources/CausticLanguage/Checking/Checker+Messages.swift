import CausticSupport

// The wording of mistakes.
extension Checker {
    func mismatch(_ value: TypedExpression, _ expected: StaticType, label: String? = nil) -> Diagnostic {
        let given =
            if case .null = value.kind { "nil" } else if case .closure = value.kind, !expected.unwrapped.isFunction {
                "a closure"
            } else { "\(value.type)" }
        var advice = ""
        if value.type.wrapped?.agrees(with: expected) == true, given != "nil" {
            advice = "; unwrap it with 'if let' or '??'"
        }
        if ["String", "LocalizedStringKey", "StringProtocol"].contains("\(expected)") {
            advice += Self.adviceForText(from: value.type)
        }
        return Diagnostic(
            "expected \(expected)\(label.map { " for '\($0):'" } ?? ""), not \(given)\(advice)", at: value.span)
    }

    func notUnwrapped(_ type: StaticType, at span: Span) -> Diagnostic {
        Diagnostic("\(type) is an optional; unwrap it with '?', 'if let' or '??'", at: span)
    }

    func unhandledError(at span: Span) -> Diagnostic {
        Diagnostic("an error from here is not handled; catch it, or mark the function 'throws'", at: span)
    }

    func unknownName(_ name: String, at span: Span, in scope: Scope) -> Diagnostic {
        if let absence = resolver.library.absence(of: name, at: span) { return absence }
        let members = scope.context.owners.flatMap { resolver.memberNames(of: $0.selfType, in: scope.context) }
        let known = scope.chain.flatMap(\.variables.keys) + members + resolver.modules.flatMap(\.names)
        return Diagnostic("there is nothing named '\(name)'\(ending(for: name, among: known))", at: span)
    }

    func unknownMember(_ name: String, of base: StaticType, at span: Span, in scope: Scope) -> Diagnostic {
        let type = if case .metatype(let instance) = base { instance } else { base }
        if let wrapped = base.wrapped, !resolver.members(named: name, of: wrapped, in: scope.context).isEmpty {
            return notUnwrapped(base, at: span)
        }
        let known = resolver.memberNames(of: type, in: scope.context)
        if let other = resolver.members(named: name, of: type, in: scope.context).first?.declaration {
            return Diagnostic(
                "'\(name)' belongs to \(other.isStatic ? "the type \(type), and not to its values" : "each value of \(type), and not to the type")",
                at: span)
        }
        let isOfLibrary = resolver.ancestors(of: type, in: scope.context).contains { $0.nominal.context.isLibrary }
        if known.contains(name) { return Diagnostic("'\(name)' is private to another file", at: span) }
        if let absence = resolver.library.absence(of: name, at: span) { return absence }
        return Diagnostic(
            "\(type.nominal?.fullName ?? "\(type)") has no member '\(name)'\(ending(for: name, among: known, mayBeUnsupported: isOfLibrary))",
            at: span
        )
    }

    /// For a call whose labels fit no overload.
    func unmatched(_ call: Call, in scope: Scope) -> TypedExpression {
        let name = call.name == "#interpolation" ? "\\" : call.candidates.first?.declaration.fullName ?? call.name
        let written = (call.arguments ?? []).map { ($0.label ?? "_") + ":" }.joined()
        var seen: Set<String> = []
        let forms = call.candidates.sorted { !$0.declaration.isDisfavored && $1.declaration.isDisfavored }.map {
            name + signature(of: $0.declaration).labels
        }.filter {
            seen.insert($0).inserted
        }
        let error = Diagnostic(
            "the labels of \(name)(\(written)) do not fit; expected \(Array(forms.prefix(12)).listed(with: "or"))",
            at: call.span)
        let parts = (call.arguments ?? []).map { infer($0.value, expecting: .dynamic, in: scope) }
        // What follows can still be checked if every overload gives the same.
        let results = Set(
            call.candidates.map { substitute(signature(of: $0.declaration).result, $0.member.substitution, in: scope) })
        let result =
            results.count == 1 ? results.first.flatMap { $0.contains(where: \.isAbstract) ? nil : $0.settled } : nil
        return .invalid(error, [call.candidates.first?.base].compactMap(\.self) + parts, type: result ?? .dynamic)
    }

    /// For a call whose best overload does not fit. An argument of the wrong type already holds its own mistake.
    func misfit(_ attempt: Attempt, of call: Call, as expression: TypedExpression, in scope: Scope) -> TypedExpression {
        if call.isOperator {
            let operands = (call.arguments ?? []).map { infer($0.value, in: scope) }
            let isOwnFault = zip(operands, call.arguments ?? []).allSatisfy {
                $0.score.errors == 0 || $1.value.dependsOnContext
            }
            guard isOwnFault else { return TypedExpression(.tuple(operands), .dynamic, at: call.span) }
            if operands.contains(where: { $0.error != nil }), expression.score.errors > 0 { return expression }
            let types = operands.map { if case .inOut(let inner) = $0.type { "\(inner)" } else { "\($0.type)" } }
            return .invalid(
                Diagnostic("'\(call.name)' cannot be applied to \(types.joined(separator: " and "))", at: call.span))
        }
        let name = attempt.candidate.declaration.fullName
        switch attempt.arguments.joined().contains(where: { $0.error != nil }) ? nil : attempt.unmet {
        case .conformance(let type, let constraint):
            return .invalid(
                Diagnostic("'\(name)' needs \(type) to conform to \(constraint.nominal.fullName)", at: call.span),
                [expression], type: expression.type)
        case .sameType(let first, let second):
            return .invalid(
                Diagnostic("'\(name)' needs \(first) and \(second) to be the same type", at: call.span), [expression],
                type: expression.type)
        case nil: return expression
        }
    }

    private static func adviceForText(from type: StaticType) -> String {
        [.int, .double, .cgFloat].contains(type.standard) ? #"; put it in a string, as in "\(value)""# : ""
    }

    private func ending(for name: String, among known: [String], mayBeUnsupported: Bool = true) -> String {
        let otherwise = mayBeUnsupported ? ", or it is unsupported in a scene" : ""
        return known.sorted().nearest(to: name).map { "; did you mean '\($0)'?" } ?? otherwise
    }
}
