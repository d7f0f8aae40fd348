import CVulkan
import CausticSupport

/// The commands of one submission, with all that they use. Once they have run, it takes new ones.
final class Batch {
    private let context: Context
    private let pool: Owned
    private(set) var commands: VkCommandBuffer?
    private var resources: [any Sendable] = []
    /// Made for the first pass, since the transfer queue has none.
    private var passSlots: PassSlots?

    /// How long the commands are likely to take.
    var expectedSeconds = 0.0
    /// Work on another queue that they must follow.
    var dependency: Timeline.Point?

    /// Whether it can take no other pass.
    var isFull: Bool { passSlots?.isFull ?? false }

    init(family: UInt32, in context: Context) throws {
        self.context = context
        pool = try context.make("a command pool", loader.vkCreateCommandPool, loader.vkDestroyCommandPool) { _ in
            VkCommandPoolCreateInfo(
                sType: VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, pNext: nil,
                flags: flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT), queueFamilyIndex: family)
        }
        var info = VkCommandBufferAllocateInfo(
            sType: VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, pNext: nil, commandPool: pool.handle,
            level: VK_COMMAND_BUFFER_LEVEL_PRIMARY, commandBufferCount: 1)
        try context.call(.create, to: "make a command buffer") {
            loader.vkAllocateCommandBuffers(context.handle, &info, &commands)
        }
    }

    func begin() throws {
        expectedSeconds = 0
        dependency = nil
        try passSlots?.reset()
        try context.call(.other, to: "reuse a command pool") {
            loader.vkResetCommandPool(context.handle, pool.handle, 0)
        }
        var info = VkCommandBufferBeginInfo(
            sType: VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, pNext: nil,
            flags: flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT), pInheritanceInfo: nil)
        try context.call(.other, to: "record commands") { loader.vkBeginCommandBuffer(commands, &info) }
    }

    func end() throws { try context.call(.other, to: "record commands") { loader.vkEndCommandBuffer(commands) } }

    /// After the commands have run.
    func retire() {
        passSlots?.report()
        resources.removeAll(keepingCapacity: true)
    }

    /// Until the commands have run.
    func keep(_ resource: any Sendable) { resources.append(resource) }

    func slots() throws -> PassSlots {
        let slots = try passSlots ?? PassSlots(in: context)
        passSlots = slots
        return slots
    }

    /// Records the barrier, if any, that must come between an image's last use and this one.
    func prepare(_ image: DeviceImage, for use: ImageUse, discardingContents: Bool = false) {
        keep(image)
        let last = exchange(&image.lastUse, with: use)
        guard last != use || use.writes != 0 else { return }
        var barrier = VkImageMemoryBarrier(
            sType: VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER, pNext: nil, srcAccessMask: last.writes,
            dstAccessMask: use.reads | use.writes, oldLayout: discardingContents ? ImageUse.none.layout : last.layout,
            newLayout: use.layout, srcQueueFamilyIndex: VK_QUEUE_FAMILY_IGNORED,
            dstQueueFamilyIndex: VK_QUEUE_FAMILY_IGNORED, image: image.image.handle,
            subresourceRange: DeviceImage.allLevels)
        loader.vkCmdPipelineBarrier(commands, last.stages, use.stages, 0, 0, nil, 0, nil, 1, &barrier)
    }

    /// A semaphore alone does not make what the device wrote visible to the processor.
    func showToHost(_ writes: VkAccessFlagBits, of stage: VkPipelineStageFlagBits) {
        var barrier = VkMemoryBarrier(
            sType: VK_STRUCTURE_TYPE_MEMORY_BARRIER, pNext: nil, srcAccessMask: flags(writes),
            dstAccessMask: flags(VK_ACCESS_HOST_READ_BIT))
        loader.vkCmdPipelineBarrier(
            commands, flags(stage), flags(VK_PIPELINE_STAGE_HOST_BIT), 0, 1, &barrier, 0, nil, 0, nil)
    }
}
