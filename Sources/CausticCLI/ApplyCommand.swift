import Caustic
import CausticJob

struct ApplyCommand: Command {
    static let name = "apply"
    static let summary = "Pass pictures through effects, or resize and convert them."
    static let usage = "[INPUT...] -o OUTPUT [-e EFFECT [-p NAME=VALUE]...]... [options]"
    static let examples = [
        "photo.jpg -o wet.png -e water -p strength=0.3 --time 1.5",
        "photo.jpg -o soft.webp -e blur -p radius=12 -e vignette",
        "--size 640x360 -e plasma.glsl -o plasma.png",
        "*.jpg -o thumbnails/ --size 400x400 --format webp",
        "- -o - --format png -e grayscale < in.jpg > out.png",
    ]

    private var job = Job()
    private var settings = JobSettings()
    private var backend = BackendOptions()
    private var inputs: [Location] = []
    private var output: String?
    private var format: PictureFormat?
    private var hasFit = false

    static var options: [Option<Self>] {
        outputOptions + effectOptions + BackendOptions.options(at: \.backend) + limitOptions
    }

    private static var outputOptions: [Option<Self>] {
        [
            Option("output", letter: "o", value: "PATH", "A file, FOLDER/ for several inputs, or - for standard output")
            {
                guard $0.output == nil, !$1.isEmpty else { throw CausticError(.usage, "-o takes one path, once") }
                $0.output = $1
            },
            Option("format", value: "F", "png, jpeg, webp or rgba; by default the output's extension") {
                $0.format = try PictureFormat(name: $1)
            },
            Option("quality", value: "N", "1 to 100, for JPEG and WebP (default 85; WebP at 100 is lossless)") {
                $0.job.quality = try Int(option: "quality", value: $1, within: PictureEncoder.qualities)
            },
            Option("size", value: "WxH", "The output in pixels; one side may be left out, as in 800x") {
                $0.job.size = try RequestedSize(argument: $1)
            },
            Option("fit", value: "F", "How an input meets --size: cover (the default), contain or fill") {
                $0.job.fit = try Fit(named: $1, as: "fit")
                $0.hasFit = true
            },
            Option("background", value: "C", "A colour behind the result: #rgb, #rrggbb, #rrggbbaa or a name") {
                $0.job.background = try RGBA(parsing: $1)
            },
        ]
    }

    private static var effectOptions: [Option<Self>] {
        [
            Option("effect", letter: "e", value: "NAME|FILE", "A built-in effect or a GLSL file; several run in order")
            {
                $0.job.effects.append(Shader(argument: $1))
            },
            effectOption(
                "param", letter: "p", value: "NAME=VALUE", "A number, numbers, true or false, a colour or a picture"
            ) {
                try $0.addArgument($1)
            },
            effectOption("edge", value: "E", "What the effect sees outside: clamp, wrap, mirror or clear") {
                $0.edge = try EdgeMode(named: $1, as: "edge")
            },
            effectOption("filter", value: "F", "What it sees between pixels: linear (the default) or nearest") {
                $0.filter = try SampleFilter(named: $1, as: "filter")
            },
            effectOption(
                "dialect", value: "D", "The shader's kind, if recognised wrongly: caustic, spritekit or swiftui"
            ) {
                $0.dialect = try Dialect(named: $1, as: "dialect")
            },
            Option("time", value: "S", "The shaders' clock, in seconds (default 0)") {
                $0.job.time = try Double(option: "time", value: $1, within: -1e30...1e30, expecting: "seconds")
            },
        ]
    }

    private static var limitOptions: [Option<Self>] {
        [
            Option("timeout", value: "S", "Give up after this many seconds") {
                let seconds = try Double(
                    option: "timeout", value: $1, within: 1e-9...1e9, expecting: "seconds, more than 0")
                $0.settings.deadline = Deadline(seconds: seconds)
            },
            Option("max-pixels", value: "N", "Refuse a larger picture (default \(PixelLimit.standard.pixels))") {
                let pixels = try Int(option: "max-pixels", value: $1, within: 1...PixelLimit.highest.pixels)
                $0.settings.limit = PixelLimit(pixels: pixels)
            },
        ]
    }

    /// An option that belongs to the `-e` before it.
    private static func effectOption(
        _ name: String, letter: Unicode.Scalar? = nil, value: String, _ help: String,
        apply: @escaping (inout Shader, String) throws -> Void
    ) -> Option<Self> {
        Option(name, letter: letter, value: value, help) { command, text in
            guard let last = command.job.effects.indices.last else {
                throw CausticError(
                    .usage, "\(letter.map { "-\($0)" } ?? "--" + name) belongs after the -e that it is for")
            }
            try apply(&command.job.effects[last], text)
        }
    }

    mutating func addOperand(_ operand: String) {
        inputs.append(Location(argument: operand))
    }

    func run() throws {
        guard let output else { throw CausticError(.usage, "no output given; add -o FILE") }
        guard !inputs.isEmpty || job.size?.complete != nil else {
            throw CausticError(
                .usage, "no input given; name a picture, or give --size WIDTHxHEIGHT to start from nothing")
        }
        let plan = try OutputPlan(inputs: inputs, output: output, format: format)
        if job.quality != nil, plan.transfers.allSatisfy({ $0.format?.hasQuality == false }) {
            Console.warn("--quality has no effect on a lossless format")
        }
        if hasFit, job.size == nil { Console.warn("--fit has no effect without --size") }
        var settings = settings
        settings.backend = try backend.choice()
        settings.warn = Console.warn
        Termination.enforce(settings.deadline)

        let runner = try JobRunner(job, settings: settings)
        guard let folder = plan.folder else { return try runner.run(plan.transfers[0]) }
        try runner.run(plan.transfers, into: folder)
    }
}

extension JobRunner {
    fileprivate func run(_ transfers: [Transfer], into folder: String) throws {
        try waitUntilReady()
        try OutputFile.makeFolder(folder)
        let progress = ProgressBar(total: transfers.count)
        let failures = Locked(0)
        defer { progress.remove() }
        try run(transfers) { error in
            if let error {
                failures.withLock { $0 += 1 }
                Console.report(error)
            }
            progress.advance()
        }
        let failed = failures.withLock { $0 }
        if failed > 0 { throw CausticError(.failure, "\(failed) of \(transfers.count) pictures failed") }
    }
}
