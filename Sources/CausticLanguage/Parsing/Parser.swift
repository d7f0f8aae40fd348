/// Reads a file into syntax, by recursive descent. The extensions hold the grammar.
///
/// It takes all of Swift, whether or not a scene can run it, since a project has code that no view reaches.
final class Parser {
    /// What has been seen in the body that is being read.
    struct BodyFacts {
        var hasReturn = false
        /// How many of `$0`, `$1` and so on it uses.
        var anonymousParameters = 0
    }

    /// What the expression that is being read may hold.
    struct ExpressionContext {
        /// In a condition, a brace starts the statement's body.
        var allowsTrailingClosure = true
        var isPattern = false
    }

    let file: SourceFile
    let declaredOperators: [String: Precedence]
    /// Whether the lexer has skipped them.
    let lacksSignatures: Bool
    var facts = BodyFacts()

    var context = ExpressionContext()
    /// It lacks its first characters if those have been taken.
    private(set) var current: Token
    private(set) var errors: [Diagnostic] = []

    private var tokens: [Token]
    private var index = 0
    private var depth = 0
    private var height = 0

    init(_ tokens: [Token], of file: SourceFile, lacksSignatures: Bool = false) {
        self.lacksSignatures = lacksSignatures
        self.tokens = tokens
        self.file = file
        declaredOperators = Precedence.declared(in: tokens)
        current = tokens[0]
    }

    // MARK: Tokens

    var span: Span { span(of: current) }

    func span(of token: Token) -> Span { Span(file: file, offset: token.offset) }

    func peek(_ ahead: Int = 1) -> Token { tokens[min(index + ahead, tokens.count - 1)] }

    @discardableResult
    func advance() -> Token {
        defer { move(to: index + 1) }
        return current
    }

    private func move(to newIndex: Int) {
        index = min(newIndex, tokens.count - 1)
        current = tokens[index]
    }

    func take(_ spelling: StaticString) -> Bool {
        guard current.is(spelling) else { return false }
        advance()
        return true
    }

    /// Takes the first character of an operator, as the first `>` of `>>`.
    func take(first character: Character) -> Bool {
        guard current.kind == .operator, current.text.first == character else { return false }
        guard current.text.count > 1 else {
            advance()
            return true
        }
        current.text.removeFirst()
        current.offset += 1
        current.isLeftBound = true
        return true
    }

    func expect(_ spelling: StaticString) throws {
        guard take(spelling) else { throw expected("'\(spelling)'") }
    }

    func name(of what: String) throws -> String {
        guard current.isName else { throw expected("the name of \(what)") }
        return advance().text
    }

    func expected(_ what: String) -> Diagnostic {
        Diagnostic(current.kind == .invalid ? current.text : "expected \(what), not \(current.description)", at: span)
    }

    /// How far ahead the token after a bracket's partner is. The bracket is so far ahead.
    func distance(pastBracketAt start: Int) -> Int {
        var ahead = start
        var openBrackets = 0
        repeat {
            openBrackets += peek(ahead).nestingStep
            ahead += 1
        } while openBrackets > 0 && peek(ahead).kind != .end
        return ahead
    }

    /// Passes the bracket that is next, and all up to its partner.
    func skipBrackets() { move(to: index + distance(pastBracketAt: 0)) }

    // MARK: Combinators

    /// Items with commas between, up to and with a closing bracket.
    func list<Item>(until closing: StaticString, _ item: () throws -> Item) throws -> [Item] {
        try with(ExpressionContext(isPattern: context.isPattern)) {
            var items: [Item] = []
            while !take(closing) {
                items.append(try item())
                guard take(",") || current.is(closing) else { throw expected("',' or '\(closing)'") }
            }
            return items
        }
    }

    func with<Result>(_ inner: ExpressionContext, _ body: () throws -> Result) rethrows -> Result {
        let outer = context
        context = inner
        defer { context = outer }
        return try body()
    }

    /// Goes back to where it was, and gives nil, if the body fails or gives nil.
    func speculating<Result>(_ body: () throws -> Result?) -> Result? {
        let startIndex = index
        let startToken = current
        if let result = try? body() { return result }
        index = startIndex
        current = startToken
        return nil
    }

    /// Reads other tokens for a while, as those of an interpolation.
    func reading<Result>(_ inner: [Token], _ body: () throws -> Result) rethrows -> Result {
        let outerTokens = tokens
        let outerIndex = index
        tokens = inner
        move(to: 0)
        defer {
            tokens = outerTokens
            move(to: outerIndex)
        }
        return try body()
    }

    // MARK: Limits

    /// Everything that recurses does so through this.
    func nested<Result>(_ body: () throws -> Result) throws -> Result {
        guard depth < LanguageLimits.nesting else { throw Diagnostic.tooDeep(at: span) }
        let outerHeight = height
        depth += 1
        height = depth
        defer {
            depth -= 1
            height = max(outerHeight, height)
        }
        return try body()
    }

    /// Counts a node around the one that was just read. Chains grow the tree without recursing.
    func addLink(at span: Span) throws {
        height += 1
        guard height <= LanguageLimits.height else {
            throw Diagnostic(
                "the expression is past the limit of \(LanguageLimits.height) links", at: span, kind: .limit)
        }
    }

    // MARK: Recovery

    /// Reads a statement or a member. After a mistake it notes that, passes the rest of the item, and gives what
    /// `fallback` makes of the mistake and of the tokens that it passed.
    func recovering<Item>(
        _ item: () throws -> Item, fallback: (Diagnostic, ArraySlice<Token>) -> Item
    ) throws -> Item {
        let start = index
        do {
            return try item()
        } catch let error as Diagnostic where error.kind != .limit && errors.count < LanguageLimits.errors {
            let end = endOfItem(from: start)
            // With no brace to come back to, each enclosing block would only repeat the mistake.
            guard depth == 0 || tokens[end].kind != .end else { throw error }
            errors.append(error)
            move(to: end)
            return fallback(error, tokens[start..<end])
        }
    }

    /// The first token from here on that starts a line outside the item's brackets, or closes its block.
    private func endOfItem(from start: Int) -> Int {
        var braces = 0
        var brackets = 0
        for position in start..<tokens.count - 1 {
            let token = tokens[position]
            let isPast = position >= max(index, start + 1) && braces <= 0
            let startsItem = token.startsLine && brackets <= 0 && token.kind != .punctuation && !token.is("else")
            if isPast, startsItem || token.is("}") && depth > 0 { return position }
            if token.isOneOf("{", "}") { braces += token.nestingStep } else { brackets += token.nestingStep }
        }
        return tokens.count - 1
    }
}

extension FileSyntax {
    /// It needs a stack of `LanguageLimits.stackSize`.
    package convenience init(parsing source: SourceFile) { self.init(parsing: source, defersFunctions: false) }

    /// For an interface, in which each function has a line of its own. Most are never used, so each is parsed only
    /// when it is.
    package convenience init(parsingInterface source: SourceFile) { self.init(parsing: source, defersFunctions: true) }

    private convenience init(parsing source: SourceFile, defersFunctions: Bool) {
        var parser: Parser?
        do {
            let tokens = try Lexer.tokens(of: source, skippingSignatures: defersFunctions)
            let reader = Parser(
                try ConditionalCompilation.filter(tokens, of: source), of: source, lacksSignatures: defersFunctions)
            parser = reader
            self.init(source: source, statements: try reader.topLevel(), errors: reader.errors)
        } catch {
            let fatal = error as? Diagnostic ?? Diagnostic("\(error)", at: source.start)
            self.init(source: source, statements: [], errors: (parser?.errors ?? []) + [fatal])
        }
    }
}
