import Caustic

private struct VariantReader: View {
    @Environment(\.symbolVariants) private var variants

    var body: some View { Image(systemName: variants.contains(.fill) ? "checkmark" : "xmark") }
}

struct Symbols: View {
    @State private var isOn = false

    var body: some View {
        VStack {
            HStack { looks }
            HStack { effects }
        }
        .font(.title)
        .onTime(0.2) { isOn = true }
    }

    @ViewBuilder private var looks: some View {
        Image(systemName: "heart").symbolVariant(.circle.fill).bold()
        Image(systemName: "bell").symbolVariant(isOn ? .slash : .none)
        VariantReader().symbolVariant(.fill)
        Image(systemName: "star").environment(\.symbolVariants, .none).symbolVariant(.fill)
        Image(systemName: "cloud.sun.rain.fill").symbolRenderingMode(.palette).foregroundStyle(.gray, .yellow, .blue)
        Label("Add", systemImage: "plus.circle.fill").symbolRenderingMode(.hierarchical)
        Image(systemName: "sun.max.fill").renderingMode(.original)
        Image(systemName: "wifi", variableValue: 0.5)
        Image(systemName: "")
    }

    @ViewBuilder private var effects: some View {
        let wifi = Image(systemName: "wifi")
        wifi.symbolEffect(.bounce, value: isOn)
        wifi.symbolEffect(.bounce.down.byLayer, options: .speed(1.2).repeat(2), value: isOn)
        wifi.symbolEffect(.pulse, options: .repeating)
        wifi.symbolEffect(.variableColor.iterative.reversing, options: .repeat(.periodic(3, delay: 0.5)))
        wifi.symbolEffect(.scale.up, isActive: isOn)
        wifi.symbolEffect(.appear, isActive: isOn).symbolEffect(.disappear, isActive: false)
        wifi.symbolEffect(.wiggle.custom(angle: 30), options: .nonRepeating)
        wifi.symbolEffect(.rotate.counterClockwise, value: isOn)
        wifi.symbolEffect(.breathe.plain, options: .repeat(.continuous))
        wifi.symbolEffectsRemoved().symbolEffect(.pulse)
        Image(systemName: isOn ? "pause" : "play").contentTransition(.symbolEffect(.replace))
        Image(systemName: isOn ? "pause" : "play").contentTransition(.symbolEffect(.replace.offUp, options: .speed(2)))
        Image(systemName: isOn ? "pause" : "play").contentTransition(.symbolEffect)
    }
}
