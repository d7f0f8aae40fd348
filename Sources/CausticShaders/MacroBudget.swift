import CausticSupport

/// Estimates how far a source's macros expand, without expanding them: glslang would follow a few dozen doubling
/// macros until memory ran out.
struct MacroBudget {
    /// The tokens that an expansion makes: a fixed number, and copies of each argument.
    private struct Size {
        var fixed = 0.0
        var copies: [Int: Double] = [:]

        mutating func add(_ other: Size, times factor: Double = 1) {
            fixed += other.fixed * factor
            copies.merge(other.copies.mapValues { $0 * factor }, uniquingKeysWith: +)
        }
    }

    private struct Definition {
        let parameters: [String]
        let body: ArraySlice<GLSLToken>
    }

    private static let deepestNesting = 200

    /// A name may be defined several times, under conditions that are not weighed here.
    private var definitions: [String: [Definition]] = [:]
    private var sizes: [String: Size] = [:]
    private var depth = 0

    /// At most how many tokens the source becomes. It throws past the limit.
    static func expandedSize(of tokens: [GLSLToken]) throws -> Int {
        var budget = MacroBudget()
        var code: [GLSLToken] = []
        var rest = tokens[...]
        while let first = rest.first {
            let run = rest.prefix { $0.directive == first.directive }
            rest = rest.dropFirst(run.count)
            if first.isInDirective, run.dropFirst().first?.text == "define" {
                budget.define(run.dropFirst(2))
            } else {
                code += run
            }
        }
        let size = try budget.size(of: code[...]).fixed
        guard size <= Double(ShaderLimits.expandedTokens) else {
            throw CausticError(.limit, "the macros expand past the limit of \(ShaderLimits.expandedTokens) tokens")
        }
        return Int(size)
    }

    private mutating func define(_ tokens: ArraySlice<GLSLToken>) {
        guard let name = tokens.first?.text else { return }
        var body = tokens.dropFirst()
        var parameters: [String] = []
        if let opening = body.first, opening.text == "(", opening.trivia.isEmpty {
            let list = body.prefix { $0.text != ")" }
            parameters = list.filter { $0.kind == .identifier }.map(\.text)
            body = body.dropFirst(list.count + 1)
        }
        definitions[name, default: []].append(Definition(parameters: parameters, body: body))
    }

    private mutating func size(ofMacro name: String) throws -> Size? {
        guard sizes[name] == nil, let alternatives = definitions[name] else { return sizes[name] }
        // Within its own expansion a macro's name stays as it is.
        sizes[name] = Size(fixed: 1)
        var largest = Size()
        for definition in alternatives {
            let size = try size(of: definition.body, parameters: definition.parameters)
            largest = Size(
                fixed: max(largest.fixed, size.fixed),
                copies: largest.copies.merging(size.copies, uniquingKeysWith: max))
        }
        sizes[name] = largest
        return largest
    }

    private mutating func size(of tokens: ArraySlice<GLSLToken>, parameters: [String] = []) throws -> Size {
        depth += 1
        defer { depth -= 1 }
        guard depth <= Self.deepestNesting else {
            throw CausticError(.limit, "the macros nest deeper than the limit of \(Self.deepestNesting)")
        }
        var total = Size()
        var rest = tokens
        while let token = rest.popFirst() {
            if let parameter = parameters.firstIndex(of: token.text) {
                total.copies[parameter, default: 0] += 1
            } else if let macro = try size(ofMacro: token.text) {
                total.fixed += max(macro.fixed, 1)
                guard !macro.copies.isEmpty else { continue }
                guard rest.first?.text == "(" else {
                    // The arguments come from further out, as in `#define F G`, so the caller must count them.
                    if rest.isEmpty, parameters.isEmpty { total.add(Size(copies: macro.copies)) }
                    continue
                }
                for (position, argument) in Self.takeArguments(from: &rest).enumerated() {
                    total.add(
                        try size(of: argument, parameters: parameters), times: max(macro.copies[position] ?? 1, 1))
                }
            } else {
                total.fixed += 1
            }
        }
        return total
    }

    private static func takeArguments(from tokens: inout ArraySlice<GLSLToken>) -> [ArraySlice<GLSLToken>] {
        let all = tokens
        var arguments: [ArraySlice<GLSLToken>] = []
        var (start, nesting) = (all.startIndex + 1, 0)
        while let token = tokens.popFirst() {
            if token.text == "(" { nesting += 1 } else if token.text == ")" { nesting -= 1 }
            if nesting == 0 || (nesting == 1 && token.text == ",") {
                arguments.append(all[start..<tokens.startIndex - 1])
                start = tokens.startIndex
            }
            if nesting == 0 { break }
        }
        return arguments
    }
}
