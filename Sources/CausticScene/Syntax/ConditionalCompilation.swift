/// Keeps the tokens that `#if` would in a debug build on Linux, with SwiftUI's name standing for Caustic.
struct ConditionalCompilation {
    private static let truths: Set = [
        "true", "DEBUG", "os(Linux)", "canImport(Caustic)", "canImport(SwiftUI)", "canImport(Foundation)",
    ]

    private struct Block {
        let offset: Int
        let isReachable: Bool
        var isActive = false
        var wasActive = false

        mutating func enterBranch(if condition: Bool) {
            isActive = isReachable && condition && !wasActive
            wasActive = wasActive || isActive
        }
    }

    static func filter(_ tokens: [Token], of source: Source) throws -> [Token] {
        var (kept, blocks, rest): ([Token], [Block], ArraySlice<Token>) = ([], [], tokens[...])
        while let token = rest.popFirst() {
            guard token.kind == .directive, ["#if", "#elseif", "#else", "#endif"].contains(token.text) else {
                if blocks.last?.isActive != false { kept.append(token) }
                continue
            }
            let condition = rest.prefix { !$0.startsLine }
            rest.removeFirst(condition.count)
            if token.is("#if") {
                blocks.append(Block(offset: token.offset, isReachable: blocks.last?.isActive != false))
            }
            guard var block = blocks.popLast() else {
                throw source.error("'\(token.text)' has no '#if'", at: token.offset)
            }
            block.enterBranch(if: try token.is("#else") || isTrue(condition, of: source))
            if !token.is("#endif") { blocks.append(block) }
        }
        if let open = blocks.last { throw source.error("this '#if' has no '#endif'", at: open.offset) }
        return kept
    }

    private static func isTrue(_ condition: ArraySlice<Token>, of source: Source) throws -> Bool {
        try condition.split { $0.is("||") }.contains { alternative in
            try alternative.split { $0.is("&&") }.allSatisfy { term in
                let test = term.drop { $0.is("!") }
                if let first = test.first, first.is("(") {
                    throw source.unsupported("a bracket in '#if'", at: first.offset)
                }
                let spelling = test.map(\.text).joined()
                let isVersionMet = spelling.hasPrefix("swift(>=") || spelling.hasPrefix("compiler(>=")
                return (truths.contains(spelling) || isVersionMet) == (test.count == term.count)
            }
        }
    }
}
