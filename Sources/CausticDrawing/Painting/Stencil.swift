import CCairo
import CausticSupport
import Foundation

/// Silhouettes gathered into one mask to paint through. Their coverage is summed, so joined letters show no seam.
final class Stencil {
    /// In whole pixels.
    let frame: CGRect
    let handle: OpaquePointer?
    private let memory: Memory

    init(of stamps: [Stamp], within frame: CGRect) throws {
        let width = Int32(frame.width)
        let height = Int32(frame.height)
        let stride = cairo_format_stride_for_width(CAIRO_FORMAT_A8, width)
        self.frame = frame
        memory = try Memory(zeros: Int(stride) * Int(height))
        // Cairo keeps the pointer, and the stencil keeps the memory for as long as the handle.
        handle = try memory.withUnsafeElements(as: UInt8.self) { pixels in
            for stamp in stamps { try Self.add(.of(stamp), to: pixels, in: frame, stride: Int(stride)) }
            return cairo_image_surface_create_for_data(pixels.baseAddress, CAIRO_FORMAT_A8, width, height, stride)
        }
    }

    deinit { cairo_surface_destroy(handle) }

    private static func add(
        _ silhouette: Silhouette, to pixels: UnsafeMutableBufferPointer<UInt8>, in frame: CGRect, stride: Int
    ) {
        let shared = silhouette.frame.intersection(frame)
        guard !shared.isEmpty else { return }
        let (from, to) = (shared.origin - silhouette.frame.origin, shared.origin - frame.origin)
        let (width, sourceStride) = (Int(shared.width), Int(silhouette.frame.width))
        silhouette.coverage.withUnsafeBufferPointer { coverage in
            for y in 0..<Int(shared.height) {
                let source = (Int(from.y) + y) * sourceStride + Int(from.x)
                let target = (Int(to.y) + y) * stride + Int(to.x)
                for x in 0..<width { pixels[target &+ x] &+= min(coverage[source &+ x], ~pixels[target &+ x]) }
            }
        }
    }
}
