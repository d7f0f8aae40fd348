import CausticSupport
import Foundation

/// `String(format:)` for formats that users write. C's would read memory that it should not if a specifier did not
/// match its argument, so each one is checked here and passed on alone.
package struct PrintfFormat {
    package enum Argument: Sendable {
        case integer(Int)
        case real(Double)
        case text(String)
        /// Text that serves as a number where the format wants one.
        case spelled(String, asNumber: String?)
    }

    private let format: String

    package init(_ format: String) { self.format = format }

    package func string(with arguments: [Argument]) throws -> String {
        var (result, rest, arguments) = ("", format[...], arguments[...])
        while let percent = rest.firstIndex(of: "%") {
            result += rest[..<percent]
            rest = rest[percent...].dropFirst()
            let options = rest.prefix { "-+ #.0123456789".contains($0) }
            rest = rest[options.endIndex...].drop { "lhqz".contains($0) }
            guard let conversion = rest.popFirst() else { throw error("ends in the middle of a specifier") }
            guard conversion != "$", conversion != "*" else {
                throw error("has '\(conversion)' in a specifier, which is unsupported")
            }
            if conversion == "%" {
                result += "%"
            } else if let argument = arguments.popFirst() {
                result += try string(of: argument, options: options, conversion: conversion)
            } else {
                throw error("has more specifiers than there are values")
            }
        }
        return result + rest
    }

    private func string(of argument: Argument, options: Substring, conversion: Character) throws -> String {
        let numbers = options.drop { "-+ #0".contains($0) }.split(separator: ".", omittingEmptySubsequences: false)
        guard numbers.count <= 2, numbers.allSatisfy({ $0.count <= 3 && $0.allSatisfy(\.isNumber) }) else {
            throw error("has a width or a precision that is not a number up to 999")
        }
        switch argument {
        case .spelled(let text, let spelling):
            let number = spelling.flatMap { Int($0).map(Argument.integer) ?? Double($0).map(Argument.real) }
            return try string(
                of: (conversion == "@" ? nil : number) ?? .text(text), options: options, conversion: conversion)
        case .integer(let value) where "diuxXo".contains(conversion):
            return String(format: "%\(options)ll\(conversion)", value)
        case .integer(let value) where "fFeEgG".contains(conversion):
            return String(format: "%\(options)\(conversion)", Double(value))
        case .real(let value) where "fFeEgG".contains(conversion):
            return String(format: "%\(options)\(conversion)", value)
        case .text(let text) where conversion == "@":
            guard options.isEmpty else { throw error("has a width for %@, which takes none; pad the string") }
            return text
        case .integer: throw error("cannot show an integer with %\(conversion)")
        case .real: throw error("cannot show a floating-point number with %\(conversion)")
        case .text: throw error("cannot show a string with %\(conversion); use %@")
        }
    }

    private func error(_ fault: String) -> CausticError { CausticError(.failure, "the format '\(format)' \(fault)") }
}
