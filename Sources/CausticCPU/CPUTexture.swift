import CausticEffects
import CausticImage
import CausticKernelABI
import CausticSupport

/// Pixels in memory, top row first like a bitmap's, so that uploading and downloading copy nothing.
package final class CPUTexture: Sendable {
    let memory: Memory
    let size: PixelSize
    let format: TextureFormat
    let isOpaque: Bool
    /// The memory is that of the first level.
    let mipmaps: Mipmaps?

    var view: TextureView {
        TextureView(topLeft: memory.start, width: size.width, height: size.height, bytesPerPixel: format.bytesPerPixel)
    }

    init(memory: Memory, size: PixelSize, format: TextureFormat, isOpaque: Bool, mipmaps: Mipmaps? = nil) {
        self.mipmaps = mipmaps
        self.memory = memory
        self.size = size
        self.format = format
        self.isOpaque = isOpaque
    }
}

extension TextureFormat {
    var texelFormat: TexelFormat {
        switch self {
        case .unorm8: .unorm8
        case .unorm16: .unorm16
        case .float32: .float32
        }
    }
}
