import CCairo
import CausticImage
import CausticSupport
import Foundation

/// Premultiplied 8-bit pixels in the order that Cairo wants, which has red and blue the other way from a bitmap's.
final class Surface {
    /// With one more, which Cairo allows, pixman draws nothing.
    static let maximumSide = 32766

    let size: PixelSize
    let handle: OpaquePointer?
    private let memory: Memory

    var bounds: CGRect { CGRect(x: 0, y: 0, width: size.width, height: size.height) }

    var alphas: [UInt8] {
        cairo_surface_flush(handle)
        return memory.withUnsafeElements(as: UInt32.self) { $0.map { UInt8($0 >> 24) } }
    }

    init(uninitialized size: PixelSize, isOpaque: Bool = false) throws {
        guard size.longerSide <= Self.maximumSide else {
            throw CausticError(.size, "\(size) is past the limit of \(Self.maximumSide) pixels a side for views")
        }
        self.size = size
        memory = try Memory(count: size.area * 4)
        // Cairo keeps the pointer, and the surface keeps the memory for as long as the handle.
        handle = memory.withUnsafeElements(as: UInt8.self) {
            cairo_image_surface_create_for_data(
                $0.baseAddress, isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                Int32(size.width), Int32(size.height), Int32(size.width * 4))
        }
    }

    convenience init(clear size: PixelSize) throws {
        try self.init(uninitialized: size)
        memory.withUnsafeElements(as: UInt8.self) { $0.update(repeating: 0) }
    }

    convenience init(_ bitmap: Bitmap) throws {
        let source = try bitmap.premultiplied().converted(to: .eight)
        try self.init(uninitialized: source.size, isOpaque: source.alpha == .opaque)
        fillRows { y, pixels in
            source.plane.withRow(y, as: UInt32.self) { row in
                for x in row.indices { pixels[x] = row[x].swappingRedAndBlue.limitedToAlpha }
            }
        }
    }

    deinit { cairo_surface_destroy(handle) }

    /// Hands the pixels over. The surface must not be used again.
    func takeBitmap() -> Bitmap {
        fillRows { _, pixels in for x in pixels.indices { pixels[x] = pixels[x].swappingRedAndBlue } }
        cairo_surface_finish(handle)
        return Bitmap(
            Plane(size: size, bytesPerPixel: 4, memory: memory), format: .init(depth: .eight, alpha: .premultiplied))
    }

    /// Turns each colour into its negative, and keeps alpha.
    func invertColors() {
        fillRows { _, pixels in for x in pixels.indices { pixels[x] = pixels[x].inverted } }
    }

    /// Has `body` write each row, on any thread.
    func fillRows(_ body: @Sendable (_ y: Int, _ pixels: UnsafeMutableBufferPointer<UInt32>) -> Void) {
        cairo_surface_flush(handle)
        size.forEachBand { [memory, size] band in
            memory.withUnsafeElements(as: UInt32.self) { pixels in
                for y in band { body(y, .init(rebasing: pixels[y * size.width..<(y + 1) * size.width])) }
            }
        }
        cairo_surface_mark_dirty(handle)
    }
}

extension UInt32 {
    fileprivate var inverted: UInt32 { ((self >> 24) &* 0x01_0101 &- self & 0xff_ffff) | self & 0xff00_0000 }

    /// A shader may write more colour than alpha allows.
    fileprivate var limitedToAlpha: UInt32 {
        let alpha = self >> 24
        return alpha << 24 | Swift.min((self >> 16) & 0xff, alpha) << 16 | Swift.min((self >> 8) & 0xff, alpha) << 8
            | Swift.min(self & 0xff, alpha)
    }
}
