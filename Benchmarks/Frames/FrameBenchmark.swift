import Caustic
import CausticCPU
import CausticVulkan

/// Usage: frame-benchmark PICTURE SECOND-PICTURE TABLE EFFECT...
///
/// Prints, as JSON, the median seconds that each back end takes to shade a frame and hand it back.
@main
enum FrameBenchmark {
    static func main() throws {
        let picture = try PictureDecoder().read(.file(CommandLine.arguments[1])).bitmap
        guard let device = try Backends.device(for: .vulkan) else { return }
        let backends: [any Backend] = [Backends.cpu, try VulkanBackend(device: device)]

        let rows = try CommandLine.arguments.dropFirst(4).map { name in
            var shader = name.contains(".") ? Shader(file: name) : Shader(named: name)
            shader.arguments = try EffectLoader().effect(for: shader).parameters.filter(\.isRequired).map {
                ($0.name, .text(CommandLine.arguments[$0.kind == .image ? 2 : 3]))
            }
            let effect = try EffectLoader().configuredEffect(for: shader)
            let seconds = try backends.map { try frameTime(of: effect, on: $0, picture: picture) }
            return JSON.object(["effect": .string(name), "cpu": .number(seconds[0]), "vulkan": .number(seconds[1])])
        }
        print(
            try JSON.object([
                "cpu": .string(backends[0].name), "vulkan": .string(backends[1].name), "frames": .array(rows),
            ]).formatted())
    }

    /// Only Vulkan has to copy the input, and an animation of a still does so once, so that time is taken off.
    private static func frameTime(of effect: ConfiguredEffect, on backend: some Backend, picture: Bitmap) throws
        -> Double
    {
        let chain = backend.chain([effect], limit: .standard)
        let frame = try medianSeconds {
            _ = try chain.apply(to: .picture(picture), at: Moment(time: Double($0) / 30), deadline: .never)
        }
        return try frame - medianSeconds(atLeast: .zero) { _ in _ = try backend.upload(picture, deadline: .never) }
    }

    /// The first run warms up and does not count.
    private static func medianSeconds(atLeast total: Duration = .milliseconds(500), of work: (Int) throws -> Void)
        throws -> Double
    {
        try work(0)
        var times: [Duration] = []
        while times.count < 5 || times.reduce(.zero, +) < total {
            times.append(try ContinuousClock().measure { try work(times.count + 1) })
        }
        return times.sorted()[times.count / 2] / .seconds(1)
    }
}
