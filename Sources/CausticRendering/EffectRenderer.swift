import CausticDialects
import CausticEffects
import CausticImage
import CausticSupport

/// Applies shaders to pictures. Making one compiles the shaders, so keep it for as many pictures as you have.
///
///     let renderer = try EffectRenderer([Shader(named: "water", arguments: ["strength": 0.3])])
///     let photo = try Bitmap(contentsOf: URL(filePath: "photo.jpg"))
///     try renderer.bitmap(of: photo, at: 1.5).write(to: URL(filePath: "wet.png"))
///
/// Any number of threads may use one renderer at once.
public struct EffectRenderer: Sendable {
    /// From the most preferred. With no shaders there are none.
    private let chains: [any EffectApplying]
    private let limit: PixelLimit
    package private(set) var feedsBack = false
    /// Whether a parameter runs from one value to another.
    package private(set) var hasSweeps = false

    /// Throws if a shader does not compile, or does not take its arguments.
    public init(_ shaders: [Shader], backend: BackendChoice = .automatic) throws {
        try self.init(shaders, backend: backend, loader: EffectLoader(), limit: .standard)
    }

    package init(_ shaders: [Shader], backend choice: BackendChoice, loader: EffectLoader, limit: PixelLimit) throws {
        self.limit = limit
        guard !shaders.isEmpty else {
            chains = []
            return
        }
        // A driver and the compiler both take a while to start, so they start together.
        let backends = Future { try Backends.backends(for: choice, warn: loader.warn) }
        let effects = Result { try shaders.map(loader.configuredEffect) }
        let opened = Result { try backends.value() }
        let configured = try effects.get()
        chains = try opened.get().map { $0.chain(configured, limit: limit) }
        feedsBack = configured.contains(where: \.effect.feedsBack)
        hasSweeps = configured.contains(where: \.hasSweeps)
    }

    /// The picture after each shader in turn, with `time` seconds on their clock.
    public func bitmap(of picture: Bitmap, at time: Double = 0) throws -> Bitmap {
        try render(.picture(picture), at: Moment(time: time), deadline: .never)
    }

    /// What the shaders draw on a clear picture of this size.
    public func bitmap(width: Int, height: Int, at time: Double = 0) throws -> Bitmap {
        try render(.clear(PixelSize(width: width, height: height)), at: Moment(time: time), deadline: .never)
    }

    package func render(_ backdrop: consuming Backdrop, at moment: Moment, deadline: Deadline) throws -> Bitmap {
        try checkTime(moment.time)
        let result = try playback(on: backdrop.size, deadline: deadline).begin(consume backdrop, at: moment)
        return try result.value()
    }

    /// One picture, a strip at a time where the device and the effects allow. With no input, the picture is clear.
    package func strips(of input: Strips?, size: PixelSize, at moment: Moment, deadline: Deadline) throws -> Strips {
        try checkTime(moment.time)
        try limit.check(size)
        guard let chain = chains.preferred(for: size) else { return try input ?? Strips(Bitmap(clear: size)) }
        if size.height > size.stripHeight,
            let strips = try chain.strips(of: input, size: size, at: moment, deadline: deadline)
        {
            return strips
        }
        return Strips(
            try render(input.map { .picture(try $0.whole()) } ?? .clear(size), at: moment, deadline: deadline))
    }

    package func playback(on size: PixelSize, deadline: Deadline) throws -> any EffectPlaying {
        try limit.check(size)
        return chains.preferred(for: size)?.playback(deadline: deadline) ?? NoEffects()
    }
}

private final class NoEffects: EffectPlaying {
    func takeHistory(from other: (any EffectPlaying)?) {}

    func begin(_ backdrop: consuming Backdrop, at moment: Moment) throws -> Deferred<Bitmap> {
        switch consume backdrop {
        case .picture(let bitmap): Deferred(value: bitmap)
        case .clear(let size): Deferred(value: try Bitmap(clear: size))
        }
    }
}

/// Shaders take the time as a `float`.
package func checkTime(_ time: Double) throws {
    guard Float(time).isFinite else { throw CausticError(.usage, "the time must be a finite number, not \(time)") }
}
