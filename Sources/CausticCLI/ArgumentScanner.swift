import CLinux
import Caustic
import Glibc

/// `getopt_long`, behind Swift values.
struct ArgumentScanner<Target> {
    private let options: [Option<Target>]

    init(_ options: [Option<Target>]) {
        self.options = options
    }

    /// Options with their values, and operands, in the order in which they were typed.
    func scan(_ arguments: [String]) throws -> [(option: Option<Target>?, value: String)] {
        let words = ["caustic"] + arguments
        let argv = words.map { strdup($0) } + [nil]
        let names = options.map { strdup($0.name) }
        defer { for string in argv + names { free(string) } }

        let codes = options.enumerated().map { Int32($1.letter?.value ?? UInt32(256 + $0)) }
        let table = options.indices.map { index in
            option(
                name: names[index], has_arg: options[index].placeholder == nil ? no_argument : required_argument,
                flag: nil, val: codes[index])
        }
        // "-" keeps operands in their place among the options, and ":" leaves the messages to us.
        let letters =
            "-:"
            + options.compactMap { option in option.letter.map { "\($0)\(option.placeholder == nil ? "" : ":")" } }
            .joined()

        var found: [(option: Option<Target>?, value: String)] = []
        while true {
            let typed = words.dropFirst(Int(getopt_position())).first ?? ""
            let code = getopt_long(Int32(words.count), argv, letters, table + [option()], nil)
            let value = getopt_value().map { String(cString: $0) } ?? ""
            let name = String(typed.prefix { $0 != "=" })
            switch code {
            case -1:
                return found + words.dropFirst(Int(getopt_position())).map { (nil, $0) }
            case 1:
                found.append((nil, value))
            case Int32(UInt8(ascii: ":")):
                throw CausticError(.usage, "\(name) needs a value")
            default:
                // An abbreviation that works today would break with the next option to be added.
                guard let option = codes.firstIndex(of: code).map({ options[$0] }),
                    !name.hasPrefix("--") || name == "--" + option.name
                else { throw unknown(name) }
                if !name.hasPrefix("--"), name.count == 2, typed != name {
                    throw CausticError(.usage, "write '\(name) \(value.dropFirst())', with a space")
                }
                found.append((option, value))
            }
        }
    }

    private func unknown(_ name: String) -> CausticError {
        let known = options.map { "--" + $0.name }
        if known.contains(name) { return CausticError(.usage, "\(name) takes no value") }
        // The start of an option says enough from three letters on.
        let completions = name.count >= "--abc".count ? known.filter { $0.hasPrefix(name) } : []
        let meant = completions.isEmpty ? [known.nearest(to: name)].compactMap(\.self) : completions
        let hint = meant.isEmpty ? "--help lists them" : "did you mean \(meant.map { "'\($0)'" }.listed(with: "or"))?"
        return CausticError(.usage, "unknown option '\(name)'; \(hint)")
    }
}
