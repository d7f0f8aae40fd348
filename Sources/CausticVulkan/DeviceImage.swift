import CVulkan
import CausticEffects
import CausticImage
import CausticSupport

/// An image that can be drawn to, sampled and copied. Its first row is the picture's bottom one.
final class DeviceImage: Sendable {
    struct Shape: Equatable {
        let size: PixelSize
        let format: TextureFormat
        var levels = 1

        var bytesPerRow: Int { size.width * format.bytesPerPixel }
    }

    /// A way of using an image, as a barrier describes it.
    struct Use {
        /// Whatever came before, with contents that are no longer wanted.
        static let discarded = Use(
            VK_IMAGE_LAYOUT_UNDEFINED, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_ACCESS_MEMORY_WRITE_BIT)
        static let upload = Use(
            VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT)
        static let download = Use(
            VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT)
        static let target = Use(
            VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
            VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
        static let storage = Use(
            VK_IMAGE_LAYOUT_GENERAL, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT)
        /// Every image is left so between calls to the back end.
        static let sampled = Use(
            VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
            .init(VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT.rawValue | VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT.rawValue),
            VK_ACCESS_SHADER_READ_BIT)

        let layout: VkImageLayout
        let stage: UInt32
        let access: UInt32

        private init(_ layout: VkImageLayout, _ stage: VkPipelineStageFlagBits, _ access: VkAccessFlagBits) {
            self.layout = layout
            self.stage = stage.rawValue
            self.access = access.rawValue
        }
    }

    private static let whole = VkImageSubresourceRange(
        aspectMask: VK_IMAGE_ASPECT_COLOR_BIT.rawValue, baseMipLevel: 0, levelCount: VK_REMAINING_MIP_LEVELS,
        baseArrayLayer: 0, layerCount: 1
    )

    let shape: Shape
    // In the order in which they must be destroyed.
    /// Nil with mipmaps, which are copied in and not drawn.
    let framebuffer: Owned?
    let view: Owned
    let image: Owned
    private let memory: Owned

    init(_ shape: Shape, renderPass: Owned, in context: Context) throws {
        let (width, height) = (UInt32(shape.size.width), UInt32(shape.size.height))
        let image = try context.make("a \(shape.size) texture", loader.vkCreateImage, loader.vkDestroyImage) { _ in
            var info = VkImageCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO
            (info.imageType, info.format) = (VK_IMAGE_TYPE_2D, shape.format.vulkan)
            info.extent = VkExtent3D(width: width, height: height, depth: 1)
            (info.mipLevels, info.arrayLayers, info.samples) = (UInt32(shape.levels), 1, VK_SAMPLE_COUNT_1_BIT)
            info.usage = Self.usage | (context.method == .compute ? VK_IMAGE_USAGE_STORAGE_BIT.rawValue : 0)
            return info
        }
        var needs = VkMemoryRequirements()
        loader.vkGetImageMemoryRequirements(context.handle, image.handle, &needs)
        memory = try context.allocate(needs, wanting: VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT)
        try check(loader.vkBindImageMemory(context.handle, image.handle, memory.handle, 0), "bind a texture")

        let view = try context.make("a view of a texture", loader.vkCreateImageView, loader.vkDestroyImageView) { _ in
            var info = VkImageViewCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO
            (info.image, info.viewType, info.format) = (image.handle, VK_IMAGE_VIEW_TYPE_2D, shape.format.vulkan)
            info.subresourceRange = Self.whole
            return info
        }
        framebuffer =
            shape.levels > 1
            ? nil
            : try context.make("a framebuffer", loader.vkCreateFramebuffer, loader.vkDestroyFramebuffer) { arena in
                var info = VkFramebufferCreateInfo()
                info.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO
                (info.renderPass, info.attachmentCount, info.pAttachments) = (
                    renderPass.handle, 1, arena.pointer(to: view.handle)
                )
                (info.width, info.height, info.layers) = (width, height, 1)
                return info
            }
        self.shape = shape
        self.image = image
        self.view = view
    }

    private static let usage = [
        VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, VK_IMAGE_USAGE_SAMPLED_BIT, VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
        VK_IMAGE_USAGE_TRANSFER_DST_BIT,
    ].reduce(0) { $0 | $1.rawValue }

    func recordChange(from old: Use, to new: Use, in commands: VkCommandBuffer?) {
        var barrier = VkImageMemoryBarrier(
            sType: VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER, pNext: nil, srcAccessMask: old.access,
            dstAccessMask: new.access,
            oldLayout: old.layout, newLayout: new.layout, srcQueueFamilyIndex: VK_QUEUE_FAMILY_IGNORED,
            dstQueueFamilyIndex: VK_QUEUE_FAMILY_IGNORED, image: image.handle, subresourceRange: Self.whole)
        loader.vkCmdPipelineBarrier(commands, old.stage, new.stage, 0, 0, nil, 0, nil, 1, &barrier)
    }

    func recordCopy(of source: DeviceImage, toLevel level: Int, in commands: VkCommandBuffer?) {
        let whole = source.region(rows: 0..<source.shape.size.height)
        var copy = VkImageCopy(
            srcSubresource: whole.imageSubresource, srcOffset: VkOffset3D(), dstSubresource: whole.imageSubresource,
            dstOffset: VkOffset3D(), extent: whole.imageExtent)
        copy.dstSubresource.mipLevel = UInt32(level)
        source.recordChange(from: .sampled, to: .download, in: commands)
        loader.vkCmdCopyImage(
            commands, source.image.handle, Use.download.layout, image.handle, Use.upload.layout, 1, &copy)
        source.recordChange(from: .download, to: .sampled, in: commands)
    }

    /// Whole rows, packed from the start of a buffer.
    func region(rows: Range<Int>) -> VkBufferImageCopy {
        var region = VkBufferImageCopy()
        region.imageSubresource = VkImageSubresourceLayers(
            aspectMask: Self.whole.aspectMask, mipLevel: 0, baseArrayLayer: 0, layerCount: 1)
        region.imageOffset.y = Int32(rows.lowerBound)
        region.imageExtent = VkExtent3D(width: UInt32(shape.size.width), height: UInt32(rows.count), depth: 1)
        return region
    }
}

/// An image in use. It returns to its pool when the last user lets go.
package final class VulkanTexture: Sendable {
    let image: DeviceImage
    private let pool: ReusePool<DeviceImage.Shape, DeviceImage>

    init(_ image: DeviceImage, returningTo pool: ReusePool<DeviceImage.Shape, DeviceImage>) {
        self.image = image
        self.pool = pool
    }

    deinit { pool.give(image, key: image.shape, cost: image.shape.bytesPerRow * image.shape.size.height) }
}
