import Caustic

extension OptionType<Bool> {
    static let flag = OptionType(
        expectation: "true or false", schema: .of("boolean"), fromText: { _ in .bool(true) }, read: \.flag)
}

extension OptionType<Int> {
    static func integer(_ range: ClosedRange<Int>) -> OptionType {
        OptionType(
            expectation: "a whole number from \(range.lowerBound) to \(range.upperBound)",
            schema: .of("integer", with: ["minimum": JSON(range.lowerBound), "maximum": JSON(range.upperBound)]),
            fromText: JSON.init(typed:), read: { $0.integer.flatMap { range.contains($0) ? $0 : nil } })
    }
}

extension OptionType<Double> {
    static let frameRate = OptionType(
        expectation: "a number from 0.001 to 1000",
        schema: .of("number", "string", with: .limits(Moment.rates).merging(["pattern": .string(ratioPattern)]) { $1 }),
        fromText: JSON.init(typed:), read: { ($0.number ?? $0.ratio).flatMap { Moment.rates.contains($0) ? $0 : nil } })

    private static let ratioPattern = "^[1-9][0-9]{0,5}/[1-9][0-9]{0,5}$"

    static func number(_ range: ClosedRange<Double>, expecting expectation: String) -> OptionType {
        OptionType(
            expectation: expectation, schema: .of("number", with: .limits(range)), fromText: JSON.init(typed:),
            read: { $0.number.flatMap { range.contains($0) ? $0 : nil } })
    }
}

extension OptionType where Value: Sendable & CaseIterable & RawRepresentable<String> {
    static func choice(of role: String) -> OptionType {
        let names = Value.allCases.map(\.rawValue)
        return OptionType(
            expectation: names.listed(with: "or"),
            schema: .of("string", with: ["enum": .array(names.map(JSON.string) + [.null])]),
            read: { try $0.text.map { try Value(named: $0, as: role) } })
    }
}

extension OptionType<RGBA> {
    static let color = OptionType(
        expectation: "a colour", schema: .of("string"), read: { try $0.text.map(RGBA.init(parsing:)) })
}

extension OptionType<RequestedSize> {
    static let size = OptionType(
        expectation: "[width, height], from 1 up, of which one may be null",
        schema: .list(of: .of("integer", with: ["minimum": .integer(1)]), count: 2)
    ) { json in
        if let text = json.text { return try RequestedSize(argument: text) }
        guard let sides = json.elements, sides.count == 2 else { return nil }
        let given = sides.filter { $0 != .null }
        guard !given.isEmpty, given.allSatisfy({ $0.integer ?? 0 > 0 }) else { return nil }
        return RequestedSize(width: sides[0].integer, height: sides[1].integer)
    }
}

extension OptionType<SIMD2<Double>> {
    static let unitPoint = OptionType(
        expectation: "X,Y, each from 0 to 1", schema: .list(of: .of("number", with: .limits(0...1)), count: 2)
    ) { json in
        let numbers = json.list(separatedBy: ",").map(\.number)
        guard numbers.count == 2, let x = numbers[0], let y = numbers[1], x == x.saturated, y == y.saturated else {
            return nil
        }
        return SIMD2(x, y)
    }
}

extension OptionType<PixelRect> {
    static let rectangle = OptionType(
        expectation: "X,Y,WIDTHxHEIGHT in pixels, as in 40,0,800x600",
        schema: .list(of: .of("integer", with: ["minimum": .integer(0)]), count: 4)
    ) { json in
        let fields = json.list(separatedBy: ",xX×")
        let numbers = fields.compactMap(\.integer).filter((0...PixelLimit.longestSide).contains)
        guard fields.count == 4, numbers.count == 4, numbers[2] > 0, numbers[3] > 0 else { return nil }
        return PixelRect(x: numbers[0], y: numbers[1], size: PixelSize(width: numbers[2], height: numbers[3]))
    }
}

extension JSON {
    /// A number, if the text spells one.
    fileprivate init(typed text: String) { self = Double(text).map(JSON.number) ?? .string(text) }

    /// An array's elements, or the parts of a string that is written as on the command line.
    fileprivate func list(separatedBy separators: String) -> [JSON] {
        let parts = text?.split(omittingEmptySubsequences: false, whereSeparator: separators.contains)
        return parts?.map { JSON(typed: $0.trimmingCharacters(in: .whitespaces)) } ?? elements ?? []
    }
}

// Schemas, in each of which a null stands for a value that is left out.
extension [String: JSON] {
    fileprivate static func of(_ types: String..., with more: Self = [:]) -> Self {
        more.merging(["type": .array((types + ["null"]).map(JSON.string))]) { $1 }
    }

    /// The command line's spelling is taken too.
    fileprivate static func list(of item: Self, count: Int) -> Self {
        .of("array", "string", with: ["items": .object(item), "minItems": JSON(count), "maxItems": JSON(count)])
    }

    fileprivate static func limits(_ range: ClosedRange<Double>) -> Self {
        ["minimum": .number(range.lowerBound), "maximum": .number(range.upperBound)]
    }
}
