import CausticCPU
import CausticEffects
import CausticSupport
import CausticVulkan

/// Opens each device once for the whole process, when it is first needed.
package enum Backends {
    /// What a choice comes to on this machine.
    package struct Selection: Sendable {
        /// Nil for the processor.
        package var vulkan: VulkanBackend?
        /// Why the automatic choice fell back to the processor.
        package var missingGPU: MissingGPU?
    }

    package static let cpu = CPUBackend()

    private static let instance = Result { try VulkanInstance() }
    private static let opened = Locked<[Int: VulkanBackend]>([:])

    package static func vulkanDevices() throws -> [VulkanDevice] { try instance.get().devices() }

    package static func selection(for choice: BackendChoice) throws -> Selection {
        switch choice.kind {
        case .cpu: return Selection()
        case .vulkan: return Selection(vulkan: try backend(on: vulkanDevice(matching: choice.device)))
        case .gpu:
            guard let wanted = choice.device else { return Selection(vulkan: try bestGPU().mapError(\.error).get()) }
            let device = try vulkanDevice(matching: wanted)
            guard device.kind != .software else {
                throw CausticError(.failure, "\(device.name) is not a GPU; --backend vulkan allows a software device")
            }
            return Selection(vulkan: try backend(on: device))
        case .auto:
            // Asking Vulkan would load every driver, software ones too, which takes longer than most jobs.
            guard !MissingGPU.deviceFiles().isEmpty else {
                return Selection(missingGPU: MissingGPU(deviceFiles: [], finding: ""))
            }
            switch bestGPU() {
            case .success(let backend): return Selection(vulkan: backend)
            case .failure(let missing): return Selection(missingGPU: missing)
            }
        }
    }

    /// The back ends that a choice allows, from the most preferred. A GPU that is listed but fails is worth a warning.
    package static func backends(for choice: BackendChoice, warn: WarningHandler = { _ in }) throws -> [any Backend] {
        let selection = try selection(for: choice)
        if let missing = selection.missingGPU, missing.cause == .unusable {
            warn("shaders run on the processor, since \(missing.detail)")
        }
        guard let vulkan = selection.vulkan else { return [cpu] }
        return choice.kind == .auto ? [vulkan, cpu] : [vulkan]
    }

    /// The most preferred that opens.
    private static func bestGPU() -> Result<VulkanBackend, MissingGPU> {
        let devices: [VulkanDevice]
        do {
            devices = try vulkanDevices()
        } catch {
            return .failure(MissingGPU(deviceFiles: MissingGPU.deviceFiles(), finding: "\(error)"))
        }
        var faults: [String] = []
        for device in devices.byPreference where device.kind != .software {
            do {
                try device.checkSupportForEveryFormat()
                return .success(try backend(on: device))
            } catch {
                faults.append("\(error)")
            }
        }
        guard faults.isEmpty else { return .failure(MissingGPU(unusable: faults.joined(separator: "; "))) }
        let finding = devices.isEmpty ? "Vulkan lists no device" : "Vulkan lists only software"
        return .failure(MissingGPU(deviceFiles: MissingGPU.deviceFiles(), finding: finding))
    }

    private static func backend(on device: VulkanDevice) throws -> VulkanBackend {
        try opened.withLock { opened in
            if let backend = opened[device.number], !backend.isLost { return backend }
            let backend = try VulkanBackend(device: device)
            opened[device.number] = backend
            return backend
        }
    }

    private static func vulkanDevice(matching wanted: String?) throws -> VulkanDevice {
        let devices = try vulkanDevices()
        guard let preferred = devices.byPreference.first else {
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
