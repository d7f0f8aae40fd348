import CVulkan
import CausticSupport

extension VulkanDevice {
    /// The device's largest heap of its own.
    package struct Heap {
        package let size: Int
        /// What is left of it for this process to take. Nil if the driver does not tell.
        let available: Int?
    }

    package var heap: Heap {
        let (memory, budget) = memoryProperties()
        let heaps = elements(of: memory.memoryHeaps, count: memory.memoryHeapCount, as: VkMemoryHeap.self)
        let largest = heaps.indices.filter { heaps[$0].flags.has(VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) }
            .max { heaps[$0].size < heaps[$1].size }
        guard let largest else { return Heap(size: 0, available: nil) }
        let available = budget.map { budget in
            let allowed = elements(of: budget.heapBudget, count: memory.memoryHeapCount, as: Int.self)
            let used = elements(of: budget.heapUsage, count: memory.memoryHeapCount, as: Int.self)
            return max(allowed[largest] - used[largest], 0)
        }
        return Heap(size: Int(clamping: heaps[largest].size), available: available)
    }

    var memoryTypes: [VkMemoryType] {
        let memory = memoryProperties().memory
        return elements(of: memory.memoryTypes, count: memory.memoryTypeCount, as: VkMemoryType.self)
    }

    /// What the address and the size of imported memory must be multiples of. Nil if it imports none.
    var importAlignment: Int? {
        guard extensions.contains(VK_EXT_EXTERNAL_MEMORY_HOST_EXTENSION_NAME), importsBuffers else { return nil }
        var host = VkPhysicalDeviceExternalMemoryHostPropertiesEXT()
        host.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTERNAL_MEMORY_HOST_PROPERTIES_EXT
        withUnsafeMutablePointer(to: &host) { host in
            var all = VkPhysicalDeviceProperties2()
            all.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2
            all.pNext = UnsafeMutableRawPointer(host)
            loader.vkGetPhysicalDeviceProperties2(handle, &all)
        }
        return max(Int(host.minImportedHostPointerAlignment), 1)
    }

    private var importsBuffers: Bool {
        var buffer = VkPhysicalDeviceExternalBufferInfo(
            sType: VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTERNAL_BUFFER_INFO, pNext: nil, flags: 0,
            usage: HostBuffer.Purpose.copying.usage, handleType: HostBuffer.hostAllocation)
        var found = VkExternalBufferProperties()
        found.sType = VK_STRUCTURE_TYPE_EXTERNAL_BUFFER_PROPERTIES
        loader.vkGetPhysicalDeviceExternalBufferProperties(handle, &buffer, &found)
        return found.externalMemoryProperties.externalMemoryFeatures.has(VK_EXTERNAL_MEMORY_FEATURE_IMPORTABLE_BIT)
    }

    private func memoryProperties() -> (
        memory: VkPhysicalDeviceMemoryProperties, budget: VkPhysicalDeviceMemoryBudgetPropertiesEXT?
    ) {
        let hasBudget = extensions.contains(VK_EXT_MEMORY_BUDGET_EXTENSION_NAME)
        var budget = VkPhysicalDeviceMemoryBudgetPropertiesEXT()
        budget.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT
        var all = VkPhysicalDeviceMemoryProperties2()
        all.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_PROPERTIES_2
        withUnsafeMutablePointer(to: &budget) { budget in
            all.pNext = hasBudget ? UnsafeMutableRawPointer(budget) : nil
            loader.vkGetPhysicalDeviceMemoryProperties2(handle, &all)
        }
        return (all.memoryProperties, hasBudget ? budget : nil)
    }

    /// The start of one of C's fixed arrays, which Swift imports as a tuple.
    private func elements<Element>(of tuple: some BitwiseCopyable, count: UInt32, as _: Element.Type) -> [Element] {
        withUnsafeBytes(of: tuple) { Array($0.bindMemory(to: Element.self).prefix(Int(count))) }
    }
}
