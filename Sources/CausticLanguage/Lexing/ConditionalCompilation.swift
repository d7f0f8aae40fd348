/// Keeps the tokens that `#if` would in a debug build on Linux, with SwiftUI's name standing for Caustic.
///
/// A file from Xcode has no branch for Linux, so there it keeps those for iOS.
struct ConditionalCompilation {
    private struct Block {
        let opening: Token
        let isReachable: Bool
        var isActive = false
        var wasActive = false

        mutating func enterBranch(if condition: Bool) {
            isActive = isReachable && condition && !wasActive
            wasActive = wasActive || isActive
        }
    }

    private static let modules: Set = ["Caustic", "Charts", "SwiftUI", "Foundation"]
    private static let compilerVersion = [6, 3]

    private let file: SourceFile
    private let system: String
    private let hasUIKit: Bool

    static func filter(_ tokens: [Token], of file: SourceFile) throws -> [Token] {
        guard tokens.contains(where: \.isConditional) else { return tokens }
        let importsSwiftUI = zip(tokens, tokens.dropFirst()).contains { $0.is("import") && $1.is("SwiftUI") }
        func tests(_ test: StaticString, for argument: StaticString) -> Bool {
            zip(tokens, tokens.dropFirst(2)).contains { $0.is(test) && $1.is(argument) }
        }
        let isForIOS = importsSwiftUI && !tests("os", for: "Linux")
        // A file that chooses between UIKit and AppKit seldom has a third branch.
        let hasUIKit = isForIOS && tests("canImport", for: "AppKit")
        return try Self(file: file, system: isForIOS ? "iOS" : "Linux", hasUIKit: hasUIKit).filter(tokens[...])
    }

    private func filter(_ tokens: ArraySlice<Token>) throws -> [Token] {
        var kept: [Token] = []
        var blocks: [Block] = []
        var rest = tokens
        while let token = rest.popFirst() {
            guard token.isConditional else {
                if blocks.last?.isActive != false { kept.append(token) }
                continue
            }
            if token.is("#if") { blocks.append(Block(opening: token, isReachable: blocks.last?.isActive != false)) }
            guard var block = blocks.popLast() else { throw error("'\(token.text)' has no '#if'", at: token) }
            guard !token.is("#endif") else { continue }
            block.enterBranch(if: try token.is("#else") || disjunction(&rest, depth: 0))
            blocks.append(block)
        }
        if let open = blocks.last { throw error("this '#if' has no '#endif'", at: open.opening) }
        return kept
    }

    private func disjunction(_ rest: inout ArraySlice<Token>, depth: Int) throws -> Bool {
        var isTrue = false
        repeat {
            var allHold = true
            repeat { allHold = try term(&rest, depth: depth) && allHold } while rest.take("&&")
            isTrue = isTrue || allHold
        } while rest.take("||")
        return isTrue
    }

    private func term(_ rest: inout ArraySlice<Token>, depth: Int) throws -> Bool {
        guard let token = rest.popFirst() else { return false }
        guard depth < LanguageLimits.nesting else {
            throw Diagnostic.tooDeep(at: Span(file: file, offset: token.offset))
        }
        if token.is("!") { return try !term(&rest, depth: depth + 1) }
        if token.is("(") {
            let isTrue = try disjunction(&rest, depth: depth + 1)
            guard rest.take(")") else { throw error("this '(' has no closing ')'", at: token) }
            return isTrue
        }
        guard token.isWord else { throw error("expected a condition, not \(token.description)", at: token) }
        guard rest.first?.isLeftBound == true, rest.take("(") else { return token.isOneOf("true", "DEBUG") }
        let argument = rest.prefix { !$0.is(")") && $0.kind != .end }
        rest.removeFirst(argument.count)
        guard rest.take(")") else { throw error("'\(token.text)' has no closing ')'", at: token) }
        return holds(token.text, of: argument.map(\.text).joined())
    }

    private func holds(_ test: String, of argument: String) -> Bool {
        switch test {
        case "os": return argument == system
        case "canImport": return Self.modules.contains(argument) || hasUIKit && argument == "UIKit"
        case "swift", "compiler":
            let version = argument.drop { !$0.isNumber }.split(separator: ".").compactMap { Int($0) }
            return Self.compilerVersion.lexicographicallyPrecedes(version.prefix(2)) == argument.hasPrefix("<")
        default: return false
        }
    }

    private func error(_ message: String, at token: Token) -> Diagnostic {
        Diagnostic(message, at: Span(file: file, offset: token.offset))
    }
}

extension Token {
    fileprivate var isConditional: Bool { kind == .directive && isOneOf("#if", "#elseif", "#else", "#endif") }
}

extension ArraySlice<Token> {
    fileprivate mutating func take(_ spelling: StaticString) -> Bool {
        guard first?.is(spelling) == true else { return false }
        removeFirst()
        return true
    }
}
