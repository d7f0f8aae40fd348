import CausticDrawing
import CausticViews

/// Shows a colour in a ring of all hues.
public struct ColorPicker<Label: View>: View {
    private let selection: Binding<Color>
    private let label: Label

    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        self.selection = selection
        self.label = label()
    }

    public var body: some View {
        LabeledRow(label: AnyView(label)) {
            let hues = (0...6).map { Color(hue: 0.25 - Double($0) / 6, saturation: 0.7, brightness: 0.92) }
            Circle().strokeBorder(AngularGradient(colors: hues.reversed(), center: .center), lineWidth: 3)
                .overlay { Circle().fill(selection.wrappedValue).padding(5) }
                .frame(width: 28, height: 28)
                .dimmedWhenDisabled()
        }
        .compactInRow()
    }
}

extension ColorPicker where Label == Text {
    public init(_ title: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
    }
}
