import CVulkan

/// A buffer whose bytes both the processor and the device reach.
final class HostBuffer: @unchecked Sendable {
    enum Purpose {
        /// Pixels on their way to or from an image.
        case copying
        /// What shaders read, and the status that they write.
        case parameters

        var usage: VkBufferUsageFlags {
            switch self {
            case .copying: flags(VK_BUFFER_USAGE_TRANSFER_SRC_BIT, VK_BUFFER_USAGE_TRANSFER_DST_BIT)
            case .parameters: flags(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT)
            }
        }
    }

    private static let mappable = flags(VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT, VK_MEMORY_PROPERTY_HOST_COHERENT_BIT)
    static let hostAllocation = VK_EXTERNAL_MEMORY_HANDLE_TYPE_HOST_ALLOCATION_BIT_EXT

    let bytes: UnsafeMutableRawBufferPointer
    // In the order in which they must be destroyed.
    let buffer: Owned
    private let memory: Owned

    /// In memory of the driver's.
    init(size: Int, for purpose: Purpose, in context: Context) throws {
        let buffer = try Self.makeBuffer(size: size, for: purpose, isImported: false, in: context)
        let needs = Self.needs(of: buffer)
        // The processor reads memory that it does not cache many times slower, and shaders read across the bus slowly.
        let wanted = purpose == .copying ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
        let type = try context.memoryType(among: needs.memoryTypeBits, needing: Self.mappable, wanting: flags(wanted))
        let memory = try context.allocate(Int(needs.size), type: type)
        try Self.bind(buffer, to: memory)
        var start: UnsafeMutableRawPointer?
        try context.call(.other, to: "map a buffer") {
            loader.vkMapMemory(context.handle, memory.handle, 0, VK_WHOLE_SIZE, 0, &start)
        }
        self.buffer = buffer
        self.memory = memory
        bytes = UnsafeMutableRawBufferPointer(start: start, count: size)
    }

    /// In the process's own memory, which must outlive it. Nil if the device would need more than there is.
    init?(importing bytes: UnsafeMutableRawBufferPointer, in context: Context) throws {
        let buffer = try Self.makeBuffer(size: bytes.count, for: .copying, isImported: true, in: context)
        let needs = Self.needs(of: buffer)
        guard needs.size <= bytes.count else { return nil }

        let examine = try context.function(
            "vkGetMemoryHostPointerPropertiesEXT", as: PFN_vkGetMemoryHostPointerPropertiesEXT.self)
        var host = VkMemoryHostPointerPropertiesEXT()
        host.sType = VK_STRUCTURE_TYPE_MEMORY_HOST_POINTER_PROPERTIES_EXT
        try context.call(.other, to: "import memory") {
            examine(context.handle, Self.hostAllocation, bytes.baseAddress, &host)
        }
        let type = try context.memoryType(among: needs.memoryTypeBits & host.memoryTypeBits, needing: Self.mappable)
        memory = try context.allocate(bytes.count, type: type) { arena in
            let source = VkImportMemoryHostPointerInfoEXT(
                sType: VK_STRUCTURE_TYPE_IMPORT_MEMORY_HOST_POINTER_INFO_EXT, pNext: nil,
                handleType: Self.hostAllocation, pHostPointer: bytes.baseAddress)
            return UnsafeRawPointer(arena.pointer(to: source))
        }
        try Self.bind(buffer, to: memory)
        self.buffer = buffer
        self.bytes = bytes
    }

    private static func makeBuffer(size: Int, for purpose: Purpose, isImported: Bool, in context: Context) throws
        -> Owned
    {
        try context.make("a buffer", loader.vkCreateBuffer, loader.vkDestroyBuffer) { arena in
            let external = VkExternalMemoryBufferCreateInfo(
                sType: VK_STRUCTURE_TYPE_EXTERNAL_MEMORY_BUFFER_CREATE_INFO, pNext: nil,
                handleTypes: flags(hostAllocation))
            var info = VkBufferCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO
            info.pNext = isImported ? UnsafeRawPointer(arena.pointer(to: external)) : nil
            info.size = VkDeviceSize(size)
            info.usage = purpose.usage
            if purpose == .copying, context.queueFamilies.count > 1 {
                info.sharingMode = VK_SHARING_MODE_CONCURRENT
                info.queueFamilyIndexCount = UInt32(context.queueFamilies.count)
                info.pQueueFamilyIndices = arena.array(context.queueFamilies)
            }
            return info
        }
    }

    private static func needs(of buffer: Owned) -> VkMemoryRequirements {
        var needs = VkMemoryRequirements()
        loader.vkGetBufferMemoryRequirements(buffer.context.handle, buffer.handle, &needs)
        return needs
    }

    private static func bind(_ buffer: Owned, to memory: Owned) throws {
        try buffer.context.call(.other, to: "bind a buffer") {
            loader.vkBindBufferMemory(buffer.context.handle, buffer.handle, memory.handle, 0)
        }
    }
}
