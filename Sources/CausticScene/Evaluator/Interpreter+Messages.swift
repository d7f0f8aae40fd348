import CausticSupport
import CausticViews

extension Interpreter {
    func unknown(_ name: String, in scope: Scope, isCalled: Bool) -> CausticError {
        var names = program.typeNames + Library.typeNames + memberNames(of: .type("")) + data.keys
        names += sequence(first: scope.innermost) { $0?.outer }.compactMap { $0?.name }
        names += scope.receiver.map { memberNames(of: $0.value) } ?? []
        let isVariable = !isCalled && name.first?.isUppercase != true
        let what = isVariable ? "no variable or data key" : "nothing named"
        return unknown(name, "there is \(what) '\(name)'", among: names, mayBeSwiftUIs: !isVariable)
    }

    func unknown(_ name: String, of base: Value) -> CausticError {
        switch base {
        case .null: return CausticError("this is nil, so it has no '\(name)'; unwrap it first")
        case .dictionary(let table) where table.isRecord:
            let keys = table.entries.compactMap { String($0.key, in: self) }
            return CausticError("the data has no key '\(name)' here; \(keys.prefix(20).hint(for: name))")
        case .type(let type): return unknown(name, "\(type) has no member '\(name)'", among: memberNames(of: base))
        default:
            let isMethod = members(named: name).builtIn.contains {
                $0.parameters != nil && base.kinds.contains($0.owner)
            }
            guard !isMethod else { return CausticError("'\(name)' is a method; call it with brackets") }
            return unknown(name, "\(base.summary) has no member '\(name)'", among: memberNames(of: base))
        }
    }

    func unknownType(_ name: String) -> CausticError {
        unknown(name, "there is no type '\(name)'", among: program.typeNames + Library.typeNames)
    }

    /// Nil if there was nothing of the name to try.
    func error(for overloads: Overloads) -> CausticError? {
        guard overloads.mismatches.isEmpty else { return error(for: overloads.mismatches) }
        guard !overloads.unmatched.isEmpty else { return nil }
        let (name, written) = (overloads.members.name, overloads.arguments.map { Parameter(label: $0.label) })
        var seen: Set<String> = []
        let expected = overloads.unmatched.map { $0.signature(of: name) }.filter { seen.insert($0).inserted }
        let others = overloads.members.builtIn.isEmpty ? "" : ". Any other form is unsupported in a scene"
        return CausticError(
            "the labels of \(written.signature(of: name)) do not fit; expected \(expected.listed(with: "or"))\(others)")
    }

    /// About the argument that the overloads got furthest with.
    func error(for mismatches: [Mismatch]) -> CausticError {
        let last = mismatches.map { $0.argument.offset ?? $0.position }.max()
        let furthest = mismatches.filter { $0.argument.offset ?? $0.position == last }
        var seen: Set<String> = []
        let (argument, expected) = (furthest[0].argument, furthest.map(\.expected).filter { seen.insert($0).inserted })
        let error =
            explanation(of: argument.value, expecting: expected)
            ?? CausticError(complaint(about: argument, expecting: expected))
        return argument.offset.flatMap { source.locating(error, at: $0) as? CausticError } ?? error
    }

    private func complaint(about argument: Argument, expecting expected: [String]) -> String {
        let conversion =
            switch argument.value {
            case .int where expected.contains("Double"): "; convert it with Double(…) or CGFloat(…)"
            case .real where expected.contains("Int"): "; convert it with Int(…)"
            case .int, .real, .number: expected.contains("String") ? "; put it in a string, as in \"\\(x)\"" : ""
            default: ""
            }
        return
            "expected \(expected.listed(with: "or"))\(argument.label.map { " for '\($0):'" } ?? ""), not \(argument.value.summary)\(conversion)"
    }

    /// Why an implicit member, or one of an array's elements, does not fit.
    private func explanation(of value: Value, expecting expected: [String]) -> CausticError? {
        if case .array(let elements) = value,
            let name = expected.first(where: { $0.hasPrefix("[") }).map({ String($0.dropFirst().dropLast()) }),
            !name.contains(where: "[(:".contains),
            let odd = elements.first(where: { (try? cast($0, to: .named(name))) == nil })
        {
            return error(for: [Mismatch(argument: Argument(value: odd), expected: name)])
        }
        guard case .implicit(let links) = value else { return nil }
        let first = links[0].name
        guard let type = expected.first(where: { first == "init" || memberNames(of: .type($0)).contains(first) }) else {
            return unknown(
                first, "\(expected.listed(with: "or")) has no member '\(first)'",
                among: expected.flatMap { memberNames(of: .type($0)) })
        }
        do {
            _ = try resolve(links, on: type, explaining: true)
            return nil
        } catch {
            return error as? CausticError
        }
    }

    private func unknown(_ name: String, _ message: String, among names: [String], mayBeSwiftUIs: Bool = true)
        -> CausticError
    {
        guard !UnsupportedNames.contains(name) else { return CausticError("'\(name)' is unsupported in a scene") }
        guard
            let nearest = names.filter({
                $0 != name && $0.count > 1
                    && (name.count > 2 && $0.first?.isUppercase == name.first?.isUppercase
                        || $0.lowercased() == name.lowercased() && $0.count < 8)
            }).sorted().nearest(to: name)
        else {
            return CausticError(mayBeSwiftUIs ? "\(message), or it is unsupported in a scene" : message)
        }
        return CausticError("\(message); did you mean '\(nearest)'?")
    }

    private func memberNames(of value: Value) -> [String] {
        let (owners, isStatic) = owners(of: value)
        var names = program.declarations.filter { $1.contains { $0.isStatic == isStatic && owners.contains($0.owner) } }
            .map(\.key)
        names += Library.members.filter { $1.contains { $0.isStatic == isStatic && owners.contains($0.owner) } }.map(
            \.key)
        if let type = owners.first.flatMap({ program.types[$0] }) {
            names += isStatic ? type.cases.map(\.name) : type.fields.map(\.name)
        }
        if case .tuple(_, let labels) = value { names += labels.compactMap(\.self) }
        return names
    }
}
