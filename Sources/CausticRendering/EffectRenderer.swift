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
    package let effects: [ConfiguredEffect]
    private let limit: PixelLimit
    /// What each back end has made ready, by its identity.
    private let chains = Locked<[ObjectIdentifier: any EffectApplying]>([:])
    private var backends: any BackendProviding

    package var feedsBack: Bool { effects.contains(where: \.effect.feedsBack) }
    /// Whether a parameter runs from one value to another.
    package var hasSweeps: Bool { effects.contains(where: \.hasSweeps) }

    /// Throws if a shader does not compile, or does not take its arguments.
    public init(_ shaders: [Shader], backend: BackendChoice = .automatic) throws {
        try self.init(shaders, backends: BackendPolicy(backend), loader: EffectLoader(), limit: .standard)
    }

    package init(_ shaders: [Shader], backends: any BackendProviding, loader: EffectLoader, limit: PixelLimit) throws {
        self.limit = limit
        self.backends = backends
        // A driver and the compiler both take a while to start, so they start together.
        let opening = shaders.isEmpty ? nil : Future { try backends.backends(forWork: 0) }
        let configured = Result { try shaders.map(loader.configuredEffect) }
        let opened = Result { try opening?.value() }
        effects = try configured.get()
        _ = try opened.get()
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
        guard let chain = try chain(for: backdrop.size) else {
            guard case .picture(let bitmap) = backdrop else { return try Bitmap(clear: backdrop.size) }
            return bitmap
        }
        // Keeping the backdrop for a second try would cost the processor its memory.
        guard chain.device.isGPU else { return try chain.apply(to: consume backdrop, at: moment, deadline: deadline) }
        do {
            return try chain.apply(to: copy backdrop, at: moment, deadline: deadline)
        } catch {
            guard let fallback = backends.fallback(after: error) else { throw error }
            return try on(fallback).render(consume backdrop, at: moment, deadline: deadline)
        }
    }

    /// One picture, a strip at a time where the device and the effects allow. With no input, the picture is clear.
    package func strips(of input: Strips?, size: PixelSize, at moment: Moment, deadline: Deadline) throws -> Strips {
        try checkTime(moment.time)
        guard let chain = try chain(for: size) else { return try input ?? Strips(Bitmap(clear: size)) }
        if size.height > size.stripHeight,
            let strips = try chain.strips(of: input, size: size, at: moment, deadline: deadline)
        {
            return strips
        }
        return Strips(
            try render(input.map { .picture(try $0.whole()) } ?? .clear(size), at: moment, deadline: deadline))
    }

    /// The same effects, on other back ends.
    package func on(_ backends: any BackendProviding) -> EffectRenderer {
        var renderer = self
        renderer.backends = backends
        return renderer
    }

    /// Nil with no shaders.
    func chain(for size: PixelSize) throws -> (any EffectApplying)? {
        try limit.check(size)
        guard !effects.isEmpty else { return nil }
        let allowed = try backends.backends(forWork: effects.reduce(0) { $0 + $1.typicalWork(on: size) })
        let candidates = chains.withLock { chains in
            chains = chains.filter { !$0.value.device.isLost }
            return allowed.map { backend in
                let chain = chains[ObjectIdentifier(backend)] ?? backend.chain(effects, limit: limit)
                chains[ObjectIdentifier(backend)] = chain
                return chain
            }
        }
        return candidates.preferred(for: size)
    }
}

/// Shaders take the time as a `float`.
package func checkTime(_ time: Double) throws {
    guard Float(time).isFinite else { throw CausticError(.usage, "the time must be a finite number, not \(time)") }
}
