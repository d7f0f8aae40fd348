import Caustic
import CausticCPU
import CausticVulkan

struct DevicesCommand: Command {
    static let name = "devices"
    static let summary = "List the back ends and devices, and which is chosen; or test a device."
    static let usage = "[--test] [--json] [--backend B] [--device N]"
    static let examples = ["--json", "--backend gpu", "--test", "--test --device 1"]

    private var backend = BackendOptions()
    private var wantsJSON = false
    private var wantsTest = false

    static var options: [Option<Self>] {
        [
            Option("test", "Check that a Vulkan device draws what the processor does") { command, _ in
                command.wantsTest = true
            },
            Option("json", "Print a JSON array of devices, or of the test's cases") { command, _ in
                command.wantsJSON = true
            },
        ] + BackendOptions.options.scoped(to: \.backend)
    }

    func run() throws {
        if wantsTest { try test() } else { try list() }
    }

    private func test() throws {
        let choice = try backend.choice()
        guard let device = try Backends.selection(for: choice.kind == .auto ? .vulkan : choice).vulkan else {
            throw CausticError(.usage, "--test is for a Vulkan device, so not with --backend cpu")
        }
        if !wantsJSON {
            try Console.print("\(device.name), with \(device.traits.method) shaders, against \(Backends.cpu.name)\n")
            try Console.print(DeviceTest.Outcome.heading)
        }
        let outcomes = try DeviceTestCase.all().map { testCase in
            let outcome = DeviceTest(device: device).run(testCase)
            if !wantsJSON { try Console.print(outcome.line) }
            return outcome
        }
        if wantsJSON { try Console.print(JSON.array(outcomes.map(\.json)).formatted()) }
        let failed = outcomes.filter { !$0.agrees }.map(\.name)
        guard failed.isEmpty else {
            let names = failed.joined(separator: ", ")
            throw CausticError(.failure, "\(device.name) disagrees in \(failed.count) of \(outcomes.count): \(names)")
        }
        if !wantsJSON { try Console.print("\nAll \(outcomes.count) agree.") }
    }

    private func list() throws {
        let selection = try Backends.selection(for: backend.choice())
        let chosen = selection.vulkan?.device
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
        if let missing = selection.missingGPU, !wantsJSON { try Console.print("\nNo GPU is used: \(missing.detail).") }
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
