import CausticLanguage
import CausticSupport

// Members of values whose types only the running program knows.
extension Compiler {
    func dynamicValue(_ member: DynamicMember, of base: TypedExpression?, at span: Span, mayBeMissing: Bool = false)
        -> Code<Value>
    {
        guard let base else {
            let (site, captured) = site(for: member)
            return { frame in try site.implicit(captured: captured(frame), in: frame.runtime) }
        }
        return dynamicPlace(member, of: base, at: span, mayBeMissing: mayBeMissing).get
    }

    func dynamicPlace(_ member: DynamicMember, of base: TypedExpression, at span: Span, mayBeMissing: Bool = false)
        -> Place
    {
        let (site, captured) = site(for: member)
        let owner = place(base)
        let location = ErrorPlace(span)
        let get = located(at: span) { frame -> Value in
            let runtime = frame.runtime
            var subject = try owner.get(frame)
            if let found = try site.lookUpWithoutTypes(
                in: subject, mayBeMissing: mayBeMissing, captured(frame), runtime)
            {
                return found
            }
            let use = try site.use(on: subject, in: runtime)
            guard use.isMutating else {
                return try use.function.get(from: use.prepare(subject, runtime), captured: captured(frame), in: runtime)
            }
            subject = .void
            let values = try captured(frame)
            try owner.modify(frame) { whole in
                whole = try use.prepare(whole.take(), runtime)
                subject = try use.function.getChanging(&whole, captured: values, in: runtime)
            }
            return subject
        }
        return Place(get: get) { frame, change in
            let values = try captured(frame)
            do {
                try owner.modify(frame) { whole in
                    if try site.modifyEntry(of: &whole, in: frame.runtime, change) { return }
                    let use = try site.use(on: whole, in: frame.runtime)
                    whole = try use.prepare(whole.take(), frame.runtime)
                    try use.function.modify(&whole, captured: values, in: frame.runtime, change)
                }
            } catch { throw location.locating(error) }
        }
    }

    private func site(for member: DynamicMember) -> (DynamicSite, Code<[Value]>) {
        let captures = member.isCalled ? checked.captures(of: member.arguments) : []
        return (DynamicSite(member, substitution: substitution, captures: captures, in: program), values(of: captures))
    }
}

/// One use of a dynamic member. It is checked and compiled for each type that its base turns out to have.
private final class DynamicSite {
    struct Use {
        let function: PlaceFunction
        let isMutating: Bool
        let type: StaticType
        let error: Diagnostic?

        func prepare(_ base: Value, _ runtime: Runtime) throws -> Value {
            base.isOpen ? try runtime.conform(base, to: type) : base
        }
    }

    /// What checking a use costs, in steps.
    private static let cost = 500

    private let member: DynamicMember
    private let substitution: Substitution
    private let captures: [LocalVariable]
    private unowned let program: Program
    private var uses: [RuntimeType: Use] = [:]

    init(_ member: DynamicMember, substitution: Substitution, captures: [LocalVariable], in program: Program) {
        self.member = member
        self.substitution = substitution
        self.captures = captures
        self.program = program
    }

    /// As in `.red`, which waits for a type.
    func implicit(captured: [Value], in runtime: Runtime) throws -> Value {
        try runtime.budget.allocate(Budget.link)
        return .implicit(
            ImplicitMember(name: member.name) { [self] type in
                let open =
                    if case .existential(let constraints) = type { StaticType.placeholder(constraints) } else { type }
                let use = try use(on: program.type(.metatype(open)), in: runtime)
                return try use.function.get(from: .type(program.type(type)), captured: captured, in: runtime)
            })
    }

    /// A key of an object in the data, or the next link of an implicit member. Nil for anything else.
    func lookUpWithoutTypes(
        in base: Value, mayBeMissing: Bool, _ captured: @autoclosure () throws -> [Value], _ runtime: Runtime
    )
        throws -> Value?
    {
        if case .implicit(let first) = base {
            let captured = try captured()
            try runtime.budget.allocate(Budget.link)
            return .implicit(
                ImplicitMember(name: first.name) { [self] type in
                    let value = try runtime.descending { try first.resolve(type) }
                    return try use(on: value, in: runtime).function.get(from: value, captured: captured, in: runtime)
                })
        }
        guard case .dictionary(let table) = base, table.isRecord, !member.isCalled else { return nil }
        // A key that is spelt otherwise does not hide a dictionary's own members.
        guard try table[.text(member.name)] != nil || use(on: runtime.type(of: base), in: runtime).error != nil else {
            return nil
        }
        if let found = try runtime.data.value(named: member.name, in: table) {
            return mayBeMissing && found.isBlank ? .nil : found
        }
        guard mayBeMissing else { throw runtime.data.unknownKey(member.name, in: table) }
        try runtime.data.checkForSlip(of: member.name, in: table)
        return .nil
    }

    /// False unless the base is an object from the data.
    func modifyEntry(of base: inout Value, in runtime: Runtime, _ change: Change) throws -> Bool {
        guard case .dictionary(var table) = base, table.isRecord, !member.isCalled else { return false }
        var entry = try runtime.data.value(named: member.name, in: table) ?? .nil
        try change(&entry)
        try runtime.budget.allocate(Storage(of: base).size)
        table.set(entry, for: .string(member.name), .text(member.name))
        base = .dictionary(table)
        return true
    }

    /// Text from the data is of the first type that has the member and that it can spell.
    func use(on base: Value, in runtime: Runtime) throws -> Use {
        if base.isNull, try use(on: program.type(named: "Optional"), in: runtime).error != nil {
            throw CausticError("this is nil, so it has no '\(member.name)'; unwrap it first")
        }
        let first = try use(on: runtime.type(of: base), in: runtime)
        guard first.error != nil, base.isOpen else { return first }
        for name in ["Int", "Double", "Bool", "Date", "Color"] {
            let other = try use(on: program.type(named: name), in: runtime)
            if other.error == nil, try runtime.convert(base, to: other.type) != nil { return other }
        }
        return first
    }

    private func use(on type: RuntimeType, in runtime: Runtime) throws -> Use {
        if let known = uses[type] { return known }
        guard type.type != .dynamic, type.type != .metatype(.dynamic) else {
            throw CausticError("nothing says which type '\(member.name)' belongs to")
        }
        try runtime.budget.spend(Self.cost)
        let typed = program.checked.checking(member, on: type.type)
        var isMutating = false
        var error: Diagnostic?
        switch typed.returnedValue?.kind {
        case .call(let reference, _, _): isMutating = reference.declaration.syntax.modifiers.contains(.mutating)
        case .invalid(let found, _): error = found
        default: break
        }
        let use = Use(
            function: PlaceFunction(typed, substitution: substitution, captures: captures, in: program),
            isMutating: isMutating, type: type.type, error: error)
        uses[type] = use
        return use
    }
}
