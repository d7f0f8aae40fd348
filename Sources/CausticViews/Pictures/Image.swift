import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// A picture or a symbol. It has its own size, a point to a pixel, unless it is `resizable`. A vector picture is drawn at
/// the size that it ends up with, so it is sharp at any scale.
///
/// One that cannot be read fails the picture that it is in.
public struct Image: View, SingleView, Sendable {
    public enum ResizingMode: Sendable {
        case stretch, tile
    }

    public enum Interpolation: Sendable {
        case none, low, medium, high
    }

    public enum TemplateRenderingMode: Sendable {
        case original
        /// Only the picture's alpha is used, and the foreground style fills it.
        case template
    }

    /// Of a symbol, beside its font.
    public enum Scale: Sendable {
        case small, medium, large
    }

    enum Source {
        case file(String)
        case picture(Result<Picture, any Error>)
        case symbol(String)
    }

    let source: Source
    private(set) var resizing: (capInsets: EdgeInsets, mode: ResizingMode)?
    private(set) var filter = PicturePaint.Filter.lanczos
    /// Nil leaves it to the picture.
    private(set) var renderingMode: TemplateRenderingMode?
    /// Nil leaves it to the environment.
    private(set) var symbolRenderingMode: SymbolRenderingMode?
    private(set) var variableValue: Double?

    /// A picture's file in the resource folder, in any format that "Formats" in `docs/command.md` lists as read. The
    /// extension may be left out, and so may `@2x` or `@3x`.
    public init(_ name: String) { source = .file(name) }
    public init(decorative name: String) { self.init(name) }
    public init(_ name: String, label: Text) { self.init(name) }

    /// The scale is in pixels to a point.
    public init(_ bitmap: Bitmap, scale: CGFloat = 1) {
        source = .picture(Result { try Picture(.pixels(bitmap), scale: scale) })
    }
    public init(data: Data, scale: CGFloat = 1) {
        source = .picture(Result { try Picture(file: Array(data), named: "the picture", scale: scale) })
    }
    public init(contentsOf url: URL, scale: CGFloat = 1) {
        source = .picture(Result { try Picture(at: Location(url), scale: scale) })
    }

    /// One of the commoner names of Apple's symbols. It is sized by the font and filled with the foreground style. An
    /// empty name draws nothing.
    public init(systemName: String) { source = .symbol(systemName) }

    /// The value, from 0 to 1, is the share of the symbol's bars or waves that are lit.
    public init(systemName: String, variableValue: Double?) {
        self.init(systemName: systemName)
        self.variableValue = variableValue
    }

    /// The corners within the cap insets keep their size.
    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
        with { $0.resizing = (capInsets, resizingMode) }
    }

    /// `none` shows square pixels, `low` is bilinear, and the others are Lanczos. All but `none` shrink smoothly.
    public func interpolation(_ interpolation: Interpolation) -> Image {
        with { $0.filter = interpolation == .none ? .nearest : interpolation == .low ? .linear : .lanczos }
    }

    public func renderingMode(_ mode: TemplateRenderingMode?) -> Image { with { $0.renderingMode = mode } }

    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { with { $0.symbolRenderingMode = mode } }

    func node(in context: Context) throws -> Node {
        if let name = symbolName(in: context) {
            return try context.node {
                SymbolNode(in: context)
            } update: {
                try $0.update(to: SymbolArtwork(named: name, of: self, in: $1), named: name, in: $1)
            }
        }
        return try context.node {
            ImageNode(in: context)
        } update: {
            try $0.update(to: self, in: $1)
        }
    }

    private func with(_ change: (inout Image) -> Void) -> Image {
        var image = self
        change(&image)
        return image
    }
}

private final class ImageNode: LeafNode {
    private var artwork: Artwork?
    private var isResizable = false
    private var style = Animated<ResolvedStyle>()

    func update(to image: Image, in context: Context) throws {
        artwork = try image.artwork(in: context)
        isResizable = image.resizing != nil
        style.set(try context.resolve(.foreground), of: self)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let own = artwork?.size ?? .zero
        return isResizable ? proposal.replacingUnspecifiedDimensions(by: own) : own
    }

    override func layOut(at placement: Placement) {
        super.layOut(at: placement)
        style.advance(self)
    }

    override func draw(in frame: CGRect, into list: inout DisplayList) {
        guard let style = style.value else { return }
        if environment.isRedacted {
            list.addPlaceholder(in: frame, cornerRadius: 0, with: style.paint(in: frame))
        } else {
            artwork?.draw(frame, style, &list)
        }
    }
}
