import CSPIRV
import CVulkan
import CausticEffects
import CausticShaders
import CausticSupport

/// A physical device, and what it can do.
package struct VulkanDevice: @unchecked Sendable {
    /// From the most to the least preferred.
    package enum Kind: String, CaseIterable, Sendable {
        case discrete, integrated, virtual, other, software
    }

    /// How passes are run. With `compute`, those that need to be fragments still are.
    package enum Method: String, Sendable {
        case fragment, compute
    }

    package let number: Int
    package let name: String
    package let kind: Kind

    let instance: VulkanInstance
    let handle: VkPhysicalDevice
    let queueFamily: UInt32
    private let properties: VkPhysicalDeviceProperties

    package var maximumSide: Int {
        let limits = properties.limits
        let sides = [
            limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight,
            limits.maxViewportDimensions.0, limits.maxViewportDimensions.1,
        ]
        return Int(sides.min() ?? 0)
    }

    /// That of its largest heap of its own.
    var memorySize: Int {
        var memory = VkPhysicalDeviceMemoryProperties()
        loader.vkGetPhysicalDeviceMemoryProperties(handle, &memory)
        return withUnsafeBytes(of: memory.memoryHeaps) {
            $0.bindMemory(to: VkMemoryHeap.self).prefix(Int(memory.memoryHeapCount))
                .filter { $0.flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT.rawValue != 0 }.map { Int(clamping: $0.size) }
                .max() ?? 0
        }
    }

    /// Some discrete GPUs have little graphics hardware, and none tells. `make bench-gpu` times both methods.
    var preferredMethod: Method {
        var features = VkPhysicalDeviceFeatures()
        loader.vkGetPhysicalDeviceFeatures(handle, &features)
        return kind == .discrete && features.shaderStorageImageExtendedFormats == VK_TRUE ? .compute : .fragment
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
        let families: [VkQueueFamilyProperties] = try enumerate("list queues") {
            loader.vkGetPhysicalDeviceQueueFamilyProperties(handle, $0, $1)
            return VK_SUCCESS
        }
        let work = VK_QUEUE_GRAPHICS_BIT.rawValue | VK_QUEUE_COMPUTE_BIT.rawValue
        guard properties.apiVersion >= VulkanInstance.version11,
            let family = families.firstIndex(where: { $0.queueFlags & work == work })
        else { return nil }

        self.instance = instance
        self.handle = handle
        self.number = number
        self.properties = properties
        queueFamily = UInt32(family)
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

    func supports(extension name: String) throws -> Bool {
        let all: [VkExtensionProperties] = try enumerate("list extensions") {
            loader.vkEnumerateDeviceExtensionProperties(handle, nil, $0, $1)
        }
        return all.contains { String(characters: $0.extensionName) == name }
    }

    package func checkSupportForEveryFormat() throws { try TextureFormat.allCases.forEach(checkSupport) }

    /// Vulkan requires these features only of some formats.
    func checkSupport(for format: TextureFormat) throws {
        var found = VkFormatProperties()
        loader.vkGetPhysicalDeviceFormatProperties(handle, format.vulkan, &found)
        let needed = [
            VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT, VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT,
            VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT, VK_FORMAT_FEATURE_TRANSFER_SRC_BIT,
            VK_FORMAT_FEATURE_TRANSFER_DST_BIT,
        ]
        guard needed.allSatisfy({ found.optimalTilingFeatures & $0.rawValue != 0 }) else {
            throw CausticError(.failure, "\(name) cannot draw and filter \(format) textures")
        }
    }

    /// The first of the allowed memory types that has the most of what is wanted.
    func memoryType(among allowed: UInt32, needing needed: UInt32, wanting wanted: UInt32) throws -> UInt32 {
        var memory = VkPhysicalDeviceMemoryProperties()
        loader.vkGetPhysicalDeviceMemoryProperties(handle, &memory)
        let flags = withUnsafeBytes(of: memory.memoryTypes) {
            $0.bindMemory(to: VkMemoryType.self).prefix(Int(memory.memoryTypeCount)).map(\.propertyFlags)
        }
        let usable = flags.indices.filter { allowed & 1 << $0 != 0 && flags[$0] & needed == needed }
        guard let type = usable.first(where: { flags[$0] & wanted == wanted }) ?? usable.first else {
            throw CausticError(.failure, "\(name) has no suitable memory")
        }
        return UInt32(type)
    }
}

extension [VulkanDevice] {
    package var byPreference: [VulkanDevice] {
        VulkanDevice.Kind.allCases.flatMap { kind in filter { $0.kind == kind } }
    }
}

extension TextureFormat {
    var vulkan: VkFormat {
        switch self {
        case .unorm8: VK_FORMAT_R8G8B8A8_UNORM
        case .unorm16: VK_FORMAT_R16G16B16A16_UNORM
        case .float16: VK_FORMAT_R16G16B16A16_SFLOAT
        case .float32: VK_FORMAT_R32G32B32A32_SFLOAT
        case .plane8: VK_FORMAT_R8_UNORM
        case .plane16: VK_FORMAT_R16_UNORM
        }
    }

    var spirv: SpvImageFormat {
        switch self {
        case .unorm8: SpvImageFormatRgba8
        case .unorm16: SpvImageFormatRgba16
        case .float16: SpvImageFormatRgba16f
        case .float32: SpvImageFormatRgba32f
        case .plane8: SpvImageFormatR8
        case .plane16: SpvImageFormatR16
        }
    }
}
