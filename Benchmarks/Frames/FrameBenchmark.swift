import Caustic
import CausticCPU
import CausticVulkan

/// Usage: frame-benchmark BACKEND,BACKEND... PICTURE SECOND-PICTURE TABLE EFFECT...
///
/// Prints a line of JSON for each effect, with the median seconds that each back end takes to shade a frame and hand it
/// back. The back ends are `cpu`, `interpreter`, `fragment` and `compute`. What does not run without help is left out.
@main
enum FrameBenchmark {
    static func main() throws {
        let arguments = CommandLine.arguments
        let picture = try PictureDecoder().read(.file(arguments[2]))
        guard let device = try Backends.selection(for: .vulkan).vulkan?.device else { return }
        let backends = try arguments[1].split(separator: ",").map { name -> any Backend in
            try VulkanDevice.Method(rawValue: String(name)).map { try VulkanBackend(device: device, method: $0) }
                ?? CPUBackend(compiler: Compiler(name == "cpu" ? .always : .never))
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

    /// Only Vulkan has to copy the input, and an animation of a still does so once, so that time is taken off.
    private static func frameTime(of effect: ConfiguredEffect, on backend: some Backend, picture: Bitmap) throws
        -> Double
    {
        let chain = backend.chain([effect], limit: .standard)
        var last: (any EffectPlaying)?
        let frame = try medianSeconds { number in
            // A new playback has kept no result, and only what feeds back is handed on.
            let playback = chain.playback(deadline: .never)
            playback.takeHistory(from: exchange(&last, with: playback))
            _ = try playback.begin(.picture(picture), at: Moment(time: 0.5 + Double(number) / 30)).value()
        }
        return try frame
            - medianSeconds(atLeast: .zero) { _ in _ = try backend.upload(TextureData(picture), deadline: .never) }
    }

    /// The first run warms up and does not count.
    private static func medianSeconds(atLeast total: Duration = .milliseconds(200), of work: (Int) throws -> Void)
        throws -> Double
    {
        try work(0)
        var times: [Duration] = []
        while times.count < 3 || times.reduce(.zero, +) < total {
            times.append(try ContinuousClock().measure { try work(times.count + 1) })
        }
        return times.sorted()[times.count / 2] / .seconds(1)
    }
}
