import CausticLanguage
import CausticSupport

extension Compiler {
    func call(
        _ reference: Reference, on base: TypedExpression?, _ arguments: [[TypedExpression]],
        as expression: TypedExpression
    )
        -> Code<Value>
    {
        let declaration = reference.declaration
        if declaration.isInitializer, let base, !base.isType {
            return delegation(to: reference, from: base, arguments, at: expression.span)
        }
        var lent = arguments.indices.compactMap { index -> (index: Int?, place: TypedExpression)? in
            arguments[index].first?.lentPlace.map { (index, $0) }
        }
        let isMutating = declaration.syntax.modifiers.contains(.mutating)
        if isMutating, let base { lent.insert((nil, base), at: 0) }
        let receiver = isMutating ? constant(.void) : receiver(of: reference, base, making: expression.type)
        let values = evaluatingPaths(to: lent.map(\.place), before: self.arguments(arguments, for: reference))

        if declaration.isLocal, let body = checked.code(of: declaration).body {
            let captures = checked.captures(of: body)
            let function = program.function(body, of: reference, captures: captures)
            let captured = self.values(of: captures)
            return invocation(lending: lent, among: arguments, at: expression.span) { frame in
                Call(receiver: .array(try captured(frame)), arguments: try values(frame), runtime: frame.runtime)
            } run: { call in
                guard case .array(let captured) = call.receiver else { return .void }
                return try function.run(&call, captured: captured)
            }
        }
        var run = base?.isSuper == true ? program.routine(for: reference) : program.dispatching(reference)
        if declaration.isInitializer, !declaration.isLibrary,
            let type = checked.ownerType(of: reference).map(program.type),
            type.conforms(to: "View")
        {
            run = { [run] call in try call.runtime.makeView(by: reference, run, &call, at: expression.span) }
        }
        return invocation(
            lending: lent, among: arguments, at: expression.span,
            prepare: { frame in
                Call(receiver: try receiver(frame), arguments: try values(frame), runtime: frame.runtime)
            }, run: run)
    }

    func application(of function: TypedExpression, to arguments: [TypedExpression], at span: Span) -> Code<Value> {
        let callee = value(function)
        let lent = arguments.indices.compactMap { index -> (index: Int?, place: TypedExpression)? in
            arguments[index].lentPlace.map { (index, $0) }
        }
        let values = evaluatingPaths(
            to: lent.map(\.place), before: values(arguments.map { Operand(value: argument($0)) }))
        return invocation(lending: lent, among: [arguments], at: span) { frame in
            Call(receiver: try callee(frame), arguments: try values(frame), runtime: frame.runtime)
        } run: { call in
            try call.receiver.take().invoke(&call)
        }
    }

    /// The value or the type through which a member is reached. `result` is the type of the whole use.
    func receiver(of reference: Reference, _ base: TypedExpression?, making result: StaticType) -> Code<Value> {
        let owner = checked.ownerType(of: reference)
        guard let base else { return constant(owner.map { .type(program.type($0)) } ?? .void) }
        guard case .type = base.kind else { return value(base) }
        guard base.type.hasPlaceholder else { return constant(typeValue(base.type)) }
        // What is written leaves generic arguments out, and the checker has inferred them.
        let made = concrete(result).unwrapped
        let isMade = reference.declaration.isInitializer && made.nominal === base.type.parts[0].nominal
        return constant(.type(program.type(isMade ? made : owner ?? .dynamic)))
    }

    /// One value for each parameter. An `inout` one gets its value later, and an omitted field stays void.
    func arguments(_ arguments: [[TypedExpression]], for reference: Reference) -> Code<[Value]> {
        let parameters = checked.signature(of: reference.declaration).parameters
        return values(
            zip(parameters, arguments).enumerated().map { index, pair in
                let (parameter, given) = pair
                if parameter.isVariadic { return Operand { [values = values(given)] in .array(try values($0)) } }
                if let first = given.first { return Operand(value: argument(first)) }
                let fallback = program.defaultArgument(index, of: reference)
                return Operand { try fallback($0.runtime) }
            })
    }

    /// A place that is read and then written must be worked out only once.
    private func evaluatingPaths(to places: [TypedExpression], before values: @escaping Code<[Value]>) -> Code<[Value]>
    {
        let steps = places.compactMap(evaluatingPath)
        guard !steps.isEmpty else { return values }
        return { frame in
            for step in steps { try step(frame) }
            return try values(frame)
        }
    }

    private func argument(_ expression: TypedExpression) -> Code<Value> {
        expression.lentPlace == nil ? value(expression) : constant(.void)
    }

    /// `lent` has the places of the `inout` arguments, and without an index that of a mutating method's receiver.
    private func invocation(
        lending lent: [(index: Int?, place: TypedExpression)], among arguments: [[TypedExpression]], at span: Span,
        prepare: @escaping Code<Call>, run: @escaping Routine
    ) -> Code<Value> {
        let location = ErrorPlace(span)
        guard let first = lent.first else {
            return { frame in
                var call = try prepare(frame)
                do { return try run(&call) } catch { throw location.locating(error) }
            }
        }
        if lent.count == 1, !sharesVariables(Array(arguments.joined())) {
            let place = place(first.place)
            return located(at: span) { frame in
                var call = try prepare(frame)
                var result = Value.void
                try place.modify(frame) { value in
                    call[lent: first.index] = value.take()
                    defer { value = call[lent: first.index].take() }
                    do { result = try run(&call) } catch { throw location.locating(error) }
                }
                return result
            }
        }
        // Several parts of one variable may be in use at once, so nothing is moved out of it.
        let places = lent.map { (index: $0.index, place: place($0.place)) }
        return located(at: span) { frame in
            var call = try prepare(frame)
            for (index, place) in places { call[lent: index] = try place.get(frame) }
            let outcome = Result { try run(&call) }
            if case .failure(let error) = outcome, !(error is ThrownError) { throw error }
            for (index, place) in places { try place.set(frame, call[lent: index].take()) }
            return try outcome.get()
        }
    }

    /// Whether any is a closure that can see variables change.
    func sharesVariables(_ arguments: [TypedExpression]) -> Bool {
        arguments.contains { argument in
            switch argument.kind {
            case .closure(let function): checked.captures(of: function).contains(where: \.isAssignable)
            case .conversion(let inner): sharesVariables([inner])
            default: false
            }
        }
    }

    /// `self.init` or `super.init`. An object goes on to the other initialiser, and any other value is made anew.
    private func delegation(
        to reference: Reference, from base: TypedExpression, _ arguments: [[TypedExpression]], at span: Span
    )
        -> Code<Value>
    {
        let type = program.type(concrete(base.type))
        let values = self.arguments(arguments, for: reference)
        let run = base.isSuper ? program.routine(for: reference) : program.dispatching(reference)
        let target = place(base)
        return located(at: span) { frame in
            let receiver = type.isClass ? try target.get(frame) : .type(type)
            var call = Call(receiver: receiver, arguments: try values(frame), runtime: frame.runtime)
            let made = try run(&call)
            if made.isNull { throw InitializerFailed() }
            if !type.isClass { try target.set(frame, made) }
            return .void
        }
    }
}

extension TypedExpression {
    var isSuper: Bool { if case .super = kind { true } else { false } }
    var isType: Bool { if case .metatype = type { true } else { false } }

    /// What an `inout` argument names. A dynamic one is inside a conversion.
    fileprivate var lentPlace: TypedExpression? {
        switch kind {
        case .inOut(let place): place
        case .conversion(let inner): inner.lentPlace
        default: nil
        }
    }
}

extension Call {
    fileprivate subscript(lent index: Int?) -> Value {
        get { index.map { $0 < arguments.count ? arguments[$0] : .void } ?? receiver }
        _modify {
            var none = Value.void
            if let index {
                if index < arguments.count { yield &arguments[index] } else { yield &none }
            } else {
                yield &receiver
            }
        }
    }
}
