import CausticDrawing
import CausticSupport
import Foundation

/// A picture that repeats, as a style.
public struct ImagePaint: ShapeStyle {
    public var image: Image
    public var scale: CGFloat

    public init(image: Image, scale: CGFloat = 1) {
        self.image = image
        self.scale = scale
    }

    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        guard case .picture(let picture) = try image.content(in: context) else {
            throw CausticError(.failure, "a symbol as an ImagePaint is not supported")
        }
        let tile = picture.size.applying(CGAffineTransform(scale: scale))
        return ResolvedStyle(.picture(picture.content, tile: tile, image.filter))
    }
}

extension ShapeStyle where Self == ImagePaint {
    public static func image(_ image: Image, scale: CGFloat = 1) -> Self { Self(image: image, scale: scale) }
}
