import CausticSupport
import CausticViews
import Foundation

extension Library {
    private typealias Options = NumberFormatStyleConfiguration

    @Bindings static var formats: [BuiltIn] {
        function("Text(_:format:)") { (integer: Int, format: NumberFormat) in
            Text(.integer(integer), format: format)
        }
        function("Text(_:format:)") { (real: Double, format: NumberFormat) in Text(.real(real), format: format) }
        function("Text(_:format:)") { (date: Date, format: Date.FormatStyle) in Text(date, format: format) }
        member("formatted(_:)") { (integer: Int, format: NumberFormat?) in
            (format ?? NumberFormat()).format(.integer(integer))
        }
        member("formatted(_:)") { (real: Double, format: NumberFormat?) in
            (format ?? NumberFormat()).format(.real(real))
        }

        function("FormatStyle.number") { NumberFormat() }
        function("FormatStyle.percent") { NumberFormat(kind: .percent) }
        function("FormatStyle.currency(code:)") { (code: String) in
            guard code.utf8.count == 3, code.allSatisfy(\.isLetter) else {
                throw CausticError("a currency's code is three letters, such as USD")
            }
            return NumberFormat(kind: .currency(code.uppercased()))
        }
        member("precision(_:)") { (format: NumberFormat, precision: Options.Precision) in
            format.with(\.precision, precision)
        }
        member("grouping(_:)") { (format: NumberFormat, grouping: Options.Grouping) in format.with(\.grouping, grouping)
        }
        member("notation(_:)") { (format: NumberFormat, notation: Options.Notation) in format.with(\.notation, notation)
        }
        member("sign(strategy:)") { (format: NumberFormat, sign: Options.SignDisplayStrategy) in
            if case .currency = format.kind {
                throw CausticError("a currency's sign(strategy:) is unsupported in a scene")
            }
            return format.with(\.sign, sign)
        }
        member("locale(_:)") { (format: NumberFormat, locale: Locale) in format.locale(locale) }
        function("NumberFormatStyleConfiguration.Precision.fractionLength(_:)") { (digits: Digits) in
            Options.Precision.fractionLength(digits.range)
        }
        function("NumberFormatStyleConfiguration.Precision.integerLength(_:)") { (digits: Digits) in
            Options.Precision.integerLength(digits.range)
        }
        function("NumberFormatStyleConfiguration.Precision.significantDigits(_:)") { (digits: Digits) in
            Options.Precision.significantDigits(digits.range)
        }
        function("NumberFormatStyleConfiguration.SignDisplayStrategy.always(includingZero:)") { (includesZero: Bool?) in
            Options.SignDisplayStrategy.always(includingZero: includesZero ?? true)
        }
        constants(of: Options.SignDisplayStrategy.self, ["automatic": .automatic, "never": .never])
        constants(of: Options.Grouping.self, ["automatic": .automatic, "never": .never])
        constants(
            of: Options.Notation.self,
            ["automatic": .automatic, "scientific": .scientific, "compactName": .compactName])
    }
}

/// Stands for Foundation's formats of integers and of floating-point numbers, which are six types.
private struct NumberFormat: Native, FormatStyle {
    enum Kind: Hashable, Codable {
        case number, percent
        case currency(String)
    }

    enum Number {
        case integer(Int)
        case real(Double)
    }

    static let sceneName = "FormatStyle"

    var kind = Kind.number
    var precision: NumberFormatStyleConfiguration.Precision?
    var grouping = NumberFormatStyleConfiguration.Grouping.automatic
    var notation = NumberFormatStyleConfiguration.Notation.automatic
    var sign = NumberFormatStyleConfiguration.SignDisplayStrategy.automatic
    var locale = Locale.standard

    func locale(_ locale: Locale) -> Self { with(\.locale, locale) }

    func with<Option>(_ option: WritableKeyPath<Self, Option>, _ value: Option) -> Self {
        var format = self
        format[keyPath: option] = value
        return format
    }

    func format(_ number: Number) -> String {
        switch number {
        case .integer(let value): format(integer: value)
        case .real(let value): format(real: value)
        }
    }

    private func format(integer value: Int) -> String {
        switch kind {
        case .number:
            let style = IntegerFormatStyle<Int>(locale: locale).grouping(grouping).notation(notation).sign(
                strategy: sign)
            return (precision.map(style.precision) ?? style).format(value)
        case .percent:
            let style = IntegerFormatStyle<Int>.Percent(locale: locale).grouping(grouping).notation(notation)
                .sign(strategy: sign)
            return (precision.map(style.precision) ?? style).format(value)
        case .currency(let code):
            let style = IntegerFormatStyle<Int>.Currency(code: code, locale: locale).grouping(grouping)
                .notation(notation)
            return (precision.map(style.precision) ?? style).format(value)
        }
    }

    private func format(real value: Double) -> String {
        switch kind {
        case .number:
            let style = FloatingPointFormatStyle<Double>(locale: locale).grouping(grouping).notation(notation).sign(
                strategy: sign)
            return (precision.map(style.precision) ?? style).format(value)
        case .percent:
            let style = FloatingPointFormatStyle<Double>.Percent(locale: locale).grouping(grouping).notation(notation)
                .sign(strategy: sign)
            return (precision.map(style.precision) ?? style).format(value)
        case .currency(let code):
            let style = FloatingPointFormatStyle<Double>.Currency(code: code, locale: locale).grouping(grouping)
                .notation(notation)
            return (precision.map(style.precision) ?? style).format(value)
        }
    }
}

/// A number of digits, or a range of them.
private struct Digits: SceneArgument {
    static let sceneName = "Int"

    let range: ClosedRange<Int>

    init?(_ value: Value, in interpreter: Interpreter) throws {
        let bounds = Interval(value, in: interpreter) ?? Interval(lower: value, upper: value, isClosed: true)
        guard let least = try Int(bounds.lower ?? .int(0), in: interpreter),
            let most = try Int(bounds.upper ?? .int(100), in: interpreter)
        else { return nil }
        guard 0 <= least, least <= most, most <= 100 else {
            throw CausticError("a number can have from 0 to 100 digits")
        }
        range = least...(bounds.isClosed ? most : max(least, most - 1))
    }
}
