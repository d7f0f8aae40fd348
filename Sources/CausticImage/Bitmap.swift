import CausticSupport

/// A picture in memory: rows of sRGB pixels, top row first.
public struct Bitmap: Sendable {
    package enum Depth: Int, Sendable {
        case eight = 8
        case sixteen = 16

        package var bytesPerPixel: Int { rawValue / 2 }
    }

    /// What the fourth sample of each RGBA pixel means.
    package enum Alpha: Sendable {
        /// It is at its maximum everywhere, so the picture is both straight and premultiplied.
        case opaque
        /// As files hold it. A picture stays so until something filters it, which keeps conversions exact.
        case straight
        case premultiplied
    }

    /// How a picture's pixels are stored.
    package struct Format: Equatable, Sendable {
        package var depth: Depth
        package var alpha: Alpha
        /// The depth that the picture came with, and that a file of it gets. Working on it may have needed more.
        package var fileDepth: Depth

        package init(depth: Depth, alpha: Alpha, fileDepth: Depth? = nil) {
            self.depth = depth
            self.alpha = alpha
            self.fileDepth = fileDepth ?? depth
        }
    }

    /// Red, green, blue and alpha.
    package var plane: Plane
    package private(set) var format: Format

    /// The width in pixels.
    public var width: Int { plane.width }
    /// The height in pixels.
    public var height: Int { plane.height }

    package var size: PixelSize { plane.size }
    package var depth: Depth { format.depth }
    package var alpha: Alpha {
        get { format.alpha }
        set { format.alpha = newValue }
    }
    package var fileDepth: Depth {
        get { format.fileDepth }
        set { format.fileDepth = newValue }
    }

    package init(_ plane: consuming Plane, format: Format) {
        precondition(plane.bytesPerPixel == format.depth.bytesPerPixel)
        self.plane = plane
        self.format = format
    }

    package init(uninitialized size: PixelSize, depth: Depth, alpha: Alpha) throws {
        let plane = try Plane(uninitialized: size, bytesPerPixel: depth.bytesPerPixel)
        self.init(plane, format: Format(depth: depth, alpha: alpha))
    }

    package init(clear size: PixelSize, depth: Depth = .eight) throws {
        try self.init(uninitialized: size, depth: depth, alpha: .premultiplied)
        try plane.update { (_: UInt32) in 0 }
    }

    package init<Value: Sample>(size: PixelSize, alpha: Alpha, pixels: [SIMD4<Value>]) throws {
        precondition(pixels.count == size.area)
        let pixelSize = Value.depth.bytesPerPixel
        let plane = try Plane(copying: pixels, stride: size.width * pixelSize, size: size, bytesPerPixel: pixelSize)
        self.init(plane, format: Format(depth: Value.depth, alpha: alpha))
    }

    /// The stored samples of one pixel, in 0...1.
    package subscript(x: Int, y: Int) -> SIMD4<Double> {
        switch depth {
        case .eight: plane.withRow(y, as: SIMD4<UInt8>.self) { SIMD4<Double>($0[x]) / 255 }
        case .sixteen: plane.withRow(y, as: SIMD4<UInt16>.self) { SIMD4<Double>($0[x]) / 65535 }
        }
    }

    /// Takes a rectangle within the picture, and copies nothing.
    package func cropped(to area: PixelRect) -> Bitmap { Bitmap(plane.cropped(to: area), format: format) }

    /// Whether the two are one picture in memory, which is how a frame is known not to have changed.
    package func isIdentical(to other: Bitmap) -> Bool { plane.identity == other.plane.identity }
}
