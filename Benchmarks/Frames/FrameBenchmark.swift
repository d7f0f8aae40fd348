import Caustic
import CausticCPU
import CausticVulkan

/// Usage: frame-benchmark BACKEND,BACKEND... PICTURE SECOND-PICTURE TABLE EFFECT...
///
/// Prints a line of JSON for each effect, with the median seconds that each back end takes to shade a frame and hand it
/// back. The back ends are `cpu`, `interpreter`, `fragment`, `compute` and `fused`, which is `compute` with leave to fuse
/// products and sums. What does not run without help is left out. With no effects, it prints the gigabytes a second at
/// which each back end hands frames back.
@main
enum FrameBenchmark {
    static func main() throws {
        let arguments = CommandLine.arguments
        let picture = try PictureDecoder().read(.file(arguments[2]))
        let backends = try arguments[1].split(separator: ",").map(backend)
        if arguments.count <= 5 {
            for backend in backends { print(try readBackRate(of: backend, picture: picture) / 1e9) }
        }
        for name in arguments.dropFirst(5) {
            var shader = name.contains(".") ? Shader(file: name) : Shader(named: name)
            guard let parameters = try? EffectLoader().effect(for: shader).parameters else { continue }
            shader.arguments = parameters.filter { $0.isRequired || $0.kind == .image }.map {
                ($0.name, .text(arguments[$0.kind == .image ? 3 : 4]))
            }
            guard let effect = try? EffectLoader().configuredEffect(for: shader),
                let seconds = try? backends.map({ JSON.number(try frameTime(of: effect, on: $0, picture: picture)) })
            else { continue }
            print(try JSON.object(["effect": .string(name), "seconds": .array(seconds)]).formatted(onOneLine: true))
        }
    }

    private static func backend(named name: Substring) throws -> any Backend {
        if name == "fused" { return FusingBackend(base: try vulkan(.compute)) }
        return try DeviceTraits.Method(rawValue: String(name)).map(vulkan)
            ?? CPUBackend(compiler: Compiler(name == "cpu" ? .always : .never))
    }

    private static func vulkan(_ method: DeviceTraits.Method) throws -> VulkanBackend {
        guard let device = try Backends.vulkanDevices().byPreference.first else {
            throw CausticError(.failure, "Vulkan has no device that can draw")
        }
        var traits = DeviceTraits(of: device)
        traits.method = method
        return try VulkanBackend(device: device, traits: traits)
    }

    /// The picture is uploaded once, as in an animation of a still.
    private static func frameTime(of effect: ConfiguredEffect, on backend: some Backend, picture: Bitmap) throws
        -> Double
    {
        let chain = try PreloadedBackend(base: backend, holding: picture).chain([effect], limit: .standard)
        var last: (any EffectPlaying)?
        return try medianSeconds { number in
            // A new playback has kept no result, and only what feeds back is handed on.
            let playback = chain.playback(deadline: .never)
            playback.takeHistory(from: exchange(&last, with: playback))
            _ = try playback.begin(.picture(picture), at: Moment(time: 0.5 + Double(number) / 30)).bitmap()
        }
    }

    /// In bytes a second. With four frames at once, the bus never waits.
    private static func readBackRate(of backend: some Backend, picture: Bitmap) throws -> Double {
        let textures = Array(repeating: try backend.upload(TextureData(picture), deadline: .never), count: 4)
        let seconds = try medianSeconds { _ in _ = try backend.download(textures, deadline: .never) }
        return Double(textures.count * picture.size.area * picture.depth.bytesPerPixel) / seconds
    }

    /// The first run warms up and does not count.
    private static func medianSeconds(of work: (Int) throws -> Void)
        throws -> Double
    {
        try work(0)
        var times: [Duration] = []
        while times.count < 3 || times.reduce(.zero, +) < .milliseconds(200) {
            times.append(try ContinuousClock().measure { try work(times.count + 1) })
        }
        return times.sorted()[times.count / 2] / .seconds(1)
    }
}
