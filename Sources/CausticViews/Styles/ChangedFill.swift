import CausticDrawing

// Views and styles both have these modifiers, and `overlay` takes either. For a colour or a gradient, which is both, the
// call would be ambiguous unless the result is both too. Scenes choose one meaning, so their interface leaves these out.
extension ShapeStyle where Self: View {
    @_documentation(visibility: internal)
    public func opacity(_ opacity: Double) -> some View & ShapeStyle {
        ChangedFill(base: self, change: .opacity(opacity))
    }

    @_documentation(visibility: internal)
    public func blendMode(_ mode: BlendMode) -> some View & ShapeStyle {
        ChangedFill(base: self, change: .blendMode(mode))
    }
}

private struct ChangedFill<Base: View & ShapeStyle>: View, ShapeStyle {
    enum Change {
        case opacity(Double)
        case blendMode(BlendMode)
    }

    let base: Base
    let change: Change

    var body: some View { changed(view: base) }

    func resolve(in environment: EnvironmentValues) -> AnyShapeStyle {
        switch change {
        case .opacity(let opacity): AnyShapeStyle(AnyShapeStyle(base).opacity(opacity))
        case .blendMode(let mode): AnyShapeStyle(AnyShapeStyle(base).blendMode(mode))
        }
    }

    @ViewBuilder private func changed(view: some View) -> some View {
        switch change {
        case .opacity(let opacity): view.opacity(opacity)
        case .blendMode(let mode): view.blendMode(mode)
        }
    }
}
