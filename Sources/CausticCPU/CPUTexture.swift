import CausticEffects
import CausticImage
import CausticKernelABI
import CausticSupport

/// Pixels in memory, top row first like a bitmap's, so that uploading and downloading copy nothing.
package final class CPUTexture: Sendable {
    let size: PixelSize
    let format: TextureFormat
    let isOpaque: Bool
    /// Nil for one that only stands for a texture in a pass, and is given its rows later.
    let pixels: TextureRows?
    /// The pixels are those of the first level.
    let mipmaps: Mipmaps?

    init(size: PixelSize, format: TextureFormat, isOpaque: Bool, pixels: TextureRows? = nil, mipmaps: Mipmaps? = nil) {
        self.size = size
        self.format = format
        self.isOpaque = isOpaque
        self.pixels = pixels
        self.mipmaps = mipmaps
    }

    convenience init(_ plane: Plane, format: TextureFormat, isOpaque: Bool) {
        self.init(size: plane.size, format: format, isOpaque: isOpaque, pixels: TextureRows(plane: plane, firstRow: 0))
    }

    var plane: Plane {
        guard let pixels else { preconditionFailure("the texture has no pixels of its own") }
        return pixels.plane
    }
}

/// All of a texture's rows, or some that follow one another.
struct TextureRows: Sendable {
    let plane: Plane
    /// From the top.
    let firstRow: Int

    /// Valid for as long as the plane lives.
    func view(ofTextureWithHeight height: Int) -> TextureView {
        TextureView(
            topLeft: plane.memory.start + plane.offset, rows: firstRow..<firstRow + plane.height, width: plane.width,
            height: height, bytesPerRow: plane.stride, bytesPerTexel: plane.bytesPerPixel)
    }
}

extension TextureFormat {
    var texelFormat: TexelFormat {
        switch self {
        case .unorm8: .unorm8
        case .unorm16: .unorm16
        case .float16: .float16
        case .float32: .float32
        case .plane8: .plane8
        case .plane16: .plane16
        }
    }
}
