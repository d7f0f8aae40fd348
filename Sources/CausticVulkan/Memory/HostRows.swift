import CVulkan
import CausticImage
import CausticSupport

/// A picture's rows, top row first, in a buffer that the device can copy from or to.
final class HostRows: Sendable {
    enum Storage {
        /// The buffer is the plane's own memory.
        case imported(Plane)
        case staged(Suballocator<HostBuffer>.Part)
    }

    let size: PixelSize
    // In the order in which they must be destroyed.
    let buffer: HostBuffer
    private let storage: Storage
    private let bytesPerPixel: Int
    private let offset: Int
    private let stride: Int

    init(_ plane: Plane, importedAs buffer: HostBuffer) {
        self.buffer = buffer
        storage = .imported(plane)
        size = plane.size
        bytesPerPixel = plane.bytesPerPixel
        offset = plane.offset
        stride = plane.stride
    }

    init(size: PixelSize, bytesPerPixel: Int, stagedIn part: Suballocator<HostBuffer>.Part) {
        self.size = size
        self.bytesPerPixel = bytesPerPixel
        buffer = part.block
        storage = .staged(part)
        offset = part.range.lowerBound
        stride = size.width * bytesPerPixel
    }

    /// For a copy between these rows and a whole image. Turning them over takes a region for each row.
    func regions(turningOver: Bool) -> [VkBufferImageCopy] {
        var region = VkBufferImageCopy(
            bufferOffset: VkDeviceSize(offset), bufferRowLength: UInt32(stride / bytesPerPixel), bufferImageHeight: 0,
            imageSubresource: VkImageSubresourceLayers(level: 0), imageOffset: VkOffset3D(),
            imageExtent: VkExtent3D(size))
        guard turningOver else { return [region] }
        region.imageExtent.height = 1
        return (0..<size.height).map { y in
            region.bufferOffset = VkDeviceSize(offset + y * stride)
            region.imageOffset.y = Int32(size.height - 1 - y)
            return region
        }
    }

    /// Takes a plane of the same size.
    func fill(from plane: Plane) {
        plane.withUnsafePixels { source, sourceStride in
            nonisolated(unsafe) let source = source
            size.forEachBand { band in
                for y in band {
                    let row = UnsafeRawBufferPointer(start: source + y * sourceStride, count: stride)
                    bytes(from: y).copyMemory(from: row)
                }
            }
        }
    }

    /// What the device has written.
    func plane() throws -> Plane {
        if case .imported(let plane) = storage { return plane }
        var plane = try Plane(uninitialized: size, bytesPerPixel: bytesPerPixel)
        try plane.updateRows(as: UInt8.self) { y, row in
            row.withUnsafeMutableBytes {
                $0.copyMemory(from: UnsafeRawBufferPointer(rebasing: bytes(from: y)[..<stride]))
            }
        }
        return plane
    }

    private func bytes(from row: Int) -> UnsafeMutableRawBufferPointer {
        UnsafeMutableRawBufferPointer(rebasing: buffer.bytes[(offset + row * stride)...])
    }
}
