import CausticEffects
import CausticImage
import CausticKernelABI
import CausticSupport

/// Pixels in memory, top row first like a bitmap's, so that uploading and downloading copy nothing.
package final class CPUTexture: Sendable {
    let layout: TextureLayout
    let plane: Plane
    /// The plane is that of the first level.
    private let mipmaps: Mipmaps?

    /// Itself, or its mipmaps' levels and then their sheet.
    var parts: [CPUTexture] { mipmaps.map { $0.levels + [$0.sheet] } ?? [self] }

    init(_ plane: Plane, format: TextureFormat, isOpaque: Bool) {
        self.plane = plane
        layout = TextureLayout(size: plane.size, format: format, isOpaque: isOpaque)
        mipmaps = nil
    }

    init(_ mipmaps: Mipmaps) {
        self.mipmaps = mipmaps
        layout = mipmaps.levels[0].layout
        plane = mipmaps.levels[0].plane
    }
}

/// All of a texture's rows, or some that follow one another.
struct TextureRows: Sendable {
    let plane: Plane
    /// From the top.
    let firstRow: Int
}

extension [[TextureRows]] {
    /// For kernels: the top left pixel of each. They are valid only within `body`.
    func withUnsafeStarts(_ body: ([[UnsafeMutableRawPointer]]) throws -> Void) rethrows {
        try joined().map(\.plane).withUnsafeStarts { starts in
            var rest = starts[...]
            try body(map { parts in parts.compactMap { _ in rest.popFirst() } })
        }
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
