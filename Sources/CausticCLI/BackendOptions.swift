import Caustic

/// `--backend` and `--device`, which several commands take.
struct BackendOptions {
    private var kind = BackendChoice.Kind.auto
    private var device: String?

    static func options<Target>(at path: WritableKeyPath<Target, BackendOptions>) -> [Option<Target>] {
        [
            Option("backend", value: "B", "Where shaders run: auto (the default) or vulkan") {
                $0[keyPath: path].kind = try BackendChoice.Kind(named: $1, as: "back end")
            },
            Option("device", value: "N", "Which Vulkan device, by number or part of its name") {
                $0[keyPath: path].device = $1
            },
        ]
    }

    func choice() throws -> BackendChoice { BackendChoice(device == nil ? kind : .vulkan, device: device) }
}
