/// The styles that are set for one kind of view, which its configuration's type stands for.
private struct StyleStack<Configuration>: EnvironmentKey {
    final class Entry {
        let makeBody: (Configuration) -> any View
        let outer: Entry?

        init(within outer: Entry?, _ makeBody: @escaping (Configuration) -> any View) {
            self.outer = outer
            self.makeBody = makeBody
        }
    }

    static var defaultValue: Self { Self() }

    var innermost: Entry?
    /// The one whose body is being made. A view in that body gets the next style out, so that a style can build on it.
    var suspended: Entry?
    /// What a container, such as a list, prefers to the standard style.
    var preferred: ((Configuration) -> any View)?
}

/// A view in the style that its environment has.
package struct StyledView<Configuration>: PrimitiveView {
    private let configuration: Configuration
    private let standard: (Configuration) -> any View

    package init(_ configuration: Configuration, @ViewBuilder standard: @escaping (Configuration) -> some View) {
        self.configuration = configuration
        self.standard = { standard($0) }
    }

    package func expand(into children: inout [Child], in context: Context) {
        let stack = context.environment[StyleStack<Configuration>.self]
        let makeBody = stack.innermost?.makeBody ?? stack.preferred ?? standard
        let body: any View = makeBody(configuration)
        let erased = AnyView(body)
        var context = context
        // The style may be another.
        if context.isEnvironmentFresh { context.isFresh = true }
        guard let entry = stack.innermost else { return context.expand(erased, into: &children) }
        let suspending = Scoped(content: erased) { context in
            context.environment[StyleStack<Configuration>.self].innermost = entry.outer
            context.environment[StyleStack<Configuration>.self].suspended = entry
        }
        context.expand(suspending, into: &children)
    }
}

/// Gives a style's dynamic properties their values.
package struct StyleBody<Style, Result: View>: PrimitiveView {
    private let style: Style
    private let makeBody: (Style) -> Result

    package init(_ style: Style, makeBody: @escaping (Style) -> Result) {
        self.style = style
        self.makeBody = makeBody
    }

    package func expand(into children: inout [Child], in context: Context) {
        var context = context.at(bodyOf: Style.self)
        let (connected, hasChanged) = context.connecting(style)
        let body = context.evaluate(unless: !context.isFresh && !hasChanged) {
            makeBody(connected)
        }
        context.expand(body, at: .content, into: &children)
    }
}

extension View {
    package func styled<Style, Configuration>(
        by style: Style, _ makeBody: @escaping (Style, Configuration) -> some View
    ) -> some View {
        withEnvironment { values in
            let outer = values[StyleStack<Configuration>.self].innermost
            values[StyleStack<Configuration>.self].innermost = .init(within: outer) { configuration in
                StyleBody(style) { makeBody($0, configuration) }
            }
        }
    }

    /// For views that have no style set.
    package func preferringStyle<Configuration>(_ makeBody: @escaping (Configuration) -> some View) -> some View {
        withEnvironment { $0[StyleStack<Configuration>.self].preferred = { makeBody($0) } }
    }

    package func preferringStandardStyle<Configuration>(for _: Configuration.Type) -> some View {
        withEnvironment { $0[StyleStack<Configuration>.self].preferred = nil }
    }

    /// For a container's content, in which a container of its kind has the same style again.
    package func resumingStyle<Configuration>(_: Configuration.Type) -> some View {
        withEnvironment {
            guard let suspended = $0[StyleStack<Configuration>.self].suspended else { return }
            $0[StyleStack<Configuration>.self].innermost = suspended
        }
    }

}
