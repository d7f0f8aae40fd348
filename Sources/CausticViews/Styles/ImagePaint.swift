import CausticDrawing
import CausticSupport
import Foundation

/// A picture that repeats, as a style.
public struct ImagePaint: ShapeStyle, PrimitiveStyle {
    public var image: Image
    public var scale: CGFloat

    public init(image: Image, scale: CGFloat = 1) {
        self.image = image
        self.scale = scale
    }

    func paint(in frame: CGRect, _ context: Context) throws -> Paint {
        guard case .picture(let picture) = try image.content(in: context) else {
            throw CausticError(.failure, "a symbol as an ImagePaint is not supported")
        }
        let tile = CGRect(origin: frame.origin, size: picture.size.applying(CGAffineTransform(scale: scale)))
        return Paint(.picture(PicturePaint(picture.content, frame: tile, filter: image.filter, isTiled: true)))
    }
}

extension ShapeStyle where Self == ImagePaint {
    public static func image(_ image: Image, scale: CGFloat = 1) -> Self { Self(image: image, scale: scale) }
}
