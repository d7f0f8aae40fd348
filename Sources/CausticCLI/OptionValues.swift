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

extension URL {
    init(includeFolder path: String) throws {
        self.init(filePath: path)
        guard (try? FileManager.default.contentsOfDirectory(atPath: path)) != nil else {
            throw CausticError(.usage, "-I names no folder that can be read", at: path)
        }
    }
}
