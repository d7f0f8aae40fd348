import Caustic

/// Every control, in its standard styles and in styles of its own.
struct Controls: View {
    enum Flavor: String, CaseIterable, Identifiable {
        case vanilla, mint, mango

        var id: Self { self }
    }

    struct Checkbox: ToggleStyle {
        func makeBody(configuration: Configuration) -> some View {
            HStack {
                Image(systemName: configuration.isOn ? "checkmark.square.fill" : "square")
                Toggle(isOn: configuration.$isOn) { configuration.label }
            }
        }
    }

    struct Outlined: ButtonStyle {
        @Environment(\.isEnabled) private var isEnabled

        func makeBody(configuration: Configuration) -> some View {
            configuration.label.padding(6).border(isEnabled ? .green : .gray).scaleEffect(
                configuration.isPressed ? 0.9 : 1)
        }
    }

    struct Boxed: ProgressViewStyle {
        func makeBody(configuration: Configuration) -> some View {
            ProgressView(configuration).padding(4).background(.yellow.opacity(configuration.fractionCompleted ?? 0))
        }
    }

    @State private var isOn = true
    @State private var level: Float = 0.4
    @State private var count = 3
    @State private var flavor = Flavor.mint
    @State private var favorite: Flavor? = .mango
    @State private var date = Date(timeIntervalSince1970: 1_700_000_000)
    @State private var text = "Ada"

    var body: some View {
        HStack(alignment: .top, spacing: 24) {
            Group {
                VStack(spacing: 12) { buttons }
                VStack(spacing: 12) { values }
                VStack(spacing: 12) { indicators }
                VStack(spacing: 12) { pickers }
            }
            .frame(width: 330)
        }
        .padding()
        .background(Color(.secondarySystemGroupedBackground))
    }

    @ViewBuilder private var buttons: some View {
        HStack {
            Button("Plain") {}
            Button("Delete", systemImage: "trash", role: .destructive) {}
            Button("Off") {}.disabled(true)
            Button("Own") {}.buttonStyle(Outlined())
        }
        ForEach([ControlSize.small, .regular, .large], id: \.self) { size in
            HStack {
                Button("Grey") {}.buttonStyle(.bordered)
                Button("Tint") {}.buttonStyle(.bordered).tint(.pink).buttonBorderShape(.capsule)
                Button("Go") {}.buttonStyle(.borderedProminent)
                Button("Off") {}.buttonStyle(.borderedProminent).disabled(true)
            }
            .controlSize(size)
        }
        HStack(spacing: 16) {
            Link("Link", destination: URL(string: "https://example.org")!)
            ShareLink(item: "Text")
            Menu("Menu") { Button("One") {} }
        }
        ControlGroup {
            Button("Cut") {}
            Button("Copy") {}
        }
        GroupBox("Box") { GroupBox { LabeledContent("Total", value: 1234.5, format: .number) } }
        DisclosureGroup("Open", isExpanded: $isOn) { Text("Inside") }
        ContentUnavailableView.search(text: "x").fixedSize(horizontal: false, vertical: true)
    }

    @ViewBuilder private var values: some View {
        Toggle("Switch", isOn: $isOn)
        Toggle(isOn: .constant(false)) {
            Text("Off")
            Text("With a subtitle")
        }
        Toggle("Disabled", isOn: $isOn).disabled(true)
        Toggle("Own", isOn: $isOn).toggleStyle(Checkbox()).tint(.orange)
        Toggle("Button", isOn: $isOn).toggleStyle(.button)
        Slider(value: $level)
        Slider(value: $level, in: 0...2, step: 0.1) {
            Text("Level")
        } minimumValueLabel: {
            Text("0")
        } maximumValueLabel: {
            Text("2")
        }
        Stepper("Count: \(count)", value: $count, in: 0...3)
        ColorPicker("Colour", selection: .constant(.teal))
        DatePicker("When", selection: $date)
        TextField("Name", text: $text).textFieldStyle(.roundedBorder)
        TextField("Empty", text: .constant("")).textFieldStyle(RoundedBorderTextFieldStyle())
        TextField("Count", value: $count, format: .number)
        SecureField("Password", text: $text)
        TextEditor(text: $text).frame(height: 50).border(.gray)
    }

    @ViewBuilder private var indicators: some View {
        HStack(spacing: 20) {
            ProgressView()
            ProgressView("Loading").tint(.red)
            ProgressView().controlSize(.large)
        }
        ProgressView("Copying", value: 30, total: 40)
        ProgressView(value: 0.5).progressViewStyle(Boxed())
        gauge
        gauge.gaugeStyle(.accessoryLinear).tint(Gradient(colors: [.green, .red]))
        gauge.gaugeStyle(.accessoryLinearCapacity)
        HStack {
            gauge.gaugeStyle(.accessoryCircular).tint(.orange)
            gauge.gaugeStyle(.accessoryCircularCapacity)
        }
        DatePicker("", selection: $date, displayedComponents: .date).datePickerStyle(.wheel).labelsHidden()
    }

    @ViewBuilder private var pickers: some View {
        picker.pickerStyle(.segmented)
        HStack {
            picker
            Picker("Favourite", selection: $favorite) {
                Text("None").tag(nil as Flavor?)
                ForEach(Flavor.allCases) { Text($0.rawValue).tag(Optional($0)) }
            }
        }
        picker.pickerStyle(.wheel)
        DatePicker("", selection: $date, in: date..., displayedComponents: .date).datePickerStyle(.graphical)
    }

    private var picker: some View {
        Picker("Flavour", selection: $flavor) { ForEach(Flavor.allCases) { Text($0.rawValue.capitalized) } }
    }

    private var gauge: some View {
        Gauge(value: 72, in: 0...100) {
            Text("Heat")
        } currentValueLabel: {
            Text("72")
        } minimumValueLabel: {
            Text("0")
        } maximumValueLabel: {
            Text("100")
        }
    }
}
