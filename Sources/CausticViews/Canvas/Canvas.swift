import CausticDrawing
import Foundation

/// A view that is drawn with commands. It takes all that is proposed, and nothing shows outside it.
public struct Canvas<Symbols: View>: View, SingleView {
    public var symbols: Symbols
    public var renderer: (inout GraphicsContext, CGSize) -> Void
    /// An opaque canvas starts black.
    public var isOpaque: Bool

    /// `rendersAsynchronously` changes nothing. The renderer finds the symbols by their tags.
    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void,
        @ViewBuilder symbols: () -> Symbols
    ) {
        (isOpaque, self.renderer, self.symbols) = (opaque, renderer, symbols())
    }

    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
    ) {
        self.init(opaque: opaque, renderer: renderer, symbols: symbols)
    }

    func node(in context: Context) -> Node {
        context.node {
            CanvasNode(in: context)
        } update: {
            $0.update(to: self, in: $1)
        }
    }
}

extension Canvas where Symbols == EmptyView {
    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) {
        self.init(opaque: opaque, renderer: renderer) { EmptyView() }
    }

    public init(
        opaque: Bool = false, colorMode: ColorRenderingMode, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) {
        self.init(opaque: opaque, renderer: renderer)
    }
}

/// Layers are composited in sRGB in every mode.
public enum ColorRenderingMode: Hashable, Sendable {
    case nonLinear, linear, extendedLinear
}

enum CanvasBounds: EnvironmentKey {
    static let defaultValue = CGRect.zero
}
