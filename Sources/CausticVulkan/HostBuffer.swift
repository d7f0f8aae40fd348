import CVulkan

/// A buffer that stays mapped, through which bytes pass to and from the device.
final class HostBuffer {
    let buffer: Owned
    let bytes: UnsafeMutableRawBufferPointer
    private let memory: Owned

    init(size: Int, usage: [VkBufferUsageFlagBits], in context: Context) throws {
        buffer = try context.make("a buffer", loader.vkCreateBuffer, loader.vkDestroyBuffer) { _ in
            var info = VkBufferCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO
            (info.size, info.usage) = (VkDeviceSize(size), usage.reduce(0) { $0 | $1.rawValue })
            return info
        }
        var needs = VkMemoryRequirements()
        loader.vkGetBufferMemoryRequirements(context.handle, buffer.handle, &needs)
        // Reading back from memory that the processor does not cache is many times slower.
        let mappable = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT.rawValue | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT.rawValue
        memory = try context.allocate(needs, needing: mappable, wanting: VK_MEMORY_PROPERTY_HOST_CACHED_BIT)
        try check(loader.vkBindBufferMemory(context.handle, buffer.handle, memory.handle, 0), "bind a buffer")

        var start: UnsafeMutableRawPointer?
        try check(loader.vkMapMemory(context.handle, memory.handle, 0, VK_WHOLE_SIZE, 0, &start), "map a buffer")
        bytes = UnsafeMutableRawBufferPointer(start: start, count: size)
    }
}
