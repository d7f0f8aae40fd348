import CausticDrawing
import CausticViews
import Foundation

extension EnvironmentValues {
    /// The calendar, with the locale and the time zone.
    fileprivate var localCalendar: Calendar {
        var local = calendar
        local.locale = locale
        local.timeZone = timeZone
        return local
    }
}

/// The days of one month. A tap on one chooses it.
struct MonthGrid: View {
    @Environment(\.localCalendar) private var calendar
    private let selection: Binding<Date>
    /// From the chosen day's month to the one that is shown.
    @State private var months = 0
    private let chosen: Date
    private let range: ClosedRange<Date>

    init(selection: Binding<Date>, chosen: Date, range: ClosedRange<Date>) {
        self.selection = selection
        self.chosen = chosen
        self.range = range
    }

    var body: some View {
        let shownDay = calendar.component(.day, from: shown)
        let days = calendar.range(of: .day, in: .month, for: shown) ?? 1..<1
        let blanks = (calendar.component(.weekday, from: shown) - shownDay + 1 - calendar.firstWeekday + 42) % 7
        VStack(spacing: 12) {
            heading
            LazyVGrid(columns: Array(repeating: GridItem(spacing: 0), count: 7), spacing: 2) {
                ForEach(0..<7) { column in
                    Text(calendar.shortWeekdaySymbols[(column + calendar.firstWeekday - 1) % 7].uppercased())
                        .font(.footnote.weight(.semibold)).foregroundStyle(Color.tertiaryLabel)
                }
                ForEach(0..<blanks) { _ in Color.clear.frame(height: 44) }
                ForEach(days) { cell(for: $0, after: shownDay) }
            }
        }
        .frame(idealWidth: 320)
        .padding(.vertical, 8)
    }

    private var shown: Date { calendar.date(byAdding: .month, value: months, to: chosen) ?? chosen }

    private var heading: some View {
        HStack(spacing: 6) {
            Text(shown, format: .dateTime.month(.wide).year()).font(.headline)
            DisclosureIndicator().foregroundStyle(.tint)
            Spacer()
            HStack(spacing: 28) {
                Image(systemName: "chevron.backward").tapTarget { _ in months -= 1 }.accessibilityLabel(
                    "Previous Month")
                Image(systemName: "chevron.forward").tapTarget { _ in months += 1 }.accessibilityLabel("Next Month")
            }
            .font(.title3.weight(.medium)).foregroundStyle(.tint)
        }
        .padding(.horizontal, 8)
    }

    private func cell(for day: Int, after shownDay: Int) -> some View {
        let date = calendar.date(byAdding: .day, value: day - shownDay, to: shown) ?? shown
        let isChosen = day == shownDay && months == 0
        let isAllowed =
            date >= calendar.startOfDay(for: range.lowerBound) && calendar.startOfDay(for: date) <= range.upperBound
        return Text(day, format: .number)
            .font(.title3.weight(isChosen ? .semibold : .regular))
            .foregroundStyle(
                isChosen ? AnyShapeStyle(.tint) : AnyShapeStyle(isAllowed ? .primary : Color.tertiaryLabel)
            )
            .frame(maxWidth: .infinity).frame(height: 44)
            .background(.tint.opacity(isChosen ? 0.12 : 0), in: .circle)
            .tapTarget { _ in
                selection.wrappedValue = min(max(date, range.lowerBound), range.upperBound)
                months = 0
            }
            .disabled(!isAllowed)
    }
}

/// A wheel for each part of a date.
struct DateWheels: View {
    @Environment(\.localCalendar) private var calendar
    private let date: Date
    private let components: DatePickerComponents

    init(date: Date, components: DatePickerComponents) {
        self.date = date
        self.components = components
    }

    var body: some View {
        HStack(spacing: 24) {
            if components == .date {
                wheel(of: .month, format: .dateTime.month(.wide))
                wheel(of: .day, format: .dateTime.day())
                wheel(of: .year, format: .dateTime.year())
            } else {
                if components.contains(.date) { wheel(of: .day, format: .dateTime.weekday().month().day()) }
                wheel(of: .hour, format: .dateTime.hour())
                wheel(of: .minute, format: .dateTime.minute(.twoDigits))
            }
        }
        .onWheelBand()
    }

    private func wheel(of unit: Calendar.Component, format: Date.FormatStyle) -> some View {
        Wheel(count: 9, chosen: 4) {
            Text(calendar.date(byAdding: unit, value: $0 - 4, to: date) ?? date, format: format)
        }
    }
}
