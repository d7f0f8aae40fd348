import CVulkan
import CausticSupport

/// A physical device, and what it can do.
package struct VulkanDevice: @unchecked Sendable {
    /// From the most to the least preferred.
    package enum Kind: String, CaseIterable, Sendable {
        case discrete, integrated, virtual, other, software
    }

    package let number: Int
    package let name: String
    package let kind: Kind

    let instance: VulkanInstance
    let handle: VkPhysicalDevice
    let properties: VkPhysicalDeviceProperties
    let features: VkPhysicalDeviceFeatures
    let extensions: Set<String>
    /// Its queues draw, compute and copy.
    let mainFamily: UInt32
    /// Its queues only copy, on engines that work beside the shaders.
    let transferFamily: UInt32?
    /// Those of the main family's timestamps. With none, it has no clock.
    let timestampBits: Int

    package var maximumSide: Int {
        let limits = properties.limits
        let sides = [
            limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight,
            limits.maxViewportDimensions.0, limits.maxViewportDimensions.1,
        ]
        return Int(sides.min() ?? 0)
    }

    /// Changes whenever the driver's cached pipelines stop being valid.
    var driverIdentity: [UInt8] {
        withUnsafeBytes(of: properties.pipelineCacheUUID) { Array($0) }
            + [properties.vendorID, properties.deviceID, properties.driverVersion].flatMap(\.bigEndianBytes)
    }

    /// Nil for a device that cannot draw, or is older than Vulkan 1.1.
    init?(_ handle: VkPhysicalDevice, number: Int, in instance: VulkanInstance) throws {
        var properties = VkPhysicalDeviceProperties()
        loader.vkGetPhysicalDeviceProperties(handle, &properties)
        var features = VkPhysicalDeviceFeatures()
        loader.vkGetPhysicalDeviceFeatures(handle, &features)
        let families: [VkQueueFamilyProperties] = try enumerate("list queues") {
            loader.vkGetPhysicalDeviceQueueFamilyProperties(handle, $0, $1)
            return VK_SUCCESS
        }
        let extensions: [VkExtensionProperties] = try enumerate("list extensions") {
            loader.vkEnumerateDeviceExtensionProperties(handle, nil, $0, $1)
        }
        let work = flags(VK_QUEUE_GRAPHICS_BIT, VK_QUEUE_COMPUTE_BIT)
        guard properties.apiVersion >= VulkanInstance.version11,
            let main = families.firstIndex(where: { $0.queueFlags & work == work })
        else { return nil }
        let incidental = flags(VK_QUEUE_SPARSE_BINDING_BIT, VK_QUEUE_PROTECTED_BIT)

        self.instance = instance
        self.handle = handle
        self.number = number
        self.properties = properties
        self.features = features
        self.extensions = Set(extensions.map { String(characters: $0.extensionName) })
        mainFamily = UInt32(main)
        transferFamily = families.firstIndex { $0.queueFlags & ~incidental == flags(VK_QUEUE_TRANSFER_BIT) }
            .map(UInt32.init)
        timestampBits = Int(families[main].timestampValidBits)
        name = String(characters: properties.deviceName)
        kind =
            switch properties.deviceType {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU: .discrete
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: .integrated
            case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU: .virtual
            case VK_PHYSICAL_DEVICE_TYPE_CPU: .software
            default: .other
            }
    }
}

extension [VulkanDevice] {
    package var byPreference: [VulkanDevice] {
        VulkanDevice.Kind.allCases.flatMap { kind in filter { $0.kind == kind } }
    }
}
