import CVulkan
import CausticShaders
import CausticSupport

/// What one thread needs to run commands. With one each, threads overlap their uploads, draws and read-backs.
final class Workspace: @unchecked Sendable {
    /// Larger pictures pass through in bands, so a picture never exists a third time.
    private static let stagingSize = 8 << 20

    private let context: Context
    private let commandPool: Owned
    private let descriptorPool: Owned
    private let fence: Owned
    private var commands: VkCommandBuffer?
    private let uniforms: HostBuffer
    let staging: HostBuffer

    init(in context: Context) throws {
        self.context = context
        commandPool = try context.make("a command pool", loader.vkCreateCommandPool, loader.vkDestroyCommandPool) { _ in
            VkCommandPoolCreateInfo(
                sType: VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, pNext: nil,
                flags: VK_COMMAND_POOL_CREATE_TRANSIENT_BIT.rawValue, queueFamilyIndex: context.device.queueFamily)
        }
        descriptorPool = try context.make(
            "a descriptor pool", loader.vkCreateDescriptorPool, loader.vkDestroyDescriptorPool
        ) {
            arena in
            let sizes = [
                VkDescriptorPoolSize(type: VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, descriptorCount: 1),
                VkDescriptorPoolSize(type: VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, descriptorCount: 1),
                VkDescriptorPoolSize(
                    type: VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, descriptorCount: UInt32(ShaderLimits.samplers)),
            ]
            return VkDescriptorPoolCreateInfo(
                sType: VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, pNext: nil, flags: 0, maxSets: 1,
                poolSizeCount: UInt32(sizes.count), pPoolSizes: arena.array(sizes))
        }
        fence = try context.make("a fence", loader.vkCreateFence, loader.vkDestroyFence) { _ in
            VkFenceCreateInfo(sType: VK_STRUCTURE_TYPE_FENCE_CREATE_INFO, pNext: nil, flags: 0)
        }
        uniforms = try HostBuffer(
            size: ShaderLimits.uniformSize, usage: [VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT], in: context)
        staging = try HostBuffer(
            size: Self.stagingSize, usage: [VK_BUFFER_USAGE_TRANSFER_SRC_BIT, VK_BUFFER_USAGE_TRANSFER_DST_BIT],
            in: context)

        var info = VkCommandBufferAllocateInfo(
            sType: VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, pNext: nil, commandPool: commandPool.handle,
            level: VK_COMMAND_BUFFER_LEVEL_PRIMARY, commandBufferCount: 1)
        try check(loader.vkAllocateCommandBuffers(context.handle, &info, &commands), "make a command buffer")
    }

    /// Records commands, runs them, and waits until they are done.
    func run(using resources: [AnyObject], deadline: Deadline, _ record: (VkCommandBuffer?) -> Void) throws {
        try deadline.check()
        try check(loader.vkResetCommandPool(context.handle, commandPool.handle, 0), "reuse a command pool")
        var begin = VkCommandBufferBeginInfo(
            sType: VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, pNext: nil,
            flags: VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT.rawValue, pInheritanceInfo: nil)
        try check(loader.vkBeginCommandBuffer(commands, &begin), "record commands")
        record(commands)
        try check(loader.vkEndCommandBuffer(commands), "record commands")
        try context.submit(commands, signalling: fence)

        let patience = deadline.secondsLeft.map { UInt64(min($0, 1e9) * 1e9) } ?? .max
        let status = wait(nanoseconds: patience)
        guard status != VK_TIMEOUT else {
            // Vulkan cannot cancel work, so all that the commands use must stay until they end by themselves.
            nonisolated(unsafe) let resources = resources
            _ = Future { withExtendedLifetime(resources) { _ = self.wait(nanoseconds: .max) } }
            throw deadline.error
        }
        extendLifetime(resources)
        try context.checkWork(status, "finish its work")
        try check(loader.vkResetFences(context.handle, 1, [fence.handle]), "reuse a fence")
    }

    /// A descriptor set for one draw, which replaces the last one.
    func bind(
        _ bytes: [UInt8], _ images: [(binding: Int, image: DeviceImage, sampler: Owned)], target: DeviceImage,
        for pipeline: Pipeline
    )
        throws -> VkDescriptorSet?
    {
        uniforms.bytes.copyBytes(from: bytes)
        try check(loader.vkResetDescriptorPool(context.handle, descriptorPool.handle, 0), "reuse a descriptor pool")
        return try Arena.with { arena in
            var set: VkDescriptorSet?
            var info = VkDescriptorSetAllocateInfo(
                sType: VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, pNext: nil,
                descriptorPool: descriptorPool.handle,
                descriptorSetCount: 1, pSetLayouts: arena.pointer(to: pipeline.setLayout.handle))
            try check(loader.vkAllocateDescriptorSets(context.handle, &info, &set), "make a descriptor set")

            var write = VkWriteDescriptorSet()
            write.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET
            (write.dstSet, write.descriptorCount, write.descriptorType) = (set, 1, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
            write.pBufferInfo = arena.pointer(
                to: VkDescriptorBufferInfo(buffer: uniforms.buffer.handle, offset: 0, range: VK_WHOLE_SIZE))
            var writes = [write]
            for (binding, image, sampler) in images {
                (write.dstBinding, write.descriptorType) = (UInt32(binding), VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                write.pImageInfo = arena.pointer(
                    to: VkDescriptorImageInfo(
                        sampler: sampler.handle, imageView: image.view.handle,
                        imageLayout: DeviceImage.Use.sampled.layout))
                writes.append(write)
            }
            if case .compute(let variant) = pipeline.kind {
                (write.dstBinding, write.descriptorType) = (
                    UInt32(variant.targetBinding), VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                )
                write.pImageInfo = arena.pointer(
                    to: VkDescriptorImageInfo(
                        sampler: nil, imageView: target.view.handle, imageLayout: DeviceImage.Use.storage.layout))
                writes.append(write)
            }
            loader.vkUpdateDescriptorSets(context.handle, UInt32(writes.count), writes, 0, nil)
            return set
        }
    }

    private func wait(nanoseconds: UInt64) -> VkResult {
        loader.vkWaitForFences(context.handle, 1, [fence.handle], VK_TRUE, nanoseconds)
    }
}
