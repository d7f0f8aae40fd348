import CVulkan
import CausticEffects

/// How the back end uses a device. Tests change these to take the paths of devices that are not at hand.
package struct DeviceTraits: Sendable {
    /// How passes are run. With `compute`, those that need to be fragments still are.
    package enum Method: String, Sendable {
        case fragment, compute
    }

    package var method: Method
    /// Whether shaders run on hardware of their own. A software device copies faster than it draws, and takes its
    /// textures from the process's memory.
    package var isHardware: Bool
    /// Whether results are read back on a second queue, while the first draws the next frame. On a device that has no
    /// queue for transfers, the two share one.
    package var usesTransferQueue: Bool
    /// Whether the device copies straight from and to a picture's memory.
    package var importsHostMemory: Bool
    /// Whether passes are timed, so that their submissions can be sized.
    package var hasClock: Bool
    package var formats: [TextureFormat: FormatFeatures]
    /// In bytes. It stands in for the driver's own figure, if that is larger.
    package var memoryBudget = Int.max

    package init(of device: VulkanDevice) {
        // Some discrete GPUs have little graphics hardware, and none tells. `make bench-gpu` times both methods.
        method = device.kind == .discrete ? .compute : .fragment
        isHardware = device.kind != .software
        usesTransferQueue = device.kind == .discrete && device.transferFamily != nil
        importsHostMemory = device.importAlignment != nil
        hasClock = device.timestampBits > 0
        formats = Dictionary(uniqueKeysWithValues: TextureFormat.allCases.map { ($0, FormatFeatures($0, on: device)) })
    }

    func features(of format: TextureFormat) -> FormatFeatures { formats[format] ?? [] }

    func computes(into format: TextureFormat) -> Bool { method == .compute && features(of: format).contains(.storing) }
}
