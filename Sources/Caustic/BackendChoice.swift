import CausticVulkan

/// Where shaders run.
public struct BackendChoice: Hashable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case auto, vulkan
    }

    /// The best that the machine has.
    public static let automatic = BackendChoice(.auto)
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
