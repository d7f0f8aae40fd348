import Caustic

/// One render, with its files on this machine.
struct Work: Sendable {
    var order: WorkOrder
    var parts: [String: LocalFile] = [:]
    /// Nil if it names no template.
    var templates: (any FileCollection)?
    var limits: RenderLimits
}

struct RenderLimits: Codable, Equatable, Sendable {
    let seconds: Double
    let pixels, frames, bytes: Int

    var pixelLimit: PixelLimit { PixelLimit(pixels: pixels) }
    var animationLimit: AnimationLimit { AnimationLimit(frames: frames, bytes: bytes) }

    func within(_ other: RenderLimits) -> RenderLimits {
        RenderLimits(
            seconds: min(seconds, other.seconds), pixels: min(pixels, other.pixels), frames: min(frames, other.frames),
            bytes: min(bytes, other.bytes))
    }
}

/// What a worker has made.
struct Rendered: Sendable {
    let file: LocalFile
    var report: WorkReport
    let usedAssets: Bool
}

/// Has work done for a client that waits. Its time in line and its time with a worker are each limited.
protocol Renderer: Sendable {
    /// How many are in line for a worker.
    var waitingCount: Int { get }

    func render(_ work: Work, isAbandoned: () -> Bool) throws -> Rendered
}

extension Problem {
    init(noWorkerWithin seconds: Double) {
        self.init(429, "no worker came free within \(seconds.compactDescription) s")
    }

    init(crashesEndingWith ending: String) {
        self.init(
            422, "the job's worker crashed \(ServiceLimits.crashes) times, which is the limit; the last \(ending)")
    }
}
