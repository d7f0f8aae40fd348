import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    static func formats(_ key: String) -> Routine? {
        typealias Precision = NumberFormatStyleConfiguration.Precision
        return switch key {
        case "FormatStyle.number": { _ in .native(NumberFormatStyle()) }
        case "FormatStyle.percent": { _ in .native(NumberFormatStyle(kind: .percent)) }
        case "FormatStyle.currency(code:)":
            { call in
                let code = try call[0, String.self]
                guard code.utf8.count == 3, code.allSatisfy(\.isLetter) else {
                    throw CausticError("a currency's code is three letters, such as USD")
                }
                return .native(NumberFormatStyle(kind: .currency(code.uppercased())))
            }
        case "NumberFormatStyle.format(_:)":
            { try $0.give($0.receiver(as: NumberFormatStyle.self).format($0[0, NumberFormatStyle.Number.self])) }
        case "NumberFormatStyleConfiguration.Precision.fractionLength(_:)":
            { .native(Precision.fractionLength(try $0[0, Digits.self].range)) }
        case "NumberFormatStyleConfiguration.Precision.integerLength(_:)":
            { .native(Precision.integerLength(try $0[0, Digits.self].range)) }
        case "NumberFormatStyleConfiguration.Precision.significantDigits(_:)":
            { .native(Precision.significantDigits(try $0[0, Digits.self].range)) }
        case "NumberFormatter.init()":
            { _ in
                let formatter = NumberFormatter()
                formatter.locale = .standard
                return .native(formatter)
            }
        case "LengthFormatter.init()":
            { _ in
                let formatter = LengthFormatter()
                formatter.numberFormatter.locale = .standard
                return .native(formatter)
            }
        case "Decimal.init(_:)":
            { call in
                if case .int(let integer) = call[0] { return .native(Decimal(integer)) }
                let real = try call[0, Double.self]
                guard !real.isInfinite else { throw CausticError("a Decimal cannot be infinite") }
                return .native(Decimal(real))
            }
        case "Decimal._double": { .real(Double(try $0.receiver(as: Decimal.self).description) ?? .nan) }
        case "NumberFormatter.string(for:)":
            { call in
                let number: NSNumber =
                    switch try call[0, NumberFormatStyle.Number.self] {
                    case .integer(let value): NSNumber(value: value)
                    case .real(let value): NSNumber(value: value)
                    case .decimal(let value): NSDecimalNumber(decimal: value)
                    }
                return try call.give(call.receiver(as: NumberFormatter.self).string(from: number))
            }
        case "NumberFormatter._number(from:)":
            { try $0.give($0.receiver(as: NumberFormatter.self).number(from: $0[0, String.self])?.doubleValue) }
        case "Text.init(_:format:)": { try $0.give($0.formattedText()) }
        case "Text.init(_:comment:)": { try $0.give(Text($0[0, LocalizedStringKey.self])) }
        default: nil
        }
    }
}

extension Call {
    /// What `\(…)` adds to the literal of a `Text`. The label is that of a second argument.
    func interpolatedText(label: String?) throws -> Text {
        switch label {
        case "format": try formattedText()
        case "style": Text(try self[0, Date.self], style: try self[1, Text.DateStyle.self])
        case "specifier": Text(verbatim: try runtime.printf(self[1, String.self], [self[0]]))
        case "formatter": try runtime.text(showing: runtime.call("string(for:)", on: self[1], self[0]))
        case "default": try runtime.text(showing: self[0].unwrapped ?? self[1])
        default: try runtime.text(showing: self[0])
        }
    }

    /// The library's styles take their locale from the view's environment.
    fileprivate func formattedText() throws -> Text {
        if let style = self[1].native(Date.FormatStyle.self) { return Text(try self[0, Date.self], format: style) }
        if let style = self[1].native(NumberFormatStyle.self) {
            return Text(try self[0, NumberFormatStyle.Number.self], format: style)
        }
        return try runtime.text(showing: runtime.call("format(_:)", on: self[1], self[0]))
    }
}

extension Runtime {
    /// The value is never Markdown.
    func text(showing value: Value) throws -> Text {
        if value.declaredType?.name == "AttributedString" { return try require(get("_text", of: value), as: Text.self) }
        return try value.native(Text.self) ?? value.native(Image.self).map(Text.init) ?? Text(verbatim: describe(value))
    }
}

/// Stands for Foundation's formats of integers, floating-point numbers and decimals, which are nine types.
struct NumberFormatStyle: FormatStyle {
    typealias Configuration = NumberFormatStyleConfiguration

    enum Kind: Hashable, Codable {
        case number, percent
        case currency(String)
    }

    enum Number: SceneArgument {
        case integer(Int)
        case real(Double)
        case decimal(Decimal)

        static let typeName = "Double"

        init?(_ value: Value, in runtime: Runtime) throws {
            if let decimal = value.native(Decimal.self) {
                self = .decimal(decimal)
                return
            }
            guard let real = value.plain.asReal else { return nil }
            self =
                try value.plain.integer().flatMap { Double($0.value) == real ? Int(exactly: $0.value) : nil }.map(
                    Self.integer) ?? .real(real)
        }
    }

    var kind = Kind.number
    var precision: Configuration.Precision?
    var grouping = Configuration.Grouping.automatic
    var notation = Configuration.Notation.automatic
    var sign = Configuration.SignDisplayStrategy.automatic
    var rule = FloatingPointRoundingRule.toNearestOrEven
    var locale = Locale.standard

    func locale(_ locale: Locale) -> Self { with(\.locale, locale) }
    func precision(_ precision: Configuration.Precision) -> Self { with(\.precision, precision) }
    func grouping(_ grouping: Configuration.Grouping) -> Self { with(\.grouping, grouping) }
    func notation(_ notation: Configuration.Notation) -> Self { with(\.notation, notation) }
    func rounded(rule: FloatingPointRoundingRule) -> Self { with(\.rule, rule) }

    func sign(strategy: Configuration.SignDisplayStrategy) throws -> Self {
        if case .currency = kind { throw CausticError.unsupported("a currency's sign(strategy:)") }
        return with(\.sign, strategy)
    }

    func format(_ number: Number) -> String {
        switch number {
        case .integer(let value): format(integer: value)
        case .real(let value): format(real: value)
        case .decimal(let value): format(decimal: value)
        }
    }

    private func with<Option>(_ option: WritableKeyPath<Self, Option>, _ value: Option) -> Self {
        var format = self
        format[keyPath: option] = value
        return format
    }

    private func format(integer value: Int) -> String {
        switch kind {
        case .number:
            let style = IntegerFormatStyle<Int>(locale: locale).grouping(grouping).notation(notation).sign(
                strategy: sign)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        case .percent:
            let style = IntegerFormatStyle<Int>.Percent(locale: locale).grouping(grouping).notation(notation).sign(
                strategy: sign)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        case .currency(let code):
            let style = IntegerFormatStyle<Int>.Currency(code: code, locale: locale).grouping(grouping).notation(
                notation)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        }
    }

    private func format(decimal value: Decimal) -> String {
        switch kind {
        case .number:
            let style = Decimal.FormatStyle(locale: locale).grouping(grouping).notation(notation).sign(strategy: sign)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        case .percent:
            let style = Decimal.FormatStyle.Percent(locale: locale).grouping(grouping).notation(notation).sign(
                strategy: sign)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        case .currency(let code):
            let style = Decimal.FormatStyle.Currency(code: code, locale: locale).grouping(grouping).notation(notation)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        }
    }

    private func format(real value: Double) -> String {
        switch kind {
        case .number:
            let style = FloatingPointFormatStyle<Double>(locale: locale).grouping(grouping).notation(notation).sign(
                strategy: sign)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        case .percent:
            let style = FloatingPointFormatStyle<Double>.Percent(locale: locale).grouping(grouping).notation(notation)
                .sign(strategy: sign)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        case .currency(let code):
            let style = FloatingPointFormatStyle<Double>.Currency(code: code, locale: locale).grouping(grouping)
                .notation(notation)
            return (precision.map(style.precision) ?? style).rounded(rule: rule).format(value)
        }
    }
}

/// A number of digits, or a range of them.
private struct Digits: SceneArgument {
    static let typeName = "Int"

    let range: ClosedRange<Int>

    init(_ value: Value, in runtime: Runtime) throws {
        let bounds = Interval(value, in: runtime) ?? Interval(lower: value, upper: value, isClosed: true)
        let integers = try bounds.integers(within: 0..<101, in: runtime)
        guard integers.lowerBound >= 0, integers.lowerBound <= 100, integers.upperBound <= 101 else {
            throw CausticError("a number can have from 0 to 100 digits")
        }
        range = integers.lowerBound...max(integers.lowerBound, integers.upperBound - 1)
    }
}
