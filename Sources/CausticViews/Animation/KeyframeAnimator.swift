/// Shows its content with a value that follows keyframes.
public struct KeyframeAnimator<Value, KeyframePath: Keyframes<Value>, Content: View>: View, PrimitiveView {
    private enum Mode {
        case resting, repeating
        case triggered(AnyEquatable)
    }

    private typealias Playing = (timeline: KeyframeTimeline<Value>, start: Double)

    private let initial: Value
    private let mode: Mode
    private let content: (Value) -> Content
    private let keyframes: (Value) -> KeyframePath

    /// Plays again and again from when the view appears. If it does not repeat, it stays at the start.
    public init(
        initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        (initial, mode, self.content, self.keyframes) = (
            initialValue, repeating ? .repeating : .resting, content, keyframes
        )
    }

    /// Plays once, from the value that it has, whenever the trigger changes.
    public init(
        initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        (initial, mode, self.content, self.keyframes) = (
            initialValue, .triggered(AnyEquatable(trigger)), content, keyframes
        )
    }

    package func expand(into children: inout [Child], in context: Context) {
        var context = context.at(.modifier)
        let kept = context.element(.state) { Kept<Playing?>(nil) }
        let now = context.tree.time
        func play(from value: Value) -> Playing { (KeyframeTimeline(initialValue: value) { keyframes(value) }, now) }
        context.tree.note(.state)
        var repeats = false
        switch mode {
        case .resting: kept.value = nil
        case .repeating:
            kept.value = kept.value ?? play(from: initial)
            repeats = true
        case .triggered(let trigger):
            if context.hasChanged(to: trigger) {
                kept.value = play(from: kept.value.map { $0.timeline.value(time: now - $0.start) } ?? initial)
            }
        }
        let (duration, elapsed) = (kept.value?.timeline.duration ?? 0, now - (kept.value?.start ?? now))
        let round = repeats && duration.isNormal ? ((elapsed + ViewTree.tolerance) / duration).rounded(.down) : 0
        let time = min(round > 0 ? max(elapsed - round * duration, 0) : elapsed, duration)
        if time < duration { context.tree.noteFlight(of: kept, in: .update) }

        let view = context.evaluate(for: [time, kept.value?.start]) {
            content(kept.value?.timeline.value(time: time) ?? initial)
        }
        context.expand(view, at: .content, into: &children)
    }
}

extension View {
    public func keyframeAnimator<Value>(
        initialValue: Value, repeating: Bool = true,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        lent { view in
            KeyframeAnimator(
                initialValue: initialValue, repeating: repeating, content: { content(view, $0) }, keyframes: keyframes)
        }
    }

    public func keyframeAnimator<Value>(
        initialValue: Value, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        lent { view in
            KeyframeAnimator(
                initialValue: initialValue, trigger: trigger, content: { content(view, $0) }, keyframes: keyframes)
        }
    }

    /// The view as a placeholder, so that it does not count as new each time the animator's content does.
    package func lent(to animator: @escaping (PlaceholderContentView<Self>) -> any View) -> some View {
        Lending(content: self) { animator(PlaceholderContentView(content: $0)) }
    }
}

private struct Lending: PrimitiveView {
    let content: any View
    let animator: (ContentPlaceholder) -> any View

    func expand(into children: inout [Child], in context: Context) {
        let context = context.at(.modifier)
        context.expand(animator(ContentPlaceholder(for: content, in: context)), into: &children)
    }
}
