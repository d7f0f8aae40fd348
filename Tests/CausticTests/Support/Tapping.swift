import Caustic

extension View {
    /// On a phone's screen, a second after the last tap. Taps are a second apart, and start at 1.
    @discardableResult
    func tapped(_ labels: String..., size: CGSize = size(393, 852)) throws -> Bitmap {
        try tapped(labels.enumerated().map { Tap($1, at: Double($0 + 1)) }, at: Double(labels.count + 1), size: size)
    }

    @discardableResult
    func tapped(_ taps: [Tap], at time: Double, size: CGSize = size(393, 852)) throws -> Bitmap {
        let renderer = ImageRenderer(content: frame(width: size.width, height: size.height))
        renderer.backend = .cpu
        renderer.taps = taps
        return try renderer.bitmap(at: time)
    }

    /// Reports when it comes and goes.
    func logged(_ name: String, in log: Log<String>) -> some View {
        onAppear { log.add("+" + name) }.onDisappear { log.add("-" + name) }
    }
}

/// Reports each value that a control gives to a piece of state.
func controlling<Value: Equatable>(
    _ first: Value, _ log: Log<Value>, @ViewBuilder _ control: @escaping (Binding<Value>) -> some View
) -> some View {
    Stateful(first) { value in control(value).onChange(of: value.wrappedValue) { log.add($1) } }
}
