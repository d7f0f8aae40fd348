import CausticSupport
import CausticViews

extension Interpreter {
    /// How a statement ended.
    private enum Flow {
        /// With the value of a lone expression.
        case next(Value)
        case `break`, `continue`
        case `return`(Value)
    }

    /// Collects what a view builder's expressions give.
    private final class Collector {
        var views: [ViewBlock.Child] = []
        var lastValue = Value.void
    }

    /// What a function's body returns.
    func result(of statements: [Statement], in scope: Scope) throws -> Value {
        switch try execute(statements, in: scope, collecting: nil) {
        case .next(let value), .return(let value): return value
        case .break, .continue: throw CausticError("'break' and 'continue' belong in a loop")
        }
    }

    /// What a view builder's body makes. At the top level, variables get their values in the order of the file.
    func views(of statements: [Statement], in scope: Scope, isScript: Bool = false) throws -> Value {
        let collector = Collector()
        var (scope, globals) = (scope, program.globals[...])
        for statement in statements {
            while isScript, let global = globals.first, global.offset < statement.offset {
                _ = try variable(for: globals.removeFirst())
            }
            guard case .next = try execute(statement, in: &scope, collecting: collector) else {
                throw source.error("a view builder cannot be left early", at: statement.offset)
            }
            if isScript { scriptVariables = scope.innermost }
        }
        // A builder of one shape gives a shape.
        if statements.count == 1, case .expression = statements[0].kind, collector.lastValue.kinds.contains("Shape") {
            return collector.lastValue
        }
        try budget.allocate(Budget.link)
        return .view(ViewBlock(children: collector.views))
    }

    private func execute(_ statements: [Statement], in scope: Scope, collecting collector: Collector?) throws -> Flow {
        var scope = scope
        for statement in statements {
            let flow = try execute(statement, in: &scope, collecting: collector)
            guard case .next = flow, statements.count > 1 else { return flow }
        }
        return .next(.void)
    }

    private func execute(_ statement: Statement, in scope: inout Scope, collecting collector: Collector?) throws -> Flow
    {
        do {
            try budget.descend()
            defer { budget.ascend() }
            return try perform(statement, in: &scope, collecting: collector)
        } catch {
            throw source.locating(error, at: statement.offset)
        }
    }

    private func perform(_ statement: Statement, in scope: inout Scope, collecting collector: Collector?) throws -> Flow
    {
        switch statement.kind {
        case .expression(let expression):
            let value = try evaluate(expression, in: scope)
            guard let collector, !value.isVoid else { return .next(value) }
            collector.views.append(
                ViewBlock.Child(
                    key: statement.offset, site: statement.offset, view: try require(value, as: SomeView.self).view))
            collector.lastValue = value
        case .variable(.binding(let name, let isMutable), let type, let initial, _):
            let outer = scope
            try initialize(scope.declare(name, .void, isMutable: isMutable), to: initial, as: type, in: outer)
        case .variable(let pattern, let type, let initial, _):
            let value = try initialValue(initial, type: type, in: scope)
            guard try match(value, to: pattern, in: &scope) else {
                throw CausticError("\(value.summary) does not fit these names")
            }
        case .function(let syntax): scope.declare(syntax.name, try closure(syntax, in: scope))
        case .if(let conditions, let body, let otherwise):
            var inner = scope
            return try hold(conditions, in: &inner)
                ? execute(body, in: inner, collecting: collector) : execute(otherwise, in: scope, collecting: collector)
        case .guard(let conditions, let otherwise):
            let outer = scope
            guard try !hold(conditions, in: &scope) else { break }
            let flow = try execute(otherwise, in: outer, collecting: collector)
            if case .next = flow { throw CausticError("the 'else' of a 'guard' must return, break or continue") }
            return flow
        case .switch(let subject, let cases):
            return try execute(cases, for: evaluate(subject, in: scope), in: scope, collecting: collector)
        case .for(let pattern, let type, let sequence, let filter, let body):
            var elements = try iterator(over: evaluate(sequence, in: scope))
            return try loop(body, at: statement.offset, in: scope, collecting: collector) { inner in
                while let element = elements.next() {
                    try budget.spend()
                    inner = scope
                    let value = try type.map { try conform(element, to: $0) } ?? settled(element)
                    if try match(value, to: pattern, in: &inner),
                        try filter.map({ try evaluate($0, as: Bool.self, in: inner) }) != false
                    {
                        return true
                    }
                }
                return false
            }
        case .while(let conditions, let body, var isChecked):
            return try loop(body, at: statement.offset, in: scope, collecting: collector) { inner in
                defer { isChecked = true }
                return try !isChecked || hold(conditions, in: &inner)
            }
        case .return(let expression): return .return(try expression.map { try evaluate($0, in: scope) } ?? .void)
        case .break: return .break
        case .continue: return .continue
        }
        return .next(.void)
    }

    private func execute(_ cases: [SwitchCase], for subject: Value, in scope: Scope, collecting collector: Collector?)
        throws -> Flow
    {
        for item in cases {
            for (pattern, condition) in item.patterns {
                var inner = scope
                guard try match(subject, to: pattern, in: &inner),
                    try condition.map({ try evaluate($0, as: Bool.self, in: inner) }) != false
                else { continue }
                let flow = try execute(item.body, in: inner, collecting: collector)
                if case .break = flow { return .next(.void) }
                return flow
            }
        }
        throw CausticError("no case of this 'switch' matches \(try describe(subject))")
    }

    /// The views of each round are known by its number.
    private func loop(
        _ body: [Statement], at offset: Int, in scope: Scope, collecting collector: Collector?,
        while begin: (inout Scope) throws -> Bool
    ) throws -> Flow {
        var rounds: [ViewBlock.Child] = []
        rounds: while true {
            var inner = scope
            guard try begin(&inner) else { break }
            let round = collector.map { _ in Collector() }
            let flow = try execute(body, in: inner, collecting: round)
            if let round, !round.views.isEmpty {
                try budget.allocate(Budget.link)
                rounds.append(ViewBlock.Child(key: rounds.count, site: offset, view: ViewBlock(children: round.views)))
            }
            switch flow {
            case .break: break rounds
            case .return: return flow
            case .next, .continue: continue
            }
        }
        if !rounds.isEmpty {
            collector?.views.append(ViewBlock.Child(key: offset, site: offset, view: ViewBlock(children: rounds)))
        }
        return .next(.void)
    }
}
