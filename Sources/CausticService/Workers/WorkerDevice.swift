import Caustic

/// Where a worker runs shaders.
struct WorkerDevice: Codable, Equatable, Sendable {
    private let backend: String
    private let name: String
    /// It tells GPUs of one model apart.
    private let number: Int?
    private let missingGPU: MissingGPU?

    var labels: Metric.Labels { ["backend": backend, "device": name, "fallback": missingGPU?.cause.rawValue ?? ""] }

    /// With no choice, the GPUs had no place for the worker.
    init(_ choice: BackendChoice?) throws {
        let selection = try Backends.selection(for: choice ?? .cpu)
        let full = MissingGPU(.full, detail: "the other workers take all of the GPUs' memory")
        backend = selection.vulkan == nil ? "cpu" : "vulkan"
        name = selection.vulkan?.name ?? Backends.cpu.name
        number = selection.vulkan?.device.number
        missingGPU = choice == nil ? full : selection.missingGPU
    }

    /// A machine that has no GPU at all is nothing to warn of.
    func log() {
        let fields: [String: JSON] = [
            "backend": .string(backend), "device": .string(name), "number": number.map(JSON.init) ?? .null,
            "fallback": JSON(missingGPU?.detail),
        ]
        let isFault = missingGPU.map { $0.cause != .absent } ?? false
        if isFault { Log.warning("device", fields) } else { Log.info("device", fields) }
    }
}
