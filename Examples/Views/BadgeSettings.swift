import Caustic

/// A settings screen whose controls set the water on a badge.
struct BadgeSettings: View {
    @State private var name = "Diver"
    @State private var color = Color.indigo
    @State private var isWet = true
    @State private var speed = 0.5
    @State private var strength = 0.3
    @State private var frequency = 14.0

    var body: some View {
        NavigationStack {
            Form {
                Section {
                    badge
                        .waterEffect(speed: speed, strength: isWet ? strength : 0, frequency: frequency)
                        .frame(maxWidth: .infinity)
                        .listRowBackground(Color.clear)
                        .listRowInsets(EdgeInsets())
                }
                Section("Badge") {
                    LabeledContent("Name") {
                        TextField("Required", text: $name).multilineTextAlignment(.trailing)
                    }
                    ColorPicker("Colour", selection: $color)
                }
                Section("Water") {
                    Toggle("Under water", systemImage: "water.waves", isOn: $isWet.animation())
                    slider("Speed", value: $speed, in: 0...2)
                    slider("Strength", value: $strength, in: 0...1)
                    slider("Frequency", value: $frequency, in: 1...30)
                }
            }
            .navigationTitle("Badge")
            .toolbar {
                Button("Storm") {
                    withAnimation {
                        speed = 1.6
                        strength = 0.8
                    }
                }
            }
        }
    }

    private var badge: some View {
        Circle().fill(color.gradient)
            .overlay {
                VStack(spacing: 2) {
                    Image(systemName: "drop.fill").font(.system(size: 36))
                    Text(name.uppercased()).font(.title.weight(.heavy))
                }
                .foregroundStyle(.white)
            }
            .frame(width: 150, height: 150)
            .padding(12)
    }

    private func slider(_ title: String, value: Binding<Double>, in range: ClosedRange<Double>) -> some View {
        VStack(spacing: 0) {
            LabeledContent(title, value: value.wrappedValue, format: .number.precision(.fractionLength(1)))
            Slider(value: value, in: range) { Text(title) }
        }
        .disabled(!isWet)
    }
}
