import CVulkan
import CausticSupport

/// The loaded Vulkan drivers.
package final class VulkanInstance: @unchecked Sendable {
    static let version11: UInt32 = 1 << 22 | 1 << 12

    let handle: VkInstance
    private let validation: Validation?
    private var messenger: VkDebugUtilsMessengerEXT?

    /// With a handler, Khronos's validation layer checks every call, synchronisation included, and reports to it.
    package init(validationHandler: (@Sendable (String) -> Void)? = nil) throws {
        _ = try loaderLibrary.get()
        let validation = validationHandler.map(Validation.init)
        var instance: VkInstance?
        try Arena.with { arena in
            var application = VkApplicationInfo()
            application.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO
            application.pEngineName = arena.string("Caustic")
            application.apiVersion = Self.version11

            var info = VkInstanceCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO
            info.pApplicationInfo = arena.pointer(to: application)
            validation?.enable(in: &info, arena: arena)
            try check(loader.vkCreateInstance(&info, nil, &instance), "start")
        }
        guard let instance else { throw CausticError(.failure, "Vulkan cannot start") }
        handle = instance
        self.validation = validation

        if var info = validation?.messengerInfo {
            let create = function("vkCreateDebugUtilsMessengerEXT", as: PFN_vkCreateDebugUtilsMessengerEXT.self)
            try check(create?(handle, &info, nil, &messenger) ?? VK_ERROR_EXTENSION_NOT_PRESENT, "validate")
        }
    }

    deinit {
        if let messenger {
            function("vkDestroyDebugUtilsMessengerEXT", as: PFN_vkDestroyDebugUtilsMessengerEXT.self)?(
                handle, messenger, nil)
        }
        loader.vkDestroyInstance(handle, nil)
    }

    /// The devices that can draw, in the loader's order.
    package func devices() throws -> [VulkanDevice] {
        let handles: [VkPhysicalDevice?] = try enumerate("find a device") {
            loader.vkEnumeratePhysicalDevices(handle, $0, $1)
        }
        return try handles.compactMap { $0 }.enumerated().compactMap { try VulkanDevice($1, number: $0, in: self) }
    }

    private func function<Function>(_ name: String, as type: Function.Type) -> Function? {
        loader.vkGetInstanceProcAddr(handle, name).map { unsafeBitCast($0, to: type) }
    }
}

private final class Validation {
    let report: @Sendable (String) -> Void

    init(report: @escaping @Sendable (String) -> Void) {
        self.report = report
    }

    var messengerInfo: VkDebugUtilsMessengerCreateInfoEXT {
        var info = VkDebugUtilsMessengerCreateInfoEXT()
        info.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT
        info.messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT.rawValue
            | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT.rawValue
        info.messageType =
            VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT.rawValue
            | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT.rawValue
        info.pUserData = Unmanaged.passUnretained(self).toOpaque()
        info.pfnUserCallback = { _, _, data, context in
            if let validation: Validation = context?.object(), let message = data?.pointee.pMessage {
                validation.report(String(cString: message))
            }
            return VK_FALSE
        }
        return info
    }

    func enable(in info: inout VkInstanceCreateInfo, arena: Arena) {
        var features = VkValidationFeaturesEXT()
        features.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT
        // This messenger covers the making and destroying of the instance itself.
        features.pNext = UnsafeRawPointer(arena.pointer(to: messengerInfo))
        features.enabledValidationFeatureCount = 1
        features.pEnabledValidationFeatures = arena.pointer(
            to: VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)

        info.pNext = UnsafeRawPointer(arena.pointer(to: features))
        info.enabledLayerCount = 1
        info.ppEnabledLayerNames = arena.strings(["VK_LAYER_KHRONOS_validation"])
        info.enabledExtensionCount = 2
        info.ppEnabledExtensionNames = arena.strings([
            VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME,
        ])
    }
}
