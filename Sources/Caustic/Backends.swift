import CausticVulkan

/// Opens each device once for the whole process, when it is first needed.
package enum Backends {
    private static let instance = Result { try VulkanInstance() }
    private static let opened = RecentCache<Int, VulkanBackend>(capacity: .max)

    package static func vulkanDevices() throws -> [VulkanDevice] { try instance.get().devices() }

    package static func vulkanDevice(for choice: BackendChoice) throws -> VulkanDevice {
        let devices = try vulkanDevices()
        guard let preferred = devices.preferred else {
            throw CausticError(.failure, "Vulkan has no device that can draw")
        }
        guard let wanted = choice.device else { return preferred }
        let match =
            Int(wanted).map { number in devices.first { $0.number == number } }
            ?? devices.first { $0.name.lowercased().contains(wanted.lowercased()) }
        guard let match else {
            let known = devices.map { "\($0.number) (\($0.name))" }.listed(with: "or")
            throw CausticError(.usage, "no Vulkan device matches '\(wanted)'; choose \(known)")
        }
        return match
    }

    static func backend(for choice: BackendChoice) throws -> any Backend {
        let device = try vulkanDevice(for: choice)
        return try opened.value(for: device.number) { try VulkanBackend(device: device) }
    }
}
