import CZlib
import Caustic
import CausticCPU
import CausticJob
import CausticScene
import CausticShaders

/// A parser of Caustic's own, with enough of what follows it to use what it has parsed.
enum Subject: String, CaseIterable, Sendable {
    case scene, checker, dialect, table, job, lowering, picture

    private static let limit = PixelLimit(pixels: 1 << 14)
    private static let compiler = ShaderCompiler(cache: DiskCache(folder: nil))
    private static let tiers = [CPUBackend(compiler: Compiler(.never)), CPUBackend(compiler: Compiler(.always))]
    private static let nothing = Resources(confinedTo: [], description: "no files")

    /// Any input may throw. None may trap, hang or touch memory that is not its own.
    func run(_ input: [UInt8]) throws {
        let deadline = Deadline(seconds: 1)
        switch self {
        case .scene:
            var job = Job()
            job.scene = SceneSetup(LoadedScene(try SceneFile(input, named: "scene")), resources: Self.nothing)
            job.framing.size = RequestedSize(width: 48, height: 32)
            job.time = 0.1
            var settings = JobSettings()
            settings.backends = BackendPolicy(.cpu)
            settings.limit = Self.limit
            settings.deadline = deadline
            let transfer = Transfer(input: nil, output: .file("/dev/null"), format: .rgba)
            try JobRunner(job, for: [transfer], settings: settings).run(transfer)
        case .checker:
            _ = try SceneReport(on: input, named: "scene").json
        case .dialect:
            _ = try effect(input, deadline: deadline)
        case .lowering:
            let source =
                Array("void main() { vec2 p = gl_FragCoord.xy; vec4 c;\n".utf8) + input
                + Array("\ngl_FragColor = c; }".utf8)
            let picture = try Bitmap(clear: PixelSize(width: 9, height: 5))
            let effects = [try effect(source, deadline: deadline)]
            let results = try Self.tiers.map { backend in
                let result = try backend.chain(effects, limit: Self.limit)
                    .apply(to: .picture(picture), at: Moment(time: 0), deadline: deadline)
                return try ByteSink.collect { try result.plane.withPackedBytes($0.write) }
            }
            precondition(results[0] == results[1], "the tiers disagree")
        case .table:
            _ = try PictureDecoder().table(in: input, named: "table.cube")
        case .job:
            _ = try? DataFile().records(in: input)
            let document = try JobDocument(input)
            try document.check(against: Self.limit, and: .standard)
            _ = try document.transfer(finding: Self.nothing, to: .standardStream)
        case .picture:
            switch try PictureDecoder(limit: Self.limit).open(input.withTrueChecksums, named: "picture").contents {
            case .still(let picture):
                let layout = try Framing(size: RequestedSize(width: 3, height: nil)).layout(
                    for: picture.size, limit: Self.limit)
                _ = try picture.strips(framedBy: layout, decodingAhead: false).whole()
            case .animation(let animation):
                var player = animation.player()
                for _ in 0..<8 { _ = try player.next() }
            }
        }
    }

    private func effect(_ source: [UInt8], deadline: Deadline) throws -> ConfiguredEffect {
        try EffectLoader(compiler: Self.compiler, resources: Self.nothing, limit: Self.limit, deadline: deadline)
            .configuredEffect(for: Shader(source: String(decoding: source, as: UTF8.self)))
    }
}

extension [UInt8] {
    /// Otherwise hardly any changed PNG would be read past its first chunk.
    fileprivate var withTrueChecksums: [UInt8] {
        var (file, start) = (self, 8)
        while first == 0x89, start + 12 <= count {
            let end = start + 8 + file[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }
            guard end + 4 <= count else { break }
            let checksum = crc32(0, Array(file[start + 4..<end]), UInt32(end - start - 4))
            file[end..<end + 4] = UInt32(checksum).bigEndianBytes[...]
            start = end + 4
        }
        return file
    }
}
