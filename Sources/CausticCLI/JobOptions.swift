import Caustic
import CausticCPU
import CausticJob

/// The options that `apply` and `render` share.
struct JobOptions {
    var job = Job()
    private(set) var format: PictureFormat?
    private var givenOutput: String?
    private var backend = BackendOptions()
    private var timeout: Double?
    private var limit = PixelLimit.standard
    private var isWatching = false
    private var overwrites = false

    var output: String {
        get throws {
            guard let givenOutput else { throw CausticError(.usage, "no output given; add -o FILE") }
            return givenOutput
        }
    }

    static func outputOptions(several: String) -> [Option<Self>] {
        [
            Option("output", letter: "o", value: "PATH", "A file, \(several), or - for standard output") {
                guard $0.givenOutput == nil, !$1.isEmpty else { throw CausticError(.usage, "-o takes one path, once") }
                $0.givenOutput = $1
            },
            Option(
                "format", value: "F",
                PictureFormat.allCases.map(\.rawValue).listed(with: "or") + "; by default the extension"
            ) {
                $0.format = try PictureFormat(name: $1)
            },
            Option("overwrite", "Remove the numbered files of an older, longer sequence") { options, _ in
                options.overwrites = true
            },
        ] + options(about: .output, .size)
    }

    static func options(about topics: JobOption.Topic...) -> [Option<Self>] {
        JobOption.all.filter { topics.contains($0.topic) }.map { option in
            Option(option.name, value: option.placeholder, option.help) { try option.apply($1, to: &$0.job) }
        }
    }

    static var runningOptions: [Option<Self>] {
        effectOptions + options(about: .time) + BackendOptions.options.scoped(to: \.backend) + limitOptions
    }

    private static var effectOptions: [Option<Self>] {
        [
            Option(
                "effect", letter: "e", value: "NAME|FILE",
                "A built-in effect, or a shader's file or folder; several run in order"
            ) {
                $0.job.effects.append(Shader(argument: $1))
            },
            effectOption(
                "param", letter: "p", value: "NAME=VALUE",
                "Numbers, true or false, a colour, A..B, a picture, a clip or a .cube table"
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
                "dialect", value: "D",
                "If it is recognised wrongly: \(Dialect.allCases.map(\.rawValue).listed(with: "or"))"
            ) {
                $0.dialect = try Dialect(name: $1)
            },
            effectOption("include", letter: "I", value: "DIR", "A folder from which it may #include, beside its own") {
                $0.includeFolders.append(try URL(includeFolder: $1))
            },
        ]
    }

    private static var limitOptions: [Option<Self>] {
        [
            Option("timeout", value: "S", "Give up after this many seconds") {
                $0.timeout = try Double(
                    option: "timeout", value: $1, within: 1e-9...1e9, expecting: "seconds, more than 0")
            },
            Option("max-pixels", value: "N", "Refuse a larger picture (default \(PixelLimit.standard.pixels))") {
                let pixels = try Int(option: "max-pixels", value: $1, within: 1...PixelLimit.highest.pixels)
                $0.limit = PixelLimit(pixels: pixels)
            },
            Option("watch", "Run again whenever a file that the picture is made from changes") { options, _ in
                options.isWatching = true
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

    /// `plan` reads whatever the job needs. With `--watch` it does so for every run.
    func run(reading inputs: [Location], plan: () throws -> (job: Job, outputs: OutputPlan)) throws {
        var settings = JobSettings()
        let choice = try backend.choice()
        settings.limit = limit
        settings.overwrites = overwrites
        settings.warn = Console.warn
        Backends.cpu.compiler.keepCode(in: .user("code"))
        guard inputs.count(where: { $0 == .standardStream }) <= (isWatching ? 0 : 1) else {
            throw CausticError(
                .usage,
                isWatching ? "--watch needs files, not standard input" : "standard input can serve for only one file")
        }
        func runOnce() throws -> OutputPlan {
            settings.backends = BackendPolicy(choice).forOnePicture()
            settings.deadline = Deadline(seconds: timeout)
            if !isWatching { Termination.enforce(settings.deadline) }
            let (job, outputs) = try plan()
            if isWatching, outputs.isInPlace {
                throw CausticError(.usage, "with --watch, the output cannot be an input")
            }
            outputs.noteInputs()
            try outputs.checkOutputs()
            try JobRunner(job, for: outputs.transfers, settings: settings).run(outputs)
            return outputs
        }
        if isWatching { try Watcher.repeating { try runOnce().summary } }
        _ = try InputLog.recording(runOnce).outcome.get()
    }
}
