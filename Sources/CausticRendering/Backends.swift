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

    private static let devices = Result { try VulkanInstance().devices() }
    private static let opened = Locked<[Int: VulkanBackend]>([:])

    package static func vulkanDevices() throws -> [VulkanDevice] { try devices.get() }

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
            switch bestGPU(matching: choice.device) {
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

    /// Where one of a service's workers, counted from 0, should run shaders. Nil if no GPU has a place for it.
    package static func choice(_ choice: BackendChoice, forWorker worker: Int) -> BackendChoice? {
        guard choice.kind != .cpu, choice.kind != .auto || !MissingGPU.deviceFiles().isEmpty,
            let gpus = try? devices(matching: choice.device).filter({ $0.kind != .software }), !gpus.isEmpty
        else { return choice }
        return GPUPlaces(memorySizes: gpus.map(\.heap.size)).gpu(forWorker: worker).map {
            BackendChoice(choice.kind, device: "\(gpus[$0].number)")
        }
    }

    /// From the most preferred.
    private static func devices(matching wanted: String?) throws -> [VulkanDevice] {
        try wanted == nil ? vulkanDevices().byPreference : [vulkanDevice(matching: wanted)]
    }

    /// The most preferred that opens.
    private static func bestGPU(matching wanted: String? = nil) -> Result<VulkanBackend, MissingGPU> {
        let devices: [VulkanDevice]
        do {
            devices = try self.devices(matching: wanted)
        } catch {
            return .failure(MissingGPU(deviceFiles: MissingGPU.deviceFiles(), finding: "\(error)"))
        }
        var faults: [String] = []
        for device in devices where device.kind != .software {
            do {
                return .success(try backend(on: device))
            } catch {
                faults.append("\(error)")
            }
        }
        guard faults.isEmpty else { return .failure(MissingGPU(.unusable, detail: faults.joined(separator: "; "))) }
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
