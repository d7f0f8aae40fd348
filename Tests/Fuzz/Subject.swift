import CZlib
import Caustic
import CausticJob
import CausticScene
import CausticShaders

/// A parser of Caustic's own, with enough of what follows it to use what it has parsed.
enum Subject: String, CaseIterable, Sendable {
    case scene, dialect, table, job, lowering, picture

    private static let limit = PixelLimit(pixels: 1 << 14)
    private static let compiler = ShaderCompiler(cache: DiskCache(folder: nil))
    private static let nothing = Resources(confinedTo: [], description: "no files")

    /// Any input may throw. None may trap, hang or touch memory that is not its own.
    func run(_ input: [UInt8]) throws {
        let deadline = Deadline(seconds: 1)
        switch self {
        case .scene:
            var (job, settings) = (Job(), JobSettings())
            job.scene = SceneSetup(LoadedScene(try SceneFile(input, named: "scene")), resources: Self.nothing)
            (job.size, job.time) = (RequestedSize(width: 48, height: 32), 0.1)
            (settings.backend, settings.limit, settings.deadline) = (.cpu, Self.limit, deadline)
            try JobRunner(job, settings: settings).run(Transfer(input: nil, output: .file("/dev/null"), format: .rgba))
        case .dialect:
            _ = try effect(input, deadline: deadline)
        case .lowering:
            let source =
                Array("void main() { vec2 p = gl_FragCoord.xy; vec4 c;\n".utf8) + input
                + Array("\ngl_FragColor = c; }".utf8)
            let picture = try Bitmap(clear: PixelSize(width: 9, height: 5))
            _ = try Backends.cpu.chain([effect(source, deadline: deadline)], limit: Self.limit)
                .apply(to: .picture(picture), at: Moment(time: 0), deadline: deadline)
        case .table:
            _ = try PictureDecoder().table(in: input, named: "table.cube")
        case .job:
            _ = try? DataFile().records(in: input)
            let document = try JobDocument(input)
            try document.check(against: Self.limit, and: .standard)
            _ = try document.transfer(finding: Self.nothing, to: .standardStream)
        case .picture:
            var decoder = PictureDecoder(limit: Self.limit)
            decoder.resizing = (RequestedSize(width: 3, height: nil), .cover)
            guard case .clip(let clip) = try decoder.footage(in: input.withTrueChecksums, named: "picture").0 else {
                return
            }
            let frames = try clip.frames(from: 0, deadline: deadline)
            for _ in 0..<8 { _ = try frames.next() }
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
