import Caustic
import CausticJob

struct ApplyCommand: Command {
    static let name = "apply"
    static let summary = "Pass pictures or video through effects, or resize, trim and convert them."
    static let usage = "[INPUT...] -o OUTPUT [-e EFFECT [-p NAME=VALUE]...]... [options]"
    static let examples = [
        "photo.jpg -o wet.png -e water -p strength=0.3 --time 1.5",
        "photo.jpg -o soft.webp -e blur -p radius=12 -e vignette",
        "logo.png -o logo.webp -e water --duration 3",
        "clip.mov -o graded.mp4 -e lut -p table=film.cube --time 5 --duration 10",
        "--size 640x360 -e plasma.glsl -o plasma.gif --duration 3",
        "*.jpg -o thumbnails/ --size 400x400 --format webp",
        "*.heic -o web/ --size 1600x1600 --fit inside",
        "photo.jpg -o titled.jpg --overlay caption.swift --set name=Ada",
        "- -o - --format png -e grayscale < in.jpg > out.png",
    ]

    private var shared = JobOptions()
    private var scene = SceneOptions()
    private var inputs: [Location] = []
    private var overlay: Location?

    static var options: [Option<Self>] {
        let own: [Option<Self>] = [
            Option("overlay", value: "SCENE", "A scene to draw over the result, at its size") {
                guard $0.overlay == nil else { throw CausticError(.usage, "--overlay takes one scene, once") }
                $0.overlay = Location(argument: $1)
            }
        ]
        return JobOptions.outputOptions(several: "FOLDER/ for several inputs").scoped(to: \.shared)
            + JobOptions.options(about: .input, .clip).scoped(to: \.shared) + own
            + SceneOptions.options.scoped(to: \.scene) + JobOptions.runningOptions.scoped(to: \.shared)
    }

    mutating func addOperand(_ operand: String) {
        inputs.append(Location(argument: operand))
    }

    func run() throws {
        let output = try shared.output
        guard overlay != nil || !scene.areGiven else {
            throw CausticError(
                .usage, "--data, --set, --view, --scale, --seed, --appearance and --tap are for the scene of --overlay")
        }
        let sceneFiles = [overlay, scene.dataFile].compactMap(\.self)
        let pictures = try OutputPlan(inputs: inputs, output: output, format: shared.format)
        try shared.run(reading: inputs + sceneFiles) {
            var job = shared.job
            job.overlay = try overlay.map(scene.setup)
            return (job, try pictures.giving(scene.records(for: job.overlay, output: output)))
        }
    }
}
