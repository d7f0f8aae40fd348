import Caustic

/// Where a worker runs shaders.
struct WorkerDevice: Codable, Equatable, Sendable {
    private let backend: String
    private let name: String
    private let missingGPU: MissingGPU?

    var labels: Metric.Labels { ["backend": backend, "device": name, "fallback": missingGPU?.cause.rawValue ?? ""] }

    init(_ choice: BackendChoice) throws {
        let selection = try Backends.selection(for: choice)
        backend = selection.vulkan == nil ? "cpu" : "vulkan"
        name = selection.vulkan?.name ?? Backends.cpu.name
        missingGPU = selection.missingGPU
    }

    /// A machine that has no GPU at all is nothing to warn of.
    func log() {
        let fields: [String: JSON] = [
            "backend": .string(backend), "device": .string(name), "fallback": JSON(missingGPU?.detail),
        ]
        let isFault = missingGPU.map { $0.cause != .absent } ?? false
        if isFault { Log.warning("device", fields) } else { Log.info("device", fields) }
    }
}
