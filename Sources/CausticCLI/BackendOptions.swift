import Caustic

/// `--backend` and `--device`, which several commands take.
struct BackendOptions {
    private var kind = BackendChoice.Kind.auto
    private var device: String?

    static var options: [Option<Self>] {
        [
            Option("backend", value: "B", "Where shaders run: auto (a GPU if there is one), gpu, vulkan or cpu") {
                $0.kind = try BackendChoice.Kind(named: $1, as: "back end")
            },
            Option("device", value: "N", "Which Vulkan device, by number or part of its name") {
                $0.device = $1
            },
        ]
    }

    func choice() throws -> BackendChoice {
        guard let device else { return BackendChoice(kind) }
        guard kind != .cpu else {
            throw CausticError(.usage, "--device chooses a Vulkan device, so not with --backend cpu")
        }
        return BackendChoice(kind == .gpu ? .gpu : .vulkan, device: device)
    }
}
