import CVulkan
import CausticEffects
import CausticSupport

/// An open device. Everything made from it keeps it alive.
final class Context: @unchecked Sendable {
    typealias Create<Info> = (
        VkDevice?, UnsafePointer<Info>?, UnsafePointer<VkAllocationCallbacks>?, UnsafeMutablePointer<OpaquePointer?>?
    ) -> VkResult
    typealias Destroy = (VkDevice?, OpaquePointer?, UnsafePointer<VkAllocationCallbacks>?) -> Void

    let device: VulkanDevice
    let traits: DeviceTraits
    let handle: VkDevice?
    /// That of the main queue, and then that of the transfer queue if it is another.
    let queueFamilies: [UInt32]
    private let memoryTypes: [VkMemoryType]
    private let interceptor: DeviceCall.Interceptor?
    private let loss = Locked<(any Error)?>(nil)

    var isLost: Bool { loss.withLock { $0 != nil } }

    init(_ device: VulkanDevice, traits: DeviceTraits, interceptor: DeviceCall.Interceptor?) throws {
        guard device.extensions.contains(VK_KHR_TIMELINE_SEMAPHORE_EXTENSION_NAME) else {
            throw CausticError.device("\(device.name) lacks timeline semaphores; a newer driver may have them")
        }
        self.device = device
        self.traits = traits
        self.interceptor = interceptor
        memoryTypes = device.memoryTypes
        queueFamilies = [device.mainFamily, traits.usesTransferQueue ? device.transferFamily : nil].compactMap(\.self)
        handle = try Self.open(device, queueFamilies: queueFamilies)
    }

    deinit { loader.vkDestroyDevice(handle, nil) }

    /// Makes a call, and throws if it fails. Once the device is lost, every call fails.
    @discardableResult
    func call(_ kind: DeviceCall, to action: @autoclosure () -> String, _ body: () -> VkResult) throws -> VkResult {
        try checkNotLost()
        let result = interceptor?(kind)?.result ?? body()
        do {
            try check(result, action())
        } catch  where result == VK_ERROR_DEVICE_LOST {
            giveUp(after: error)
            throw error
        }
        return result
    }

    func checkNotLost() throws {
        if let error = loss.withLock({ $0 }) { throw error }
    }

    /// Treats the device as lost.
    func giveUp(after error: any Error) { loss.withLock { $0 = $0 ?? error } }

    /// Makes an object with one of the `vkCreate…` functions.
    func make<Info>(
        _ noun: @autoclosure () -> String, as kind: DeviceCall = .create, _ create: Create<Info>,
        _ destroy: @escaping Destroy, info: (Arena) -> Info
    ) throws -> Owned {
        var object: OpaquePointer?
        try Arena.with { arena in
            let info = arena.pointer(to: info(arena))
            try call(kind, to: "make \(noun())") { create(handle, info, nil, &object) }
        }
        return Owned(object, in: self, destroy: destroy)
    }

    /// An extension's function, which the loader's library does not export.
    func function<Function>(_ name: String, as type: Function.Type) throws -> Function {
        guard let function = loader.vkGetDeviceProcAddr(handle, name) else {
            throw CausticError.device("\(device.name) lacks \(name)")
        }
        return unsafeBitCast(function, to: type)
    }

    /// The first of the allowed memory types that has what is wanted, or else the first that has what is needed.
    func memoryType(among allowed: UInt32, needing needed: UInt32 = 0, wanting wanted: UInt32 = 0) throws -> UInt32 {
        func has(_ flags: UInt32, _ type: Int) -> Bool { memoryTypes[type].propertyFlags & flags == flags }
        let usable = memoryTypes.indices.filter { allowed & 1 << $0 != 0 && has(needed, $0) }
        guard let type = usable.first(where: { has(wanted, $0) }) ?? usable.first else {
            throw CausticError.device("\(device.name) has no suitable memory")
        }
        return UInt32(type)
    }

    func allocate(_ size: Int, type: UInt32, next: (Arena) -> UnsafeRawPointer? = { _ in nil }) throws -> Owned {
        let megabytes = size.dividedRoundingUp(by: 1 << 20)
        return try make("room for \(megabytes) MB", as: .allocate, loader.vkAllocateMemory, loader.vkFreeMemory) {
            VkMemoryAllocateInfo(
                sType: VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, pNext: next($0), allocationSize: VkDeviceSize(size),
                memoryTypeIndex: type)
        }
    }

    /// The action is a verb, such as "filter".
    func require(_ feature: FormatFeatures, of format: TextureFormat, to action: String) throws {
        guard !traits.features(of: format).contains(feature) else { return }
        throw CausticError.device("\(device.name) cannot \(action) \(format.title)")
    }

    private static func open(_ device: VulkanDevice, queueFamilies: [UInt32]) throws -> VkDevice? {
        let extensions = [
            VK_KHR_TIMELINE_SEMAPHORE_EXTENSION_NAME, VK_EXT_IMAGE_ROBUSTNESS_EXTENSION_NAME,
            VK_EXT_EXTERNAL_MEMORY_HOST_EXTENSION_NAME, VK_EXT_MEMORY_BUDGET_EXTENSION_NAME,
        ].filter(device.extensions.contains)
        return try Arena.with { arena in
            let queues = queueFamilies.map { family in
                VkDeviceQueueCreateInfo(
                    sType: VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, pNext: nil, flags: 0, queueFamilyIndex: family,
                    queueCount: 1, pQueuePriorities: arena.pointer(to: 1))
            }
            // With this, a texelFetch outside a picture reads zero and not someone else's memory.
            let robustness = VkPhysicalDeviceImageRobustnessFeatures(
                sType: VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_ROBUSTNESS_FEATURES, pNext: nil,
                robustImageAccess: VK_TRUE)
            let isRobust = extensions.contains(VK_EXT_IMAGE_ROBUSTNESS_EXTENSION_NAME)
            let timelines = VkPhysicalDeviceTimelineSemaphoreFeatures(
                sType: VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_FEATURES,
                pNext: isRobust ? UnsafeMutableRawPointer(mutating: arena.pointer(to: robustness)) : nil,
                timelineSemaphore: VK_TRUE)

            var features = VkPhysicalDeviceFeatures()
            features.shaderStorageImageExtendedFormats = device.features.shaderStorageImageExtendedFormats
            features.fragmentStoresAndAtomics = device.features.fragmentStoresAndAtomics

            var info = VkDeviceCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO
            info.pNext = UnsafeRawPointer(arena.pointer(to: timelines))
            info.pEnabledFeatures = arena.pointer(to: features)
            info.queueCreateInfoCount = UInt32(queues.count)
            info.pQueueCreateInfos = arena.array(queues)
            info.enabledExtensionCount = UInt32(extensions.count)
            info.ppEnabledExtensionNames = arena.strings(extensions)
            var handle: VkDevice?
            try check(loader.vkCreateDevice(device.handle, &info, nil, &handle), "open \(device.name)")
            return handle
        }
    }
}

/// A Vulkan object, which is destroyed with its owner.
final class Owned: @unchecked Sendable {
    let handle: OpaquePointer?
    let context: Context
    private let destroy: Context.Destroy

    init(_ handle: OpaquePointer?, in context: Context, destroy: @escaping Context.Destroy) {
        self.handle = handle
        self.context = context
        self.destroy = destroy
    }

    deinit { destroy(context.handle, handle, nil) }
}
