import CausticLanguage
import CausticSupport

extension Compiler {
    func body() -> Code<Flow> {
        let statements = block(function.body)
        guard function.collectsElements else { return statements }
        // A builder that promises one kind of view, such as `Text`, gives that view itself.
        let isConcrete = function.result.nominal?.isLibrary == true && function.result.parts.isEmpty
        return { frame in
            let block = try frame.runtime.collectingElements { _ = try statements(frame) }
            frame[Frame.resultSlot] = isConcrete && block.elements.count == 1 ? block.elements[0].value : .native(block)
            return .return
        }
    }

    func block(_ statements: [TypedStatement]) -> Code<Flow> {
        let outer = exchange(&steps, with: 1)
        let run = sequence(statements[...])
        let cost = exchange(&steps, with: outer)
        return { frame in
            try frame.runtime.budget.spend(cost)
            return try run(frame)
        }
    }

    func statement(_ statement: TypedStatement, label: String? = nil) -> Code<Flow> {
        countNode()
        switch statement.kind {
        case .expression(let expression):
            let code = value(expression)
            return { frame in
                _ = try code(frame)
                return .next
            }
        case .element(let expression): return element(expression, at: statement.span)
        case .yield(let expression): return storing(value(expression), in: yieldSlot, then: .next)
        case .return(let expression?): return storing(value(expression), in: Frame.resultSlot, then: .return)
        case .return(nil): return { _ in .return }
        case .variable(let pattern, let initial): return declaration(pattern, initial, at: statement.span)
        case .functions(_, let storage): return storage.map { self.statement($0) } ?? { _ in .next }
        case .if(let conditions, let body, let otherwise):
            let holds = test(conditions)
            let first = block(body)
            guard !otherwise.isEmpty else { return { try holds($0) ? first($0) : .next } }
            let second = block(otherwise)
            return { try holds($0) ? first($0) : second($0) }
        case .guard(let conditions, let otherwise):
            let holds = test(conditions)
            let exit = block(otherwise)
            return { try holds($0) ? .next : exit($0) }
        case .switch(let subject, let cases):
            return located(at: statement.span, switchStatement(on: subject, cases, label: label))
        case .for(let item, let sequence, let body):
            return located(at: statement.span, forLoop(item, in: sequence, body, label: label, at: statement.span))
        case .while(let conditions, let body, let checksFirst):
            return located(at: statement.span, whileLoop(conditions, body, checksFirst: checksFirst, label: label))
        case .do(let body, let catches): return catching(block(body), with: catches)
        case .defer(let body): return block(body)
        case .labelled(let label, let inner):
            return jumpTarget(.labelled, label: label) { depth in
                let run = self.statement(inner, label: label)
                return { frame in
                    let flow = try run(frame)
                    return flow == .break(depth) ? .next : flow
                }
            }
        case .throw(let expression):
            let error = value(expression)
            let place = ErrorPlace(statement.span)
            return { throw ThrownError(value: try error($0), place: place) }
        case .break(let label):
            let depth = jumpTargets.lastIndex { label == nil ? $0.kind != .labelled : $0.label == label }
            return jump(depth.map(Flow.break), named: "break", at: statement.span)
        case .continue(let label):
            let depth = jumpTargets.lastIndex { $0.kind == .loop && (label == nil || $0.label == label) }
            return jump(depth.map(Flow.continue), named: "continue", at: statement.span)
        case .fallthrough:
            return jump(
                jumpTargets.last?.kind == .switch ? .fallthrough : nil, named: "fallthrough", at: statement.span)
        }
    }

    /// The statements after a `defer` are one unit, at whose end it runs.
    private func sequence(_ statements: ArraySlice<TypedStatement>) -> Code<Flow> {
        let end = statements.firstIndex { if case .defer = $0.kind { true } else { false } } ?? statements.endIndex
        var steps = statements[..<end].map { Step(run: statement($0)) }
        if end < statements.endIndex {
            let cleanUp = statement(statements[end])
            let rest = sequence(statements[(end + 1)...])
            steps.append(Step(run: deferring(cleanUp, after: rest)))
        }
        if steps.count == 1 { return steps[0].run }
        return { [steps] frame in
            for step in steps {
                let flow = try step.run(frame)
                guard case .next = flow else { return flow }
            }
            return .next
        }
    }

    private func deferring(_ cleanUp: @escaping Code<Flow>, after body: @escaping Code<Flow>) -> Code<Flow> {
        { frame in
            let flow: Flow
            do {
                flow = try body(frame)
            } catch let error as ThrownError {
                _ = try cleanUp(frame)
                throw error
            }
            _ = try cleanUp(frame)
            return flow
        }
    }

    private func storing(_ code: @escaping Code<Value>, in slot: Int, then flow: Flow) -> Code<Flow> {
        { frame in
            frame[slot] = try code(frame)
            return flow
        }
    }

    private func element(_ expression: TypedExpression, at span: Span) -> Code<Flow> {
        let code = value(expression)
        let site = program.sites.number(of: span)
        return { frame in
            let value = try code(frame)
            if !value.isVoid { frame.runtime.elements.append(ViewBlock.Element(key: site, site: site, value: value)) }
            return .next
        }
    }

    private func declaration(_ pattern: TypedPattern, _ initial: TypedExpression?, at span: Span) -> Code<Flow> {
        guard case .binding(let variable) = pattern else {
            let matches = matcher(for: pattern)
            let code = initial.map(value) ?? { _ in .void }
            return located(at: span) { frame in
                _ = try matches(code(frame), frame)
                return .next
            }
        }
        let empty = variable.type.wrapped == nil ? Value.void : .nil
        var code = if let initial { value(initial) } else { constant(empty) }
        if variable.name.hasPrefix("_"), program.type(concrete(variable.type)).conforms(to: "DynamicProperty") {
            let name = String(variable.name.dropFirst())
            code = { [code] frame in try frame.runtime.previewProperty(named: name, at: span) { try code(frame) } }
        }
        let slot = slot(of: variable)
        guard slot.isShared else { return storing(code, in: slot.index, then: .next) }
        return { frame in
            try slot.declare(code(frame), in: frame)
            return .next
        }
    }

    private func jump(_ flow: Flow?, named keyword: String, at span: Span) -> Code<Flow> {
        guard let flow else {
            return { _ in throw Diagnostic("there is nothing here that '\(keyword)' can leave", at: span) }
        }
        return { _ in flow }
    }

    private func jumpTarget(_ kind: JumpTarget.Kind, label: String?, _ compile: (_ depth: Int) -> Code<Flow>) -> Code<
        Flow
    > {
        jumpTargets.append(JumpTarget(kind: kind, label: label))
        defer { jumpTargets.removeLast() }
        return compile(jumpTargets.count - 1)
    }

    private func switchStatement(on subject: TypedExpression, _ cases: [TypedCase], label: String?) -> Code<Flow> {
        jumpTarget(.switch, label: label) { depth in
            let subject = value(subject)
            let matchers = cases.map(matcher(forCase:))
            let bodies = cases.map { block($0.body) }
            return { frame in
                let value = try subject(frame)
                guard let first = try matchers.firstIndex(where: { try $0(value, frame) }) else {
                    throw CausticError(
                        "the switch has no case for \(try frame.runtime.describe(value, quoting: true).prefix(60))")
                }
                for body in bodies[first...] {
                    let flow = try body(frame)
                    if flow != .fallthrough { return flow == .break(depth) ? .next : flow }
                }
                return .next
            }
        }
    }

    private func whileLoop(_ conditions: [TypedCondition], _ body: [TypedStatement], checksFirst: Bool, label: String?)
        -> Code<Flow>
    {
        jumpTarget(.loop, label: label) { depth in
            let before = steps
            let holds = test(conditions)
            let cost = steps - before
            let run = block(body)
            return { frame in
                var goesOn = try !checksFirst || holds(frame)
                while goesOn {
                    if let exit = try run(frame).leavingLoop(at: depth) { return exit }
                    try frame.runtime.budget.spend(cost)
                    goesOn = try holds(frame)
                }
                return .next
            }
        }
    }

    private func forLoop(
        _ item: TypedCase.Item, in sequence: TypedExpression, _ body: [TypedStatement], label: String?, at span: Span
    ) -> Code<Flow> {
        jumpTarget(.loop, label: label) { depth in
            let sequence = value(sequence)
            let matches = matcher(forItem: item)
            var run = block(body)
            if body.contains(where: \.hasElements) { run = separatingTurns(of: run, at: span) }
            return { [run] frame in
                var cursor = try Cursor(over: sequence(frame), in: frame.runtime)
                while let element = try cursor.next() {
                    if try matches(element, frame), let exit = try run(frame).leavingLoop(at: depth) { return exit }
                }
                return .next
            }
        }
    }

    /// In a builder, each turn of a loop gives its views an identity of their own.
    private func separatingTurns(of body: @escaping Code<Flow>, at span: Span) -> Code<Flow> {
        let site = program.sites.number(of: span)
        return { frame in
            var flow = Flow.next
            let turn = try frame.runtime.collectingElements { flow = try body(frame) }
            if !turn.elements.isEmpty { frame.runtime.addTurn(turn, at: site) }
            return flow
        }
    }

    private func catching(_ body: @escaping Code<Flow>, with catches: [TypedCase]) -> Code<Flow> {
        guard !catches.isEmpty else { return body }
        let handlers = catches.map { (matches: matcher(forCase: $0), run: block($0.body)) }
        return { frame in
            do {
                return try body(frame)
            } catch let error as ThrownError {
                guard let handler = try handlers.first(where: { try $0.matches(error.value, frame) }) else {
                    throw error
                }
                return try handler.run(frame)
            }
        }
    }
}

extension Flow {
    /// How the loop itself ends after a turn that ended so. Nil if it goes on.
    fileprivate func leavingLoop(at depth: Int) -> Flow? {
        switch self {
        case .next, .continue(depth): nil
        case .break(depth): .next
        default: self
        }
    }
}
