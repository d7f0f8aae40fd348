import CausticLanguage

/// The shape of a file's syntax, in the words of `Tests/ParserOracle`.
struct SyntaxOutline {
    private(set) var words: [String] = []

    init(_ file: FileSyntax) { add(file.statements) }

    private mutating func add(_ statements: [StatementSyntax]?) {
        for statement in statements ?? [] { add(statement) }
    }

    private mutating func add(_ statement: StatementSyntax) {
        switch statement.kind {
        case .expression(let value), .throw(let value): add(value)
        case .declaration(let declaration): add(declaration)
        case .if(let conditions, let body, let otherwise):
            add(conditions, then: body + (otherwise ?? []), named: "if")
        case .guard(let conditions, let body): add(conditions, then: body, named: "guard")
        case .while(let conditions, let body): add(conditions, then: body, named: "loop")
        case .switch(let subject, let cases):
            add(subject)
            add(cases)
            words.append("switch")
        case .for(let loop):
            add(
                ([loop.sequence] + [loop.condition].compactMap(\.self)).map { .boolean($0) }, then: loop.body,
                named: "loop")
        case .repeat(let body, let condition):
            add(body)
            add([condition], named: "loop")
        case .do(let body, let catches):
            add(body)
            add(catches)
        case .defer(let body): add(body)
        case .labelled(_, let inner): add(inner)
        case .return(let value): add([value], named: "return")
        case .break, .continue, .fallthrough, .invalid: break
        }
    }

    private mutating func add(_ cases: [CaseSyntax]) {
        for one in cases {
            add(one.items.map(\.condition))
            add(one.body)
        }
    }

    private mutating func add(_ conditions: [ConditionSyntax], then body: [StatementSyntax], named word: String) {
        for condition in conditions {
            switch condition {
            // `if let name` has no expression in SwiftParser's tree.
            case .optional(.binding(_, _, let span), _, let value) where value.span == span: break
            case .boolean(let value), .optional(_, _, let value), .pattern(_, let value): add(value)
            }
        }
        add(body)
        words.append(word)
    }

    private mutating func add(_ declaration: DeclarationSyntax) {
        switch declaration.kind {
        case .type(let nominal), .extension(_, let nominal):
            for member in nominal.members { add(member) }
            words.append("type")
        case .function(let function):
            add(function.signature.parameters.map(\.defaultValue))
            add(function.body)
            words.append("function")
        case .subscript(let heading, let accessors):
            add(heading.signature.parameters.map(\.defaultValue))
            add(accessors)
        case .variable(let variable):
            add([variable.initial])
            add(variable.accessors)
            words.append("variable")
        case .enumCase(let payload, let rawValue): add(payload.map(\.defaultValue) + [rawValue])
        case .typeAlias, .associatedType, .macro, .other, .invalid: break
        }
    }

    private mutating func add(_ accessors: AccessorsSyntax) {
        let all = [accessors.getter, accessors.setter, accessors.willSet, accessors.didSet].compactMap(\.self)
        for accessor in all.sorted(by: { $0.span.offset < $1.span.offset }) { add(accessor.body) }
    }

    private mutating func add(_ children: [ExpressionSyntax?], named word: String? = nil) {
        for case let child? in children { add(child) }
        if let word { words.append(word) }
    }

    private mutating func add(_ expression: ExpressionSyntax) {
        switch expression.kind {
        case .name("_"): break
        case .name(let name), .implicitMember(let name): words.append(name)
        case .member(let base, let name): add([base], named: name)
        case .call(let callee, let arguments):
            let closures = arguments.count(where: \.isTrailing)
            add([callee] + arguments.map(\.value), named: "call\(arguments.count - closures)+\(closures)")
        case .subscript(let base, let arguments): add([base] + arguments.map(\.value), named: "subscript")
        case .infix(let name, let left, let right): add([left, right], named: name)
        case .assignment(let target, let value): add([target, value], named: "=")
        case .prefix(let name, let operand): add([operand], named: name == "-" ? nil : "prefix" + name)
        case .postfix(let name, let operand): add([operand], named: "postfix" + name)
        case .ternary(let test, let first, let second): add([test, first, second], named: "ternary")
        case .cast(let value, _, _): add([value], named: "cast")
        case .forceUnwrap(let base): add([base], named: "unwrap")
        case .chainLink(let base): add([base], named: "link")
        case .array(let elements): add(elements, named: "collection")
        case .dictionary(let pairs): add(pairs.flatMap { [$0.key, $0.value] }, named: "collection")
        case .tuple(let elements): add(elements.map(\.value))
        case .closure(let closure):
            add(closure.body)
            words.append("closure")
        case .string(let segments):
            for case .interpolation(let arguments) in segments { add(arguments.map(\.value)) }
        case .branch(let statement): add(statement)
        case .specialized(let inner, _), .compoundName(let inner, _), .chain(let inner), .parenthesized(let inner),
            .inOut(let inner), .try(let inner, _), .await(let inner):
            add(inner)
        case .integer, .real, .boolean, .null, .regex, .super, .type, .keyPath, .macro, .binding: break
        }
    }
}
