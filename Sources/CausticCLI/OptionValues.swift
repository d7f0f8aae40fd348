import Caustic
import FoundationEssentials

extension Double {
    init(option: String, value: String, within range: ClosedRange<Double>, expecting expectation: String) throws {
        guard let number = Double(value), range.contains(number) else {
            throw CausticError(.usage, "--\(option) takes \(expectation), not '\(value)'")
        }
        self = number
    }
}

extension Int {
    init(option: String, value: String, within range: ClosedRange<Int>) throws {
        guard let number = Int(value), range.contains(number) else {
            throw CausticError(
                .usage,
                "--\(option) takes a whole number from \(range.lowerBound) to \(range.upperBound), not '\(value)'")
        }
        self = number
    }
}

extension RequestedSize {
    /// Reads `800x600`, `800x` or `x600`.
    init(argument: String) throws {
        let sides = argument.split(omittingEmptySubsequences: false) { "xX×".contains($0) }
        let isWellFormed = sides.allSatisfy { $0.allSatisfy { $0.isASCII && $0.isNumber } && Int($0) != 0 }
        guard sides.count == 2, isWellFormed, sides != ["", ""] else {
            throw CausticError(.usage, "--size takes WIDTHxHEIGHT in pixels, as in 800x600 or 800x, not '\(argument)'")
        }
        // A number too long for an Int is past the limit like any other that is too large.
        let numbers = sides.map { $0.isEmpty ? nil : Int($0) ?? .max }
        self.init(width: numbers[0], height: numbers[1])
    }
}

extension Shader {
    /// A built-in effect's name, or else a file. `./water` names a file that a built-in effect would hide.
    init(argument: String) {
        let isBuiltIn = EffectLoader.builtInNames.contains(argument.lowercased())
        let isFile =
            argument.contains("/") || argument.contains(".") || FileManager.default.fileExists(atPath: argument)
        self.init(isFile && !isBuiltIn ? .file(argument) : .builtIn(argument))
    }

    /// Reads `NAME=VALUE`.
    mutating func addArgument(_ assignment: String) throws {
        let sides = assignment.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        guard sides.count == 2, !sides[0].isEmpty, !sides[1].isEmpty else {
            throw CausticError(.usage, "-p takes NAME=VALUE, not '\(assignment)'")
        }
        arguments.append((String(sides[0]), .text(String(sides[1]))))
    }
}
