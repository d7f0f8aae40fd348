import CausticSupport
import CausticViews

/// Reads tokens into syntax, by recursive descent. The extensions hold the grammar.
final class Parser {
    /// What has been seen in the body that is being read.
    struct BodyFacts {
        var hasReturn = false
        /// How many of `$0`, `$1` and so on it uses.
        var anonymousParameters = 0
    }

    let source: Source
    var file = FileSyntax()
    var owner = ""
    var facts = BodyFacts()
    var locals = LocalNames()
    /// In a condition, a brace starts the statement's body.
    var allowsTrailingClosure = true

    private var tokens: [Token]
    private var index = 0
    private var depth = 0
    private var height = 0

    var current: Token { tokens[index] }

    static func parse(_ source: Source) throws -> FileSyntax {
        let parser = Parser(try ConditionalCompilation.filter(Lexer.tokens(of: source), of: source), of: source)
        try parser.topLevel()
        return parser.file
    }

    private init(_ tokens: [Token], of source: Source) {
        self.tokens = tokens
        self.source = source
    }

    func peek(_ ahead: Int = 1) -> Token { tokens[min(index + ahead, tokens.count - 1)] }

    @discardableResult
    func advance() -> Token {
        defer { index = min(index + 1, tokens.count - 1) }
        return current
    }

    func take(_ spelling: String) -> Bool {
        guard current.is(spelling) else { return false }
        advance()
        return true
    }

    /// Takes the first character of an operator, as the first `>` of `>>`.
    func take(first character: Character) -> Bool {
        guard current.kind == .operator, current.text.first == character else { return false }
        guard current.text.count > 1 else { return take(current.text) }
        tokens[index].text.removeFirst()
        (tokens[index].offset, tokens[index].isLeftBound) = (current.offset + 1, true)
        return true
    }

    func expect(_ spelling: String) throws {
        guard take(spelling) else { throw expected("'\(spelling)'") }
    }

    func name(of what: String) throws -> String {
        guard current.isName else { throw expected("the name of \(what)") }
        file.names.insert(current.text)
        return advance().text
    }

    func expected(_ what: String) -> CausticError {
        source.error("expected \(what), not \(current.description)", at: current.offset)
    }
    func unsupported(_ feature: String) -> CausticError { source.unsupported(feature, at: current.offset) }

    /// Items with commas between, up to and with a closing bracket.
    func list<Item>(until closing: String, _ item: () throws -> Item) throws -> [Item] {
        try with(\.allowsTrailingClosure, true) {
            var items: [Item] = []
            while !take(closing) {
                items.append(try item())
                guard take(",") || current.is(closing) else { throw expected("',' or '\(closing)'") }
            }
            return items
        }
    }

    func with<Setting, Result>(
        _ setting: ReferenceWritableKeyPath<Parser, Setting>, _ value: Setting, _ body: () throws -> Result
    ) rethrows -> Result {
        let outer = self[keyPath: setting]
        self[keyPath: setting] = value
        defer { self[keyPath: setting] = outer }
        return try body()
    }

    /// What the body declares is forgotten after it.
    func scoped<Result>(_ body: () throws -> Result) rethrows -> Result {
        let count = locals.count
        defer { locals.keepFirst(count) }
        return try body()
    }

    func noteReference(to name: String) {
        if !locals.contains(name) { file.references.insert(.init(name: name, owner: owner)) }
    }

    /// Reads other tokens for a while, as those of an interpolation.
    func reading<Result>(_ inner: [Token], _ body: () throws -> Result) rethrows -> Result {
        let outer = (tokens, index)
        (tokens, index) = (inner, 0)
        defer { (tokens, index) = outer }
        return try body()
    }

    /// Everything that recurses does so through this.
    func nested<Result>(_ body: () throws -> Result) throws -> Result {
        guard depth < SceneLimits.nesting else { throw source.tooDeep(at: current.offset) }
        let outerHeight = height
        depth += 1
        height = depth
        defer { (depth, height) = (depth - 1, max(outerHeight, height)) }
        return try body()
    }

    /// An expression around the one that was just read. Chains grow the tree without recursing.
    func wrapping(_ kind: Expression.Kind, at offset: Int) throws -> Expression {
        height += 1
        guard height <= SceneLimits.height else {
            throw source.error(
                "the expression is past the limit of \(SceneLimits.height) links", at: offset, kind: .limit)
        }
        return Expression(kind, at: offset)
    }
}
