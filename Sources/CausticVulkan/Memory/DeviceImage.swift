import CVulkan
import CausticEffects
import CausticImage
import CausticSupport

/// An image that can be drawn to, sampled and copied, as far as the device and the format allow.
final class DeviceImage: @unchecked Sendable {
    struct Shape: Hashable {
        let size: PixelSize
        let format: TextureFormat
        var levels = 1
        /// Whether the transfer queue reads it too.
        var isShared = false
    }

    final class MemoryBlock: Sendable {
        let memory: Owned
        let type: UInt32

        init(size: Int, type: UInt32, in context: Context) throws {
            memory = try context.allocate(size, type: type)
            self.type = type
        }
    }

    static let allLevels = VkImageSubresourceRange(
        aspectMask: flags(VK_IMAGE_ASPECT_COLOR_BIT), baseMipLevel: 0, levelCount: VK_REMAINING_MIP_LEVELS,
        baseArrayLayer: 0, layerCount: 1)

    let shape: Shape
    /// By the commands that have been recorded. Only the thread that is recording may touch it.
    var lastUse = ImageUse.none
    // In the order in which they must be destroyed.
    private var framebuffer: Owned?
    let view: Owned
    let image: Owned
    private let memory: Suballocator<MemoryBlock>.Part

    var byteCount: Int { memory.range.count }

    init(_ shape: Shape, from allocator: Suballocator<MemoryBlock>, in context: Context) throws {
        let image = try Self.makeImage(shape, in: context)
        var needs = VkMemoryRequirements()
        loader.vkGetImageMemoryRequirements(context.handle, image.handle, &needs)
        let type = try context.memoryType(
            among: needs.memoryTypeBits, wanting: flags(VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT))
        let memory = try allocator.take(Int(needs.size), alignment: Int(needs.alignment)) {
            $0.type == type
        } orMakeBlock: {
            try MemoryBlock(size: $0, type: type, in: context)
        }
        try context.call(.other, to: "bind a texture") {
            loader.vkBindImageMemory(
                context.handle, image.handle, memory.block.memory.handle, VkDeviceSize(memory.range.lowerBound))
        }
        view = try context.make("a view of a texture", loader.vkCreateImageView, loader.vkDestroyImageView) { _ in
            var info = VkImageViewCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO
            info.image = image.handle
            info.viewType = VK_IMAGE_VIEW_TYPE_2D
            info.format = shape.format.vulkan
            info.subresourceRange = Self.allLevels
            return info
        }
        self.shape = shape
        self.image = image
        self.memory = memory
    }

    /// It suits every render pass of the image's format. Only the thread that is recording may ask for it.
    func framebuffer(for renderPass: Owned) throws -> Owned {
        if let framebuffer { return framebuffer }
        let made = try image.context.make("a framebuffer", loader.vkCreateFramebuffer, loader.vkDestroyFramebuffer) {
            VkFramebufferCreateInfo(
                sType: VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO, pNext: nil, flags: 0, renderPass: renderPass.handle,
                attachmentCount: 1, pAttachments: $0.pointer(to: view.handle), width: UInt32(shape.size.width),
                height: UInt32(shape.size.height), layers: 1)
        }
        framebuffer = made
        return made
    }

    private static func makeImage(_ shape: Shape, in context: Context) throws -> Owned {
        try context.require(.holding, of: shape.format, to: "hold")
        var usage = flags(VK_IMAGE_USAGE_SAMPLED_BIT, VK_IMAGE_USAGE_TRANSFER_SRC_BIT, VK_IMAGE_USAGE_TRANSFER_DST_BIT)
        if context.traits.features(of: shape.format).contains(.drawing) {
            usage |= flags(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
        }
        if context.traits.computes(into: shape.format) { usage |= flags(VK_IMAGE_USAGE_STORAGE_BIT) }

        return try context.make("a \(shape.size) texture", loader.vkCreateImage, loader.vkDestroyImage) { arena in
            var info = VkImageCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO
            info.imageType = VK_IMAGE_TYPE_2D
            info.format = shape.format.vulkan
            info.extent = VkExtent3D(shape.size)
            info.mipLevels = UInt32(shape.levels)
            info.arrayLayers = 1
            info.samples = VK_SAMPLE_COUNT_1_BIT
            info.usage = usage
            if shape.isShared, context.queueFamilies.count > 1 {
                info.sharingMode = VK_SHARING_MODE_CONCURRENT
                info.queueFamilyIndexCount = UInt32(context.queueFamilies.count)
                info.pQueueFamilyIndices = arena.array(context.queueFamilies)
            }
            return info
        }
    }
}

extension VkExtent3D {
    init(_ size: PixelSize) { self.init(width: UInt32(size.width), height: UInt32(size.height), depth: 1) }
}

extension VkImageSubresourceLayers {
    init(level: Int) {
        self.init(
            aspectMask: flags(VK_IMAGE_ASPECT_COLOR_BIT), mipLevel: UInt32(level), baseArrayLayer: 0, layerCount: 1)
    }
}
