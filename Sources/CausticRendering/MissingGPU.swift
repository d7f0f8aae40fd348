import CausticSupport
import FoundationEssentials
import Glibc

/// Why no hardware GPU can be used.
package struct MissingGPU: Error, Codable, Equatable, Sendable {
    package enum Cause: String, Codable, Sendable {
        /// The machine, or the container, shows none.
        case absent
        case permission
        case driver
        /// Vulkan lists one that lacks a feature, or that cannot be opened.
        case unusable
        /// A service's other workers take all of their memory.
        case full
    }

    /// A GPU's driver needs one of these, or a render node.
    private static let otherDeviceFiles = ["nvidiactl", "dxg", "mali0", "kgsl-3d0", "nvhost-gpu"]

    package let cause: Cause
    package let detail: String

    package var error: CausticError { CausticError(.failure, "there is no GPU to use: \(detail)") }

    package static func deviceFiles(in folder: String = "/dev/") -> [String] {
        let nodes = (try? FileManager.default.contentsOfDirectory(atPath: folder + "dri")) ?? []
        let names = nodes.filter { $0.hasPrefix("renderD") }.sorted().map { "dri/" + $0 } + otherDeviceFiles
        return names.map { folder + $0 }.filter { access($0, F_OK) == 0 }
    }

    package init(_ cause: Cause, detail: String) {
        self.cause = cause
        self.detail = detail
    }

    /// For when Vulkan lists none. The finding is what Vulkan gave instead.
    package init(deviceFiles: [String], finding: String) {
        guard let file = deviceFiles.first else {
            cause = .absent
            detail = "the system shows none, as /dev/dri/renderD128 or /dev/nvidiactl would"
            return
        }
        guard deviceFiles.contains(where: { access($0, R_OK | W_OK) == 0 }) else {
            cause = .permission
            detail = "this user may not open \(file); add the user to the file's group, which is usually 'render'"
            return
        }
        let advice =
            deviceFiles.contains { $0.hasSuffix("/nvidiactl") }
            ? "install NVIDIA's Vulkan driver, and in a container set NVIDIA_DRIVER_CAPABILITIES=graphics,compute,utility"
            : "install its Vulkan driver, which is usually in the package mesa-vulkan-drivers"
        cause = .driver
        detail = "the system has \(file), but \(finding); \(advice)"
    }
}
