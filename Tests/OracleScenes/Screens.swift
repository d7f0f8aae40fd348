import Caustic

/// Lists, bars and presentations, side by side.
struct Screens: View {
    struct Folder: Identifiable, Hashable {
        let id: String
        var children: [Folder]?
    }

    struct Actions: ToolbarContent {
        var body: some ToolbarContent {
            ToolbarItem(placement: .cancellationAction) { EditButton() }
            ToolbarItemGroup {
                Button("Add", systemImage: "plus") {}
                Menu("Sort") { Button("Name") {} }
            }
            ToolbarItem(placement: .bottomBar) { Text("2 folders").font(.caption) }
        }
    }

    let folders = [Folder(id: "Work", children: [Folder(id: "Plans")]), Folder(id: "Home")]
    @State private var path = [Folder(id: "Work")]
    @State private var tab = "mail"
    @State private var query = ""

    var body: some View {
        HStack(spacing: 8) {
            Group {
                TabView(selection: $tab) {
                    Tab("Home", systemImage: "house", value: "home") { Color.red }
                    Tab("Mail", systemImage: "envelope", value: "mail") { settings }.badge(3)
                    Text("Third").tabItem { Label("People", systemImage: "person.2") }.tag("people")
                }
                NavigationStack(path: $path) {
                    List(folders) { NavigationLink($0.id, value: $0) }
                        .navigationTitle("Folders")
                        .navigationDestination(for: Folder.self) { page(for: $0) }
                }
                NavigationStack {
                    List(0..<1000) { Text("Row \($0)") }.listStyle(.plain).navigationTitle("Rows").toolbar { Actions() }
                }
                .searchable(text: $query)
                pages
            }
            .frame(width: 393, height: 700)
        }
    }

    private var settings: some View {
        NavigationStack {
            Form {
                Section {
                    Toggle("Flight mode", systemImage: "airplane", isOn: .constant(false))
                    NavigationLink(destination: Text("Networks")) { LabeledContent("Wi-Fi", value: "Home") }
                    Picker("Sound", selection: .constant(1)) { ForEach(0..<3) { Text("Tone \($0)") } }
                    Stepper("Copies", value: .constant(2))
                } header: {
                    Text("General")
                } footer: {
                    Text("These settings hold for every account.")
                }
                Section {
                    Label("Inbox", systemImage: "tray").badge(12)
                    Button("Sign out", role: .destructive) {}
                    Text("Tinted").listRowBackground(Color.yellow)
                }
                Picker("Size", selection: .constant("S")) { ForEach(["S", "M"], id: \.self) { Text($0) } }.pickerStyle(
                    .inline)
            }
            .navigationTitle("Settings")
        }
    }

    private func page(for folder: Folder) -> some View {
        List(folders, children: \.children) { Label($0.id, systemImage: "folder") }
            .listStyle(.grouped)
            .navigationTitle(folder.id)
            .navigationBarTitleDisplayMode(.inline)
            .toolbarBackground(.indigo, for: .navigationBar)
            .toolbarBackground(.visible, for: .navigationBar)
            .toolbarColorScheme(.dark, for: .navigationBar)
            .tint(.mint)
    }

    private var pages: some View {
        VStack {
            TabView(selection: .constant(1)) {
                ForEach(0..<3) { Color(hue: Double($0) / 5, saturation: 1, brightness: 0.8) }
            }
            .tabViewStyle(.page)
            ScrollView(.horizontal) {
                LazyHStack {
                    ForEach(0..<50) { index in
                        Text("\(index)").containerRelativeFrame(.horizontal, count: 4, spacing: 8).border(.blue)
                            .scrollTransition { view, phase in view.opacity(phase.isIdentity ? 1 : 0.3) }
                    }
                }
            }
            .contentMargins(24)
            .scrollPosition(id: .constant(20))
        }
    }
}
