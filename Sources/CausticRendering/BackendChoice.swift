/// Where shaders run.
public struct BackendChoice: Hashable, Sendable {
    package enum Kind: String, CaseIterable, Codable, Sendable {
        case auto, gpu, vulkan, cpu
    }

    /// A hardware GPU if there is one and the picture fits it, and otherwise the processor. What fails on the GPU is
    /// done again on the processor.
    public static let automatic = BackendChoice(.auto)
    /// A hardware GPU. Where there is none, rendering throws an error that says why.
    public static let gpu = BackendChoice(.gpu)
    /// The processor. It needs no driver, and gives the same pixels on any number of cores.
    public static let cpu = BackendChoice(.cpu)
    /// The best Vulkan device, even if it is a software one.
    public static let vulkan = BackendChoice(.vulkan)

    /// A Vulkan device, by its number or a part of its name.
    public static func vulkan(device: String) -> BackendChoice { BackendChoice(.vulkan, device: device) }

    package let kind: Kind
    package let device: String?

    package init(_ kind: Kind, device: String? = nil) {
        self.kind = kind
        self.device = device
    }
}
