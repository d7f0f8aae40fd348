import CausticImage

/// How a texture stores its texels. The integer formats clamp to 0...1.
package enum TextureFormat: UInt8, CaseIterable, Sendable {
    /// RGBA.
    case unorm8, unorm16, float16, float32
    /// One channel, such as a plane of Y′CbCr. A shader reads it as red, with no green or blue and an alpha of 1.
    case plane8, plane16

    package var bytesPerPixel: Int {
        switch self {
        case .plane8: 1
        case .plane16: 2
        case .unorm8: 4
        case .unorm16, .float16: 8
        case .float32: 16
        }
    }

    package init(_ depth: Bitmap.Depth) {
        self = depth == .eight ? .unorm8 : .unorm16
    }

    /// That of a bitmap with the same bytes. It takes `unorm8` or `unorm16`.
    package func bitmapFormat(isOpaque: Bool) -> Bitmap.Format {
        precondition(self == .unorm8 || self == .unorm16)
        return Bitmap.Format(depth: self == .unorm8 ? .eight : .sixteen, alpha: isOpaque ? .opaque : .premultiplied)
    }
}

/// A texture's texels in the processor's memory, top row first.
package struct TextureData: Sendable {
    package let plane: Plane
    package let format: TextureFormat
    /// Whether alpha is known to be 1 everywhere.
    package let isOpaque: Bool

    /// It takes `unorm8` or `unorm16`.
    package var bitmap: Bitmap { Bitmap(plane, format: format.bitmapFormat(isOpaque: isOpaque)) }

    package init(_ plane: Plane, format: TextureFormat, isOpaque: Bool = false) {
        precondition(plane.bytesPerPixel == format.bytesPerPixel)
        self.plane = plane
        self.format = format
        self.isOpaque = isOpaque
    }

    package init(_ bitmap: consuming Bitmap) {
        self.init(bitmap.plane, format: TextureFormat(bitmap.depth), isOpaque: bitmap.alpha == .opaque)
    }
}
