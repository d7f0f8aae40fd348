import Caustic
import CausticCPU
import CausticVulkan

struct DevicesCommand: Command {
    static let name = "devices"
    static let summary = "List the back ends and devices, and which is chosen."
    static let usage = "[--json] [--backend B] [--device N]"
    static let examples = ["--json", "--backend vulkan"]

    private var backend = BackendOptions()
    private var wantsJSON = false

    static var options: [Option<Self>] {
        [Option("json", "Print a JSON array of devices") { command, _ in command.wantsJSON = true }]
            + BackendOptions.options.scoped(to: \.backend)
    }

    func run() throws {
        let chosen = try Backends.device(for: backend.choice())
        let devices = Result { try Backends.vulkanDevices() }
        if case .failure(let error) = devices { Console.warn("\(error)") }
        let cpu = Entry(
            backend: "cpu", number: nil, name: Backends.cpu.name, kind: "processor",
            maximumSide: Backends.cpu.maximumSide, isChosen: chosen == nil)
        let entries =
            [cpu]
            + ((try? devices.get()) ?? []).map {
                Entry(
                    backend: "vulkan", number: $0.number, name: $0.name, kind: $0.kind.rawValue,
                    maximumSide: $0.maximumSide, isChosen: $0.number == chosen?.number)
            }
        let heading = ["", "BACKEND", "DEVICE", "KIND", "LONGEST SIDE", "NAME"]
        try Console.print(
            wantsJSON ? JSON.array(entries.map(\.json)).formatted() : Console.table([heading] + entries.map(\.row)))
    }
}

private struct Entry {
    let backend: String
    let number: Int?
    let name: String
    let kind: String
    let maximumSide: Int
    let isChosen: Bool

    var row: [String] { [isChosen ? "*" : "", backend, number.map(String.init) ?? "-", kind, "\(maximumSide)", name] }

    var json: JSON {
        .object([
            "backend": .string(backend), "device": number.map(JSON.init) ?? .null, "name": .string(name),
            "kind": .string(kind), "maxSide": JSON(maximumSide), "chosen": .bool(isChosen),
        ])
    }
}
