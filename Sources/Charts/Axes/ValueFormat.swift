import CausticViews
import Foundation

/// How a value is written where no format is given.
enum ValueFormat {
    case plain
    case number(fractionDigits: Int)
    case date(Date.FormatStyle)

    /// With as many decimals as tell the numbers apart.
    init(forEvenlySpaced numbers: [Double]) {
        let step = numbers.count > 1 ? numbers[1] - numbers[0] : 1
        let digits = -(log10(step) + 0.01).rounded(.down)
        self = digits > 0 && digits <= 12 ? .number(fractionDigits: Int(digits)) : .plain
    }

    /// It names the step's unit, and a larger one if the extent would repeat a label.
    init(for step: DateStep, over extent: Band) {
        let days = extent.length / 86400
        let style: Date.FormatStyle =
            switch step.unit {
            case .second: .dateTime.hour().minute().second()
            case .minute: .dateTime.hour().minute()
            case .hour: days > 1.1 ? .dateTime.weekday().hour() : .dateTime.hour()
            case .month: days > 370 ? .dateTime.month().year() : .dateTime.month()
            case .year: .dateTime.year()
            default: .dateTime.month().day()
            }
        self = .date(style)
    }

    func text(for datum: Datum) -> Text {
        switch (datum, self) {
        case (.category(let name), _): Text(verbatim: name)
        case (.date(let date), .date(let style)): Text(date, format: style)
        case (.date(let date), _): Text(date, format: .dateTime.month().day())
        case (.number(0), _): Text(0, format: .number)
        case (.number(let number), .number(let digits)):
            Text(number, format: .number.precision(.fractionLength(digits)))
        case (.number(let number), _) where abs(number) >= 1e15 || abs(number) < 1e-6:
            Text(number, format: .number.notation(.scientific).precision(.significantDigits(1...6)))
        case (.number(let number), _) where abs(number) < 1e-3:
            Text(number, format: .number.precision(.significantDigits(1...6)))

        case (.number(let number), _): Text(number, format: .number)
        }
    }
}
