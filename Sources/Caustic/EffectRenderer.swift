/// Applies shaders to pictures. Making one compiles the shaders, so keep it for as many pictures as you have.
///
///     let renderer = try EffectRenderer([Shader(named: "water", arguments: ["strength": 0.3])])
///     let photo = try Bitmap(contentsOf: URL(filePath: "photo.jpg"))
///     try renderer.render(photo, at: 1.5).write(to: URL(filePath: "wet.png"))
///
/// Any number of threads may use one renderer at once.
public struct EffectRenderer: Sendable {
    /// From the most preferred. With no shaders there are none.
    private let chains: [any EffectApplying]
    private let limit: PixelLimit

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
        let backends = Future { try Backends.backends(for: choice) }
        let effects = Result { try shaders.map(loader.configuredEffect) }
        let opened = Result { try backends.value() }
        let configured = try effects.get()
        chains = try opened.get().map { $0.chain(configured, limit: limit) }
    }

    /// The picture after each shader in turn, with `time` seconds on their clock.
    public func render(_ picture: Bitmap, at time: Double = 0) throws -> Bitmap {
        try render(.picture(picture), at: Moment(time: time), deadline: .never)
    }

    /// What the shaders draw on a clear picture of this size.
    public func render(width: Int, height: Int, at time: Double = 0) throws -> Bitmap {
        try render(.clear(PixelSize(width: width, height: height)), at: Moment(time: time), deadline: .never)
    }

    package func render(_ backdrop: consuming Backdrop, at moment: Moment, deadline: Deadline) throws -> Bitmap {
        try limit.check(backdrop.size)
        try checkTime(moment.time)
        if let chain = chains.preferred(for: backdrop.size) {
            return try chain.apply(to: backdrop, at: moment, deadline: deadline)
        }
        switch consume backdrop {
        case .picture(let bitmap): return bitmap
        case .clear(let size): return try Bitmap(clear: size)
        }
    }
}

/// Shaders take the time as a `float`.
func checkTime(_ time: Double) throws {
    guard Float(time).isFinite else { throw CausticError(.usage, "the time must be a finite number, not \(time)") }
}
