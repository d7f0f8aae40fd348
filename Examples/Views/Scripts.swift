import Caustic

/// Each script is shaped and ordered by its own rules, and finds a font that has it.
struct Scripts: View {
    var body: some View {
        Grid(alignment: .leadingFirstTextBaseline, horizontalSpacing: 24, verticalSpacing: 12) {
            row("Arabic") { Text("يلمع **الضوء** على الماء منذ 2024") }
            row("Hindi") { Text("पानी पर **प्रकाश** चमकता है") }
            row("Japanese") { Text("水面に**光**がきらめく").environment(\.locale, Locale(identifier: "ja")) }
            row("Emoji") { Text("🌊 ☀️ 👩🏽‍🔬 🇯🇵 🐠") }
            row("Markdown") { Text("*Light* on ~~land~~ `water` \(Image(systemName: "heart.fill"))") }
        }
        .padding(28)
        .background(.white)
    }

    private func row(_ name: String, @ViewBuilder sample: () -> some View) -> some View {
        GridRow {
            Text(name).foregroundStyle(.secondary)
            sample().font(.largeTitle)
        }
    }
}
