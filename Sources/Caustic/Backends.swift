import CausticCPU
import CausticVulkan
import FoundationEssentials

/// Opens each device once for the whole process, when it is first needed.
package enum Backends {
    package static let cpu = CPUBackend()

    private static let instance = Result { try VulkanInstance() }
    private static let opened = Locked<[Int: VulkanBackend]>([:])

    package static func vulkanDevices() throws -> [VulkanDevice] { try instance.get().devices() }

    /// The Vulkan device that a choice means, or nil for the processor.
    package static func device(for choice: BackendChoice) throws -> VulkanDevice? {
        switch choice.kind {
        case .cpu: nil
        case .vulkan: try vulkanDevice(matching: choice.device)
        case .auto:
            mayHaveGPU ? try? vulkanDevices().filter { $0.kind != .software && $0.supportsEveryFormat }.preferred : nil
        }
    }

    /// The back ends that a choice allows, from the most preferred.
    static func backends(for choice: BackendChoice) throws -> [any Backend] {
        guard let device = try device(for: choice) else { return [cpu] }
        let vulkan = Result { try backend(on: device) }
        guard choice.kind == .auto else { return [try vulkan.get()] }
        return (try? [vulkan.get(), cpu]) ?? [cpu]
    }

    private static func backend(on device: VulkanDevice) throws -> VulkanBackend {
        try opened.withLock { opened in
            if let backend = opened[device.number], !backend.isLost { return backend }
            let backend = try VulkanBackend(device: device)
            opened[device.number] = backend
            return backend
        }
    }

    /// Asking Vulkan would load every driver, software ones too, which takes longer than most jobs. A GPU's driver
    /// needs one of these device files.
    private static var mayHaveGPU: Bool {
        let files = FileManager.default
        let renderNodes = (try? files.contentsOfDirectory(atPath: "/dev/dri")) ?? []
        return renderNodes.contains { $0.hasPrefix("renderD") }
            || ["nvidiactl", "dxg", "mali0", "kgsl-3d0", "nvhost-gpu"].contains {
                files.fileExists(atPath: "/dev/" + $0)
            }
    }

    private static func vulkanDevice(matching wanted: String?) throws -> VulkanDevice {
        let devices = try vulkanDevices()
        guard let preferred = devices.preferred else {
            throw CausticError(.failure, "Vulkan has no device that can draw")
        }
        guard let wanted else { return preferred }
        let match =
            Int(wanted).map { number in devices.first { $0.number == number } }
            ?? devices.first { $0.name.lowercased().contains(wanted.lowercased()) }
        guard let match else {
            let known = devices.map { "\($0.number) (\($0.name))" }.listed(with: "or")
            throw CausticError(.usage, "no Vulkan device matches '\(wanted)'; choose \(known)")
        }
        return match
    }
}
