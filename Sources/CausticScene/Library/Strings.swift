import CausticSupport
import CausticText
import CausticViews
import Foundation

extension NativeLibrary {
    static func strings(_ key: String) -> Routine? { stringInitializers(key) ?? stringMembers(key) ?? characters(key) }

    private static func stringInitializers(_ key: String) -> Routine? {
        switch key {
        case "String.init(_:)":
            { call in
                switch call[0] {
                case .array, .slice: .string(try call.runtime.join(call.runtime.elements(of: call[0])))
                default: .string(try call.runtime.describe(call[0]))
                }
            }
        case "String.init(describing:)": { .string(try $0.runtime.describe($0[0])) }
        case "String.init(reflecting:)": { .string(try $0.runtime.describe($0[0], quoting: true)) }
        case "String.init(_:radix:uppercase:)":
            {
                .string(
                    String(
                        try $0.integer($0[0]).value, radix: try $0[1, Radix.self].value, uppercase: try $0[2, Bool.self]
                    ))
            }
        case "String.init(repeating:count:)":
            { call in
                let text = try call[0, String.self]
                let count = try call[1, Count.self].value
                try call.runtime.budget.allocate(text.utf8.count, times: count)
                return .string(text.isEmpty ? "" : String(repeating: text, count: count))
            }
        case "String.init(format:_:)", "String.init(format:arguments:)":
            { try $0.give($0.runtime.printf($0[0, String.self], $0.runtime.elements(of: $0[1]))) }
        case "#interpolation(_:specifier:)": { try $0.give($0.runtime.printf($0[1, String.self], [$0[0]])) }
        default: nil
        }
    }

    private static func stringMembers(_ key: String) -> Routine? {
        switch key {
        case "StringProtocol.capitalized": { try $0.give($0.string.capitalized) }
        case "StringProtocol.uppercased()", "Character.uppercased()": { try $0.give($0.string.uppercased()) }
        case "StringProtocol.lowercased()", "Character.lowercased()": { try $0.give($0.string.lowercased()) }
        case "StringProtocol.unicodeScalars", "Character.unicodeScalars":
            { try $0.give($0.splitString.unicodeScalars.map(String.init)) }
        case "StringProtocol.utf8": { try $0.give(Array($0.splitString.utf8)) }
        case "StringProtocol.utf16":
            { try $0.give($0.splitString.utf16.map { IntegerFormat.uint16.truncating(Int128($0)) }) }
        case "StringProtocol.hasPrefix(_:)": { .bool(try $0.string.hasPrefix($0[0, String.self])) }
        case "StringProtocol.hasSuffix(_:)": { .bool(try $0.string.hasSuffix($0[0, String.self])) }
        case "StringProtocol.contains(_:)":
            { .bool(try !$0.sought.isEmpty && $0.splitString.firstRange(of: $0.sought) != nil) }
        case "StringProtocol.range(of:)":
            { call in
                let text = try call.splitString
                let found = try call.sought.isEmpty ? nil : text.firstRange(of: call.sought)
                return try call.give(found.map { text.offset(of: $0.lowerBound)..<text.offset(of: $0.upperBound) })
            }
        case "StringProtocol.components(separatedBy:)":
            { call in
                guard call[0].text == nil else { return try call.give(call.pieces) }
                return try call.give(call.splitString.components(separatedBy: call[0, CharacterSet.self]))
            }
        case "StringProtocol.split(separator:maxSplits:omittingEmptySubsequences:)":
            { call in
                let parts = try call.splitString.split(
                    separator: call.sought, maxSplits: call[1, Count.self].value,
                    omittingEmptySubsequences: call[2, Bool.self])
                return try call.give(parts.map(Value.substring))
            }
        case "StringProtocol.split(maxSplits:omittingEmptySubsequences:whereSeparator:)":
            { call in
                let parts = try call.splitString.split(
                    maxSplits: call[0, Count.self].value, omittingEmptySubsequences: call[1, Bool.self]
                ) {
                    try call.callback(2).test(.string(String($0)))
                }
                return try call.give(parts.map(Value.substring))
            }
        case "StringProtocol.replacingOccurrences(of:with:)", "StringProtocol.replacing(_:with:)":
            { .string(try $0.runtime.join($0.pieces.map(Value.string), separator: $0[1, String.self])) }
        case "StringProtocol.trimmingCharacters(in:)":
            { try $0.give($0.string.trimmingCharacters(in: $0[0, CharacterSet.self])) }
        case "StringProtocol.padding(toLength:withPad:startingAt:)":
            { call in
                let length = try call[0, Count.self].value
                let pad = try call[1, String.self]
                let start = try call[2, Int.self]
                guard (0..<pad.utf16.count).contains(start) else {
                    throw CausticError.outOfRange(start, 0..<pad.utf16.count)
                }
                try call.runtime.budget.allocate(length, times: 4)
                return .string(try call.string.padding(toLength: length, withPad: pad, startingAt: start))
            }
        case "String.filter(_:)", "Substring.filter(_:)": { .string(try $0.runtime.join($0.filtered())) }
        default: nil
        }
    }

    private static func characters(_ key: String) -> Routine? {
        switch key {
        case "Character.init(_:)": { try $0.give($0[0, Character.self]) }
        case "Character.asciiValue": { try $0.give($0.character.asciiValue) }
        case "Character.wholeNumberValue": { try $0.give($0.character.wholeNumberValue) }
        case "Character.hexDigitValue": { try $0.give($0.character.hexDigitValue) }
        case "Character.isLetter": { .bool(try $0.character.isLetter) }
        case "Character.isNumber": { .bool(try $0.character.isNumber) }
        case "Character.isWhitespace": { .bool(try $0.character.isWhitespace) }
        case "Character.isNewline": { .bool(try $0.character.isNewline) }
        case "Character.isUppercase": { .bool(try $0.character.isUppercase) }
        case "Character.isLowercase": { .bool(try $0.character.isLowercase) }
        case "Character.isPunctuation": { .bool(try $0.character.isPunctuation) }
        case "Character.isSymbol": { .bool(try $0.character.isSymbol) }
        case "Character.isASCII": { .bool(try $0.character.isASCII) }
        case "Unicode.Scalar.init(_:)":
            { call in
                let scalar =
                    try call[0].text.map { Unicode.Scalar(String($0)) }
                    ?? UInt32(exactly: call.integer(call[0]).value).flatMap(Unicode.Scalar.init)
                return try call.give(scalar.map(String.init))
            }
        case "Unicode.Scalar.value": { try $0.give($0.string.unicodeScalars.first?.value) }
        case "CharacterSet.contains(_:)":
            { .bool(try $0[0, String.self].unicodeScalars.allSatisfy($0.receiver(as: CharacterSet.self).contains)) }
        default: nil
        }
    }
}

extension Call {
    /// The receiver.
    fileprivate var string: String {
        get throws { try receiver(as: String.self) }
    }

    fileprivate var character: Character {
        get throws { try receiver(as: Character.self) }
    }

    /// The receiver, with a piece paid for from each byte.
    fileprivate var splitString: Substring {
        get throws {
            guard let text = receiver.text else { throw receiver.mismatch(expecting: "String") }
            try runtime.budget.spend(2 * text.utf8.count)
            return text
        }
    }

    /// The first argument. At worst, each of the receiver's characters is compared with the whole of it.
    fileprivate var sought: String {
        get throws {
            let part = try self[0, String.self]
            let length = receiver.text?.utf8.count ?? 0
            try runtime.budget.scan(length * min(part.utf8.count, length))
            return part
        }
    }

    /// Those of the receiver, between what is sought.
    fileprivate var pieces: [String] {
        get throws {
            try sought.isEmpty
                ? [string] : splitString.split(separator: sought, omittingEmptySubsequences: false).map(String.init)
        }
    }
}

extension Runtime {
    func printf(_ format: String, _ values: [Value]) throws -> String {
        let arguments = try values.map { value -> PrintfFormat.Argument in
            switch value {
            case .datum(let text, let notation): .spelled(text, asNumber: notation.spelling(ofNumber: text))
            case .int(let integer): .integer(integer)
            case .sized(let integer): .integer(Int(truncatingIfNeeded: integer.value))
            case .number(let number):
                try number.real == Double(number.integer()) ? .integer(number.integer()) : .real(number.real)
            default:
                try convert(value, as: Double.self).map(PrintfFormat.Argument.real)
                    ?? .text(require(value, as: String.self))
            }
        }
        return try PrintfFormat(format).string(with: arguments)
    }
}
