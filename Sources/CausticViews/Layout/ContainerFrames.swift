import Foundation

extension EnvironmentValues {
    private enum ContainerKey: EnvironmentKey {
        static let defaultValue = ProposedViewSize.unspecified
    }

    /// The renderer's proposal, or a scene's canvas.
    package var containerSize: ProposedViewSize {
        get { self[ContainerKey.self] }
        set { self[ContainerKey.self] = newValue }
    }

    fileprivate var container: Container { Container(viewport: viewport, canvas: containerSize) }
}

private struct Container: Equatable {
    let viewport: Viewport?
    let canvas: ProposedViewSize

    var width: CGFloat? { viewport?.size.width ?? canvas.width }
    var height: CGFloat? { viewport?.size.height ?? canvas.height }
}

private struct ContainerFrame<Content: View>: View {
    @Environment(\.container) var container
    let content: Content
    let axes: Axis.Set
    let alignment: Alignment
    let length: (CGFloat, Axis) -> CGFloat

    var body: some View {
        content.frame(
            width: axes.contains(.horizontal) ? container.width.map { length($0, .horizontal) } : nil,
            height: axes.contains(.vertical) ? container.height.map { length($0, .vertical) } : nil,
            alignment: alignment)
    }
}

// The container is the nearest scroll view, or else the renderer's proposal. On an axis that it leaves unspecified, the
// view keeps its own length.
extension View {
    public func containerRelativeFrame(
        _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
    ) -> some View {
        ContainerFrame(content: self, axes: axes, alignment: alignment, length: length)
    }

    public func containerRelativeFrame(
        _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
    ) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in
            (length + spacing) * CGFloat(span) / CGFloat(count) - spacing
        }
    }

    public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
    }
}
