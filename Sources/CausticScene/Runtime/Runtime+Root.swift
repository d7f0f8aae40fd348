import CausticLanguage
import CausticSupport
import CausticViews

/// What a run knows about the making of its root.
struct RootState {
    /// Which of the views that are being made are the root, whose properties the data replaces.
    enum Rule {
        case none
        case any
        /// Those that start a statement of the script.
        case at(Set<Span>)
    }

    /// What the root was first made from, and the static variables that it made.
    struct Origin {
        let randomState: UInt64
        let identifierCount: Int
        let statics: [ValueDeclaration]
    }

    var rule = Rule.none
    var origin: Origin?
    /// The `@Previewable` variables, which outlast each making.
    var previewProperties: [Span: Value] = [:]
}

extension Runtime {
    /// The named view, or else the top level's own views, the preview, `ContentView` or the last view of the file.
    func makeRoot(named name: String?) throws -> (view: any View, span: Span) {
        let made = try startingOver {
            if let name { return try make(program.checked.root(named: name)) }
            let script = try make(.script(program.checked.roots.script))
            guard (script.view as? ViewBlock)?.elements.isEmpty == true else { return script }
            guard let fallback = program.checked.roots.fallback else {
                throw Diagnostic(
                    "the scene has no view; write one, such as Text(\"Hello\"), or declare a struct that is a View",
                    at: program.checked.source.start)
            }
            return try make(fallback)
        }
        do { try data.checkKeys() } catch { throw ErrorPlace(made.span).locating(error) }
        return made
    }

    /// Runs the initialiser of a view that is written at a place.
    func makeView(by initializer: Reference, _ run: Routine, _ call: inout Call, at span: Span) throws -> Value {
        // What a view makes for its own properties is not the root.
        let rule = exchange(&root.rule, with: .none)
        defer { root.rule = rule }
        switch rule {
        case .at(let starts) where !starts.contains(span): return try run(&call)
        case .none: return try run(&call)
        case .any, .at: return try data.makeRoot(by: initializer, run, &call)
        }
    }

    /// A local `@State`, or another dynamic property. It belongs to the root.
    func previewProperty(named name: String, at span: Span, make: () throws -> Value) throws -> Value {
        if let known = root.previewProperties[span] { return known }
        let place = context.at(.position(-1 - span.offset))
        var property = try storingDates(always: true, make)
        _ = try connect(&property, named: name, in: place)
        root.previewProperties[span] = property
        return property
    }

    private func make(_ kind: SceneRoots.Root) throws -> (view: any View, span: Span) {
        let span: Span
        let make: () throws -> Value
        root.rule = .any
        defer { root.rule = .none }
        switch kind {
        case .script(let function), .preview(let function):
            if case .script = kind { root.rule = .at(Set(function.body.map(\.span))) }
            span =
                function.body.first(where: \.hasElements)?.span ?? function.body.first?.span
                ?? program.checked.source.start
            make = { try self.program.rootFunction(function)(in: self) }
        case .provider(let previews):
            span = previews.span
            let reference = Reference(declaration: previews, substitution: [:])
            let owner = program.type(program.checked.ownerType(of: reference) ?? .dynamic)
            make = { try self.program.property(for: reference).get(.type(owner), [], self) }
        case .view(let nominal):
            span = nominal.declaration.span
            make = {
                try self.makeView(
                    of: self.program.type(self.program.checked.substitute(nominal.selfType, [:])), at: span)
            }
        }
        do { return (try require(make(), as: SomeView.self).base, span) } catch {
            throw ErrorPlace(span).locating(error)
        }
    }

    /// By the first initialiser that needs nothing but what the data has.
    private func makeView(of type: RuntimeType, at span: Span) throws -> Value {
        let checked = program.checked
        let all = checked.members(named: "init", of: type.type).filter { $0.declaration.owner == type.type.nominal }
        let fitting = try all.first {
            try checked.signature(of: $0.declaration).parameters.allSatisfy {
                try $0.isOptional || data.field(named: $0.name) != nil
            }
        }
        guard let initializer = fitting ?? all.first else { throw CausticError("\(type.name) has no initialiser") }
        let arguments = try checked.signature(of: initializer.declaration).parameters.enumerated().map {
            index, parameter in
            parameter.isVariadic ? .array([]) : try program.defaultArgument(index, of: initializer)(self)
        }
        var call = Call(receiver: .type(type), arguments: arguments, runtime: self)
        return try makeView(by: initializer, program.routine(for: initializer), &call, at: span)
    }

    /// A root that reads the clock is made again in each frame, from the same random numbers and fresh variables.
    private func startingOver<Result>(_ make: () throws -> Result) rethrows -> Result {
        guard let origin = root.origin else {
            let randomState = random.state
            let count = identifierCount
            defer {
                // Made again for a change of state, the root must keep its models.
                let fresh = statics.filter { declaration, kept in
                    !kept.variable.value.isObject && (declaration.isVariable || !names.hasTimeline)
                }
                root.origin = RootState.Origin(
                    randomState: randomState, identifierCount: count, statics: Array(fresh.keys))
            }
            return try make()
        }
        let randomState = exchange(&random.state, with: origin.randomState)
        let count = exchange(&identifierCount, with: origin.identifierCount)
        defer {
            random.state = randomState
            identifierCount = count
        }
        data.variables = [:]
        for declaration in origin.statics { statics[declaration] = nil }
        return try make()
    }
}

extension Value {
    fileprivate var isObject: Bool { if case .object = self { true } else { false } }
}

extension ValueDeclaration {
    fileprivate var isVariable: Bool { if case .variable(let variable) = kind { variable.isMutable } else { false } }
}
