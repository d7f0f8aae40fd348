import CausticDrawing
import CausticViews
import Foundation

/// A picker in the style that its environment has.
struct PickerBody: View {
    @Environment(\.controls) private var settings
    @Environment(\.isInMenu) private var isInMenu
    private let label: AnyView
    private let options: [PickerOption]

    init(label: AnyView, options: [PickerOption]) {
        self.label = label
        self.options = options
    }

    var body: some View {
        switch settings.picker {
        case _ where isInMenu: Section { menuItems }
        case .segmented: segments
        case .inline where settings.place == .list:
            if settings.labels != .hidden { label }
            rows(then: {})
        case .wheel, .inline: wheel
        case .navigationLink:
            NavigationLink {
                Choices(picker: self)
            } label: {
                LabeledRow(label: label) { chosen?.view.foregroundStyle(.secondary) }
            }
        case .automatic where settings.place == .list:
            LabeledRow(label: label) { current.foregroundStyle(.secondary) }.opensMenu { menuItems }
        case .menu where settings.place == .list:
            LabeledRow(label: label) { current.modifier(ButtonText(role: nil)) }.opensMenu { menuItems }
        case .automatic, .menu:
            current.modifier(ButtonText(role: nil)).padding(.horizontal, 12).padding(.vertical, 7).named(by: label)
                .opensMenu { menuItems }
        }
    }

    private var chosen: PickerOption? { options.first(where: \.isChosen.wrappedValue) }

    private var current: some View {
        HStack(spacing: 4) {
            (chosen ?? options.first)?.view.lineLimit(1)
            Image(systemName: "chevron.up.chevron.down").font(.footnote)
        }
    }

    private var menuItems: some View {
        ForEach(options) { option in
            option.header?.font(.footnote)
            Toggle(isOn: option.isChosen) { option.view }
        }
    }

    private var segments: some View {
        let index = options.firstIndex(where: \.isChosen.wrappedValue)
        return HStack(spacing: 0) {
            ForEach(Array(options.enumerated()), id: \.element.id) { position, option in
                option.view.font(.system(size: 13, weight: position == index ? .semibold : .regular))
                    .foregroundStyle(Color.primary).lineLimit(1).padding(.horizontal, 8)
                    .frame(maxWidth: .infinity).frame(height: 32)
                    .overlay(alignment: .leading) {
                        let isApart = position > 0 && position != index && position - 1 != index
                        Hairline(axis: .vertical).frame(height: 14).opacity(isApart ? 1 : 0)
                    }
                    .tapTarget { _ in option.choose() }
            }
        }
        .background {
            GeometryReader { proxy in
                let width = proxy.size.width / CGFloat(max(1, options.count))
                RoundedRectangle(cornerRadius: 7).fill(Color(light: 0xffff_ffff, dark: 0x6363_66ff))
                    .shadow(color: .black.opacity(0.12), radius: 3, y: 2)
                    .padding(2).frame(width: width).offset(x: width * CGFloat(index ?? 0))
                    .opacity(index == nil ? 0 : 1)
                    .animation(.control, value: index)
            }
        }
        .background(Color.tertiaryFill, in: .rect(cornerRadius: 9))
        .dimmedWhenDisabled()
        .compactInRow()
    }

    private var wheel: some View {
        Wheel(count: options.count, chosen: options.firstIndex(where: \.isChosen.wrappedValue) ?? 0) { index in
            options[index].view.tapTarget { _ in options[index].choose() }
        }
        .onWheelBand()
    }

    private func rows(then finish: @escaping () -> Void) -> some View {
        ForEach(options) { option in
            HStack {
                option.view
                Spacer()
                if option.isChosen.wrappedValue {
                    Image(systemName: "checkmark").fontWeight(.semibold).foregroundStyle(.tint)
                }
            }
            .tapTarget { _ in
                option.choose()
                finish()
            }
        }
    }

    /// The page that a picker's link leads to.
    private struct Choices: View {
        @Environment(\.dismiss) var dismiss
        let picker: PickerBody

        var body: some View { List { picker.rows(then: dismiss.callAsFunction) } }
    }
}

/// Rows on a drum, with the chosen one in the middle.
struct Wheel<Row: View>: View {
    let count: Int
    let chosen: Int

    @ViewBuilder let row: (Int) -> Row

    var body: some View {
        ZStack {
            ForEach(-4...4, id: \.self) { distance in
                let index = chosen + distance
                let angle = Double(distance) * .pi / 9.5
                if (0..<count).contains(index) {
                    row(index).font(.system(size: 21)).lineLimit(1)
                        .scaleEffect(x: 1, y: cos(angle))
                        .opacity(distance == 0 ? 1 : 0.45 * cos(angle))
                        .offset(y: 96 * sin(angle))
                }
            }
        }
        .frame(height: 216)
    }
}

extension View {
    /// The band that marks a wheel's chosen row.
    func onWheelBand() -> some View {
        frame(idealWidth: 320, maxWidth: .infinity)
            .background { RoundedRectangle(cornerRadius: 8).fill(Color.tertiaryFill).frame(height: 34).padding(9) }
            .dimmedWhenDisabled()
    }
}
