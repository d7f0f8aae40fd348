import Caustic

enum Strings {
    static var results: [Any] {
        // swift-format-ignore: IdentifiersMustBeASCII
        let (größe, 名前) = (3, "Ünï 🇯🇵 code")
        let poem = """
            first "line"
              indented \(größe + 1) \
            joined

            last\t\u{1F30A}
            """
        var built = "a"
        built += "b"
        built.append("c")
        for letter in "xyz" where letter != "y" { built.append(letter) }
        let start = 名前.index(名前.startIndex, offsetBy: 4)
        return [
            poem, built, #"raw \(größe) \n \#(größe) "q""#, "\("nested \("deep \(größe)")")", "a" + "b", 名前.count,
            名前.uppercased(), 名前.lowercased(),
            "two words".capitalized, 名前.hasPrefix("Ün"), 名前.hasSuffix("x"), 名前.contains("code"), String(名前.prefix(5)),
            String(名前.suffix(2)),
            String(名前.dropFirst().dropLast(2)), String(名前.reversed()), String(名前[start...]),
            "a,b,,c".split(separator: ",").map(String.init),
            "a,b,,c".components(separatedBy: ","), "a-b-c".replacingOccurrences(of: "-", with: "+"),
            "  pad \n".trimmingCharacters(in: .whitespacesAndNewlines),
            "Café au lait".range(of: "CAFE", options: [.caseInsensitive, .diacriticInsensitive]) != nil,
            "a1b22".replacingOccurrences(of: "([0-9]+)", with: "<$1>", options: .regularExpression),
            "Aa".replacingOccurrences(of: "a", with: "x", options: .caseInsensitive),
            "f9".compare("f10", options: .numeric) == .orderedAscending,
            "ab".padding(toLength: 5, withPad: ".", startingAt: 0), String(repeating: "ab", count: 3),
            String(255, radix: 16, uppercase: true), String(2.0),
            String(format: "%05.1f|%3d|%-4x|%@|%%", 3.14159, 42, 255, "s"), "a1 B2".filter(\.isLetter),
            "abc".map { $0.uppercased() }, "b" > "a", "".isEmpty,
            ["x", "y"].joined(separator: ", "), "\(1.0) \(true) \([1, 2]) \(["a"]) \((1, b: 2.5))",
            "Hello World".split(separator: " ").compactMap(\.first).map { String($0) }.joined(),
            1234.5.formatted(.number.precision(.fractionLength(2)).locale(Locale(identifier: "de_DE"))),
            25.formatted(.percent.locale(Locale(identifier: "en_US"))),
            1_500_000.formatted(.number.notation(.compactName).locale(Locale(identifier: "en_US"))),
            9.5.formatted(.currency(code: "EUR").locale(Locale(identifier: "en_US"))),
        ]
    }
}
