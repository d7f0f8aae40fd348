import CVulkan
import CausticSupport

/// An open device and its one queue. Everything made from it keeps it alive.
final class Context: @unchecked Sendable {
    typealias Create<Info> = (
        VkDevice?, UnsafePointer<Info>?, UnsafePointer<VkAllocationCallbacks>?, UnsafeMutablePointer<OpaquePointer?>?
    ) -> VkResult
    typealias Destroy = (VkDevice?, OpaquePointer?, UnsafePointer<VkAllocationCallbacks>?) -> Void

    let device: VulkanDevice
    let handle: VkDevice?
    let method: VulkanDevice.Method
    private let queue: Locked<VkQueue?>
    private let lost = Locked(false)

    var isLost: Bool { lost.withLock { $0 } }

    init(_ device: VulkanDevice, method: VulkanDevice.Method) throws {
        // With these, a texelFetch outside a picture reads zero and not someone else's memory.
        let robustness = try [VK_EXT_IMAGE_ROBUSTNESS_EXTENSION_NAME].filter(device.supports)
        var handle: VkDevice?
        try Arena.with { arena in
            var queue = VkDeviceQueueCreateInfo()
            queue.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO
            (queue.queueFamilyIndex, queue.queueCount) = (device.queueFamily, 1)
            queue.pQueuePriorities = arena.pointer(to: 1)

            var robustImages = VkPhysicalDeviceImageRobustnessFeatures()
            robustImages.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_ROBUSTNESS_FEATURES
            robustImages.robustImageAccess = VK_TRUE

            var features = VkPhysicalDeviceFeatures()
            features.shaderStorageImageExtendedFormats = method == .compute ? VK_TRUE : VK_FALSE

            var info = VkDeviceCreateInfo()
            info.pEnabledFeatures = arena.pointer(to: features)
            info.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO
            info.pNext = robustness.isEmpty ? nil : UnsafeRawPointer(arena.pointer(to: robustImages))
            (info.queueCreateInfoCount, info.pQueueCreateInfos) = (1, arena.pointer(to: queue))
            (info.enabledExtensionCount, info.ppEnabledExtensionNames) = (
                UInt32(robustness.count), arena.strings(robustness)
            )
            try check(loader.vkCreateDevice(device.handle, &info, nil, &handle), "open \(device.name)")
        }
        var queue: VkQueue?
        loader.vkGetDeviceQueue(handle, device.queueFamily, 0, &queue)
        self.device = device
        self.method = method
        self.handle = handle
        self.queue = Locked(queue)
    }

    deinit { loader.vkDestroyDevice(handle, nil) }

    /// Makes an object with one of the `vkCreate…` functions.
    func make<Info>(_ noun: String, _ create: Create<Info>, _ destroy: @escaping Destroy, info: (Arena) -> Info) throws
        -> Owned
    {
        var object: OpaquePointer?
        try Arena.with { arena in
            try withUnsafePointer(to: info(arena)) { try check(create(handle, $0, nil, &object), "make \(noun)") }
        }
        return Owned(object, in: self, destroy: destroy)
    }

    func allocate(_ needs: VkMemoryRequirements, needing needed: UInt32 = 0, wanting wanted: VkMemoryPropertyFlagBits)
        throws -> Owned
    {
        let type = try device.memoryType(among: needs.memoryTypeBits, needing: needed, wanting: wanted.rawValue)
        return try make(
            "room for \(Int(needs.size).dividedRoundingUp(by: 1 << 20)) MB", loader.vkAllocateMemory,
            loader.vkFreeMemory
        ) { _ in
            VkMemoryAllocateInfo(
                sType: VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, pNext: nil, allocationSize: needs.size,
                memoryTypeIndex: type)
        }
    }

    func submit(_ commands: VkCommandBuffer?, signalling fence: Owned) throws {
        try Arena.with { arena in
            var info = VkSubmitInfo()
            info.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO
            (info.commandBufferCount, info.pCommandBuffers) = (1, arena.pointer(to: commands))
            try queue.withLock { try checkWork(loader.vkQueueSubmit($0, 1, &info, fence.handle), "submit work") }
        }
    }

    func checkWork(_ result: VkResult, _ action: String) throws {
        if result == VK_ERROR_DEVICE_LOST { lost.withLock { $0 = true } }
        try check(result, action)
    }
}

/// A Vulkan object, which is destroyed with its owner.
final class Owned: @unchecked Sendable {
    let handle: OpaquePointer?
    private let context: Context
    private let destroy: Context.Destroy

    init(_ handle: OpaquePointer?, in context: Context, destroy: @escaping Context.Destroy) {
        self.handle = handle
        self.context = context
        self.destroy = destroy
    }

    deinit { destroy(context.handle, handle, nil) }
}
