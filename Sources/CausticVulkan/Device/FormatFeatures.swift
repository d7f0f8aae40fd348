import CSPIRV
import CVulkan
import CausticEffects

/// What a device can do with textures of one format. Vulkan promises all of it only for 8 bits and half floats.
package struct FormatFeatures: OptionSet, Sendable {
    /// Sampling the nearest texel, and copying.
    package static let holding = FormatFeatures(rawValue: 1)
    package static let filtering = FormatFeatures(rawValue: 2)
    /// Being the target of a fragment shader.
    package static let drawing = FormatFeatures(rawValue: 4)
    /// Being the target of a compute shader.
    package static let storing = FormatFeatures(rawValue: 8)

    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    init(_ format: TextureFormat, on device: VulkanDevice) {
        var properties = VkFormatProperties()
        loader.vkGetPhysicalDeviceFormatProperties(device.handle, format.vulkan, &properties)
        let found = properties.optimalTilingFeatures
        let holding = flags(
            VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT, VK_FORMAT_FEATURE_TRANSFER_SRC_BIT, VK_FORMAT_FEATURE_TRANSFER_DST_BIT)
        let storesEveryFormat = device.features.shaderStorageImageExtendedFormats == VK_TRUE
        self = []
        if found & holding == holding { insert(.holding) }
        if found.has(VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT) { insert(.filtering) }
        if found.has(VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT) { insert(.drawing) }
        if found.has(VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT), storesEveryFormat { insert(.storing) }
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

    /// For messages.
    var title: String {
        switch self {
        case .unorm8, .plane8: "8-bit textures"
        case .unorm16, .plane16: "16-bit textures"
        case .float16: "textures of 16-bit floats"
        case .float32: "textures of 32-bit floats"
        }
    }
}
