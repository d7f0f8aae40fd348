import CausticSupport
import CausticViews
import Foundation

extension Library {
    @Bindings static var strings: [BuiltIn] {
        function("String()") { "" }
        function("String(_:)") { (characters: List, interpreter: Interpreter) in
            try interpreter.join(characters.elements, separator: "")
        }
        for name in ["String(_:)", "String(describing:)"] {
            function(name) { (value: Value, interpreter: Interpreter) in try interpreter.describe(value) }
        }
        function("String(_:radix:uppercase:)") { (integer: AnyInteger, radix: Int, isUppercase: Bool?) in
            String(integer.value, radix: try checked(radix: radix), uppercase: isUppercase ?? false)
        }
        function("String(repeating:count:)") { (text: String, count: Count, interpreter: Interpreter) in
            try interpreter.budget.allocate(text.utf8.count, times: count.value)
            return text.isEmpty ? "" : String(repeating: text, count: count.value)
        }
        function("String(format:_:)") { (format: String, rest: Several, interpreter: Interpreter) in
            try PrintfFormat(format).string(with: rest.values.map(interpreter.printfArgument))
        }
        function("UnicodeScalar(_:)") { (code: Int) in
            UInt32(exactly: code).flatMap(Unicode.Scalar.init).map(String.init)
        }

        member("count") { (text: String) in text.count }
        member("isEmpty") { (text: String) in text.isEmpty }
        member("description") { (text: String) in text }
        member("first") { (text: String) in text.first.map(String.init) }
        member("last") { (text: String) in text.last.map(String.init) }
        member("uppercased()") { (text: String) in text.uppercased() }
        member("lowercased()") { (text: String) in text.lowercased() }
        member("capitalized") { (text: String) in text.capitalized }
        member("hasPrefix(_:)") { (text: String, start: String) in text.hasPrefix(start) }
        member("hasSuffix(_:)") { (text: String, end: String) in text.hasSuffix(end) }
        member("contains(_:)") { (text: String, part: String, interpreter: Interpreter) in
            try part.isEmpty || interpreter.pieces(of: text, between: part).count > 1
        }
        member("prefix(_:)") { (text: String, count: Count) in String(text.prefix(count.value)) }
        member("suffix(_:)") { (text: String, count: Count) in String(text.suffix(count.value)) }
        member("dropFirst(_:)") { (text: String, count: Count?) in String(text.dropFirst(count?.value ?? 1)) }
        member("dropLast(_:)") { (text: String, count: Count?) in String(text.dropLast(count?.value ?? 1)) }
        member("filter(_:)") { (text: String, keeps: Callback) in
            try text.filter { try keeps.result(for: .string(String($0))) }
        }
        member("components(separatedBy:)") { (text: String, separator: String, interpreter: Interpreter) in
            try interpreter.pieces(of: text, between: separator)
        }
        member("components(separatedBy:)") { (text: String, separators: CharacterSet, interpreter: Interpreter) in
            try interpreter.splitting(text).components(separatedBy: separators)
        }
        member("split(separator:maxSplits:omittingEmptySubsequences:)") {
            (text: String, separator: String, most: Count?, omitsEmpty: Bool?, interpreter: Interpreter) in
            try interpreter.paySearching(text, for: separator)
            return text.split(
                separator: separator, maxSplits: most?.value ?? .max, omittingEmptySubsequences: omitsEmpty ?? true
            ).map(String.init)
        }
        member("split(whereSeparator:)") { (text: String, separates: Callback) in
            try text.split { try separates.result(for: .string(String($0))) }.map(String.init)
        }
        for name in ["replacingOccurrences(of:with:)", "replacing(_:with:)"] {
            member(name) { (text: String, old: String, new: String, interpreter: Interpreter) in
                try interpreter.join(interpreter.pieces(of: text, between: old).map(Value.string), separator: new)
            }
        }
        member("trimmingCharacters(in:)") { (text: String, set: CharacterSet) in text.trimmingCharacters(in: set) }
        member("padding(toLength:withPad:startingAt:)") {
            (text: String, length: Count, pad: String, start: Int, interpreter: Interpreter) in
            try interpreter.budget.allocate(length.value, times: 4)
            return text.padding(
                toLength: length.value, withPad: pad, startingAt: try interpreter.checked(start, count: pad.utf16.count)
            )
        }
        mutator("append(_:)") { (text: inout String, more: String) in text += more }
        mutator("append(contentsOf:)") { (text: inout String, more: String) in text += more }
        yieldingMutator("removeFirst()") { (text: inout String, interpreter: Interpreter) in
            _ = try interpreter.checked(0, count: text.prefix(1).count)
            return .string(String(text.removeFirst()))
        }
        yieldingMutator("removeLast()") { (text: inout String, interpreter: Interpreter) in
            _ = try interpreter.checked(0, count: text.prefix(1).count)
            return .string(String(text.removeLast()))
        }
        mutator("removeFirst(_:)") { (text: inout String, count: Count) in text = String(text.dropFirst(count.value)) }
        mutator("removeLast(_:)") { (text: inout String, count: Count) in text = String(text.dropLast(count.value)) }

        // An index is a character's position.
        member("startIndex") { (_: String) in 0 }
        member("endIndex") { (text: String) in text.count }
        member("index(_:offsetBy:)") { (_: String, index: Int, distance: Int) in
            try Operator.add.applied(to: index, distance)
        }
        member("index(before:)") { (_: String, index: Int) in try Operator.subtract.applied(to: index, 1) }
        member("range(of:)") { (text: String, part: String, interpreter: Interpreter) in
            let pieces = try interpreter.pieces(of: text, between: part)
            return pieces.count < 2
                ? nil
                : Value.range(
                    Interval(lower: .int(pieces[0].count), upper: .int(pieces[0].count + part.count), isClosed: false))
        }
        yieldingMutator("remove(at:)") { (text: inout String, index: Int, interpreter: Interpreter) in
            .string(
                String(
                    text.remove(
                        at: text.index(
                            text.startIndex,
                            offsetBy: try interpreter.checked(index, count: interpreter.splitting(text).count)))))
        }
        mutator("insert(_:at:)") { (text: inout String, more: String, index: Int, interpreter: Interpreter) in
            text.insert(
                contentsOf: more,
                at: text.index(
                    text.startIndex,
                    offsetBy: try interpreter.checked(index, count: interpreter.splitting(text).count + 1)))
        }
        mutator("removeAll(where:)") { (text: inout String, goes: Callback?) in
            try text.removeAll { try goes?.result(for: .string(String($0))) ?? true }
        }
        member("index(after:)") { (_: String, index: Int) in try Operator.add.applied(to: index, 1) }

        member("unicodeScalars") { (text: String, interpreter: Interpreter) in
            try interpreter.splitting(text).unicodeScalars.map(String.init)
        }
        member("utf8") { (text: String, interpreter: Interpreter) in try interpreter.splitting(text).utf8.map(Int.init)
        }
        member("value") { (scalar: String) in scalar.unicodeScalars.first.map { Int($0.value) } }
        member("asciiValue") { (character: String) in character.first?.asciiValue.map(Int.init) }
        member("wholeNumberValue") { (character: String) in character.first?.wholeNumberValue }
        for (name, test) in characterTests {
            member(name) { (character: String) in character.first?[keyPath: test] == true }
        }
        function("CharacterSet(charactersIn:)") { (characters: String) in CharacterSet(charactersIn: characters) }
        constants(
            of: CharacterSet.self,
            [
                "whitespaces": .whitespaces, "whitespacesAndNewlines": .whitespacesAndNewlines, "newlines": .newlines,
                "alphanumerics": .alphanumerics, "letters": .letters, "decimalDigits": .decimalDigits,
                "punctuationCharacters": .punctuationCharacters,
            ])
        member("inverted") { (set: CharacterSet) in set.inverted }

        function("Scanner(string:)") { (text: String) in HexScanner(scanner: Scanner(string: text)) }
        for name in ["scanHexInt64(_:)", "scanHexInt32(_:)"] {
            member(name) { (scanner: HexScanner, target: Value) in try scanner.scan(into: target) }
        }
        member("scanString(_:)") { (scanner: HexScanner, prefix: String) in scanner.scanner.scanString(prefix) }
        function("print(_:separator:)") { (items: Several, separator: String?, interpreter: Interpreter) in
            let line = try items.values.map { try interpreter.describe($0) }.joined(separator: separator ?? " ")
            try interpreter.budget.spend(1000 + line.utf8.count)
            interpreter.warn("\(interpreter.source.name) prints: \(line)")
            return Value.void
        }
    }

    private static var characterTests: KeyValuePairs<String, any KeyPath<Character, Bool> & Sendable> {
        [
            "isLetter": \.isLetter, "isNumber": \.isNumber, "isWhitespace": \.isWhitespace, "isNewline": \.isNewline,
            "isUppercase": \.isUppercase, "isLowercase": \.isLowercase, "isPunctuation": \.isPunctuation,
            "isHexDigit": \.isHexDigit,
        ]
    }
}

/// As much of `Scanner` as reading a colour takes.
private struct HexScanner: Native {
    static let sceneName = "Scanner"

    let scanner: Scanner

    func scan(into target: Value) throws -> Bool {
        guard case .reference(let box) = target else { throw CausticError("pass the variable with '&'") }
        guard let number = scanner.scanUInt64(representation: .hexadecimal) else { return false }
        box.value = .int(Int(clamping: number))
        return true
    }
}

extension Interpreter {
    func join(_ parts: [Value], separator: String) throws -> String {
        let strings = try parts.map { try require($0, as: String.self) }
        try budget.allocate(separator.utf8.count + 16, times: strings.count)
        for string in strings { try budget.allocate(string.utf8.count) }
        return strings.joined(separator: separator)
    }

    fileprivate func pieces(of text: String, between separator: String) throws -> [String] {
        try paySearching(text, for: separator)
        return separator.isEmpty
            ? [text] : text.split(separator: separator, omittingEmptySubsequences: false).map(String.init)
    }

    /// At worst, each character is compared with the whole of what is sought.
    fileprivate func paySearching(_ text: String, for part: String) throws {
        try budget.scan(splitting(text).utf8.count * min(part.utf8.count, text.utf8.count))
    }

    /// Pays for a piece from each byte.
    fileprivate func splitting(_ text: String) throws -> String {
        try budget.spend(2 * text.utf8.count)
        return text
    }

    fileprivate func printfArgument(_ value: Value) throws -> PrintfFormat.Argument {
        switch value {
        case .datum(let text, let notation): .spelled(text, asNumber: notation.spelling(ofNumber: text))
        case .int(let integer): .integer(integer)
        case .native(let sized as SizedInteger): .integer(Int(truncatingIfNeeded: sized.value))
        case .number(let number):
            try number.lasts && number.real != Double(number.integer())
                ? .real(number.real) : .integer(number.integer())
        default:
            try convert(value, to: Double.self).map(PrintfFormat.Argument.real)
                ?? .text(require(value, as: String.self))
        }
    }
}
