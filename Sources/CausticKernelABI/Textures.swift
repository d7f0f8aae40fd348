package enum TexelFormat: Sendable {
    case unorm8, unorm16, float16, float32, plane8, plane16

    /// Whether every channel is in 0...1.
    package var isNormalized: Bool { self != .float16 && self != .float32 }
}

/// A texture as kernels address it: the texel at (x, y) has the index `x + y * stride` from `origin`.
package struct TextureView {
    /// The bottom left texel.
    package let origin: UnsafeMutableRawPointer
    package let width: Int32
    package let height: Int32
    /// Negative, since pictures are stored top row first.
    package let stride: Int32
    /// The rows that are in memory, counted from the bottom. Kernels read no others, whatever they are asked for.
    package let firstRow: Int32
    package let lastRow: Int32

    /// `topLeft` is the first texel in memory. `rows` are those that are there, counted from the top.
    package init(
        topLeft: UnsafeMutableRawPointer, rows: Range<Int>, width: Int, height: Int, bytesPerRow: Int,
        bytesPerTexel: Int
    ) {
        origin = topLeft + (height - 1 - rows.lowerBound) * bytesPerRow
        self.width = Int32(width)
        self.height = Int32(height)
        stride = Int32(-bytesPerRow / bytesPerTexel)
        firstRow = Int32(height - rows.upperBound)
        lastRow = Int32(height - 1 - rows.lowerBound)
    }
}

/// One texel of a convolution: how far it is from the pixel, and its weight.
package struct Tap: Equatable, Sendable {
    package let x: Int32
    package let y: Int32
    package let weight: Float

    package init(x: Int32, y: Int32, weight: Float) {
        self.x = x
        self.y = y
        self.weight = weight
    }
}

/// One place in a shader that reads a texture.
package struct SampleSite {
    package enum Edge: Sendable {
        case clamp, wrap, mirror, clear
    }

    package let texture: TextureView
    package let edge: Edge
    /// Texels added to the position.
    package let offsetX: Float
    package let offsetY: Float
    /// Empty but for a convolution.
    package let taps: UnsafeBufferPointer<Tap>

    package init(texture: TextureView, edge: Edge, offsetX: Float, offsetY: Float, taps: UnsafeBufferPointer<Tap>) {
        self.taps = taps
        self.texture = texture
        self.edge = edge
        self.offsetX = offsetX
        self.offsetY = offsetY
    }
}

package struct ArrayView {
    package let count: Int32
    /// Where the first element lies in the frame: its slot, or the first of a table of constants.
    package let offset: Int
    /// Bytes from one element to the next.
    package let stride: Int32

    package init(count: Int, offset: Int, stride: Int) {
        self.count = Int32(count)
        self.offset = offset
        self.stride = Int32(stride)
    }
}
