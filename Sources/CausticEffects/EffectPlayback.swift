import CausticImage
import CausticSupport

/// Turns effects into passes, frame after frame. Pictures stay on the device, at 16 bits, until the last pass has run.
///
/// The effects fall into three runs. Those at the front that never change are done once for each picture. Those up to
/// the last that feeds back are done in the order of the frames. The rest, and the read-back, may overlap later frames.
final class EffectPlayback<Device: Backend>: EffectPlaying {
    private typealias Run = EffectRun<Device>
    private typealias Picture = DevicePicture<Device>

    /// A picture after the effects that never change.
    private struct Settled {
        /// The identity counts for as long as the memory lives.
        weak var memory: Memory?
        let identity: Plane.Identity?
        let picture: Picture
        /// Where those are all the effects.
        var result: (any ShadedPicture)?
    }

    private let chain: EffectChain<Device>
    private let deadline: Deadline
    private let isTranslucent = Locked(false)
    private var settled: Settled?
    private var history: [Run.Textures]?
    private var samplers: [[String: ClipSampler<Device>]]

    init(_ chain: EffectChain<Device>, deadline: Deadline) {
        self.chain = chain
        self.deadline = deadline
        samplers = chain.effects.map { _ in [:] }
    }

    func begin(_ backdrop: consuming Backdrop, at moment: Moment) throws -> any ShadedPicture {
        let size = backdrop.size
        let count = chain.effects.count
        let steady = chain.effects.prefix { !$0.changes(inAnimation: moment.phase != nil) }.count
        let ordered = max(steady, chain.effects.lastIndex(where: \.effect.feedsBack).map { $0 + 1 } ?? 0)
        var runs = try runs(on: size, at: moment)
        // What the steady effects make is kept. They run in later frames only if the picture is seen to change.
        for position in 0..<steady where self.settled == nil { runs[position].moment.framesLeft = 0 }
        if steady > 0 { runs[steady - 1].isIntermediate = false }
        if ordered > 0 { runs[ordered - 1].isIntermediate = false }
        var settled = try settle(consume backdrop, through: runs[..<steady])
        if let result = settled.result { return result }

        var picture = settled.picture
        if history == nil, ordered > steady {
            try catchUp(to: moment, on: picture, through: steady..<ordered, size: size)
        }
        picture = try advance(picture, through: runs[steady..<ordered])
        let handed = Handover(consume picture)
        let drawn = Deferred { [runs] in
            var picture = handed.take()
            for position in ordered..<count {
                var run = runs[position]
                try Self.apply(&run, to: &picture, isLast: position == count - 1)
            }
            return picture
        }
        let result = DeviceResult(drawn, on: chain.backend, isTranslucent: isTranslucent, deadline: deadline)
        settled.result = steady == count ? result : nil
        self.settled = settled
        return result
    }

    func takeHistory(from other: (any EffectPlaying)?) -> Bool {
        let source = (other as? Self).flatMap { $0.chain.backend === chain.backend ? $0 : nil }
        history = source?.history.take() ?? chain.effects.map { _ in [:] }
        return source != nil
    }

    /// Each effect, with its values and pictures for the moment.
    private func runs(on size: PixelSize, at moment: Moment) throws -> [Run] {
        let effects = try chain.effects.map { try $0.at(moment) }
        try chain.check(effects, on: size)
        let constants = try chain.uploadedConstants(deadline: deadline)
        return try effects.enumerated().map { position, effect in
            var textures = constants.texturesByEffect[position]
            for (name, clip) in effect.clips {
                let sampler = try samplers[position][name] ?? ClipSampler(clip, from: moment.time, deadline: deadline)
                samplers[position][name] = sampler
                textures[.parameter(name)] = try sampler.texture(at: moment.time, for: effect.effect, on: chain.backend)
            }
            return Run(
                backend: chain.backend, effect: effect, size: size, moment: moment, clear: constants.clear,
                limit: chain.limit, deadline: deadline, textures: textures,
                isIntermediate: effects.dropFirst(position + 1).first?.isSinglePass == true)
        }
    }

    private func settle(_ backdrop: consuming Backdrop, through runs: ArraySlice<Run>) throws -> Settled {
        weak let memory = backdrop.plane?.memory
        let identity = backdrop.plane?.identity
        if case .shaded = backdrop { settled = nil }
        if let settled, settled.identity == identity, settled.memory === memory { return settled }
        settled = nil
        var picture =
            try chain.backend.upload(consume backdrop, for: chain.effects[0].effect, deadline: deadline)
            ?? Picture(texture: chain.uploadedConstants(deadline: deadline).clear, alpha: .opaque)
        for position in runs.indices {
            var run = runs[position]
            try Self.apply(&run, to: &picture, isLast: position == chain.effects.count - 1)
        }
        return Settled(memory: memory, identity: identity, picture: picture)
    }

    private func catchUp(to moment: Moment, on picture: Picture, through positions: Range<Int>, size: PixelSize) throws
    {
        try blaming(chain.effects[positions.upperBound - 1].effect.name, moment.checkHistory)
        let present = exchange(&samplers, with: chain.effects.map { _ in [:] })
        defer { samplers = present }
        for frame in 0..<moment.frame {
            let runs = try runs(on: size, at: moment.rewound(toFrame: frame))
            _ = try advance(picture, through: runs[positions], isSeen: false)
        }
    }

    private func advance(_ input: Picture, through runs: ArraySlice<Run>, isSeen: Bool = true) throws -> Picture {
        var picture = input
        var kept = history.take() ?? chain.effects.map { _ in [:] }
        for position in runs.indices {
            var run = runs[position]
            run.textures.merge(exchange(&kept[position], with: [:])) { $1 }
            try Self.apply(
                &run, to: &picture, isLast: position == chain.effects.count - 1,
                isSeen: isSeen || position < runs.endIndex - 1)
            kept[position] = run.persistentTextures
        }
        history = kept
        return picture
    }

    /// What is not seen draws only the effect's own targets.
    private static func apply(_ run: inout Run, to picture: inout Picture, isLast: Bool, isSeen: Bool = true) throws {
        let needsStraightening =
            picture.alpha == .premultiplied && run.effect.effect.hasStraightAlpha && run.effect.readsPicture
        run.textures[.picture] = exchange(&picture.texture, with: run.clear)
        if needsStraightening, let premultiplied = run.textures[.picture] {
            run.textures[.picture] = try run.backend.draw(
                .unpremultiply, from: premultiplied, size: run.size, format: .unorm16, deadline: run.deadline)
        }
        let format = isSeen ? isLast ? TextureFormat(picture.depth) : .unorm16 : nil
        picture.texture = try blaming(run.effect.effect.name) { try run.draw(format: format) }
        picture.alpha = .premultiplied
    }
}

extension EffectPlayback where Device: StripBackend {
    func strips(of given: Strips?, size: PixelSize, at moment: Moment) throws -> Strips {
        let runs = try runs(on: size, at: moment)
        let first = chain.effects[0].effect
        let input = try given?.map(first.withOwnAlpha)
        var picture = Picture(texture: runs[0].clear, alpha: .opaque)
        if let input {
            let format = TextureFormat(input.format.depth)
            let texture = SizedTexture<Device>(texture: chain.backend.upload(input), size: size, format: format)
            picture = .input(texture, format: input.format, for: first)
        }
        let result = try chain.backend.strips(
            of: advance(picture, through: runs[...]).texture.texture, deadline: deadline)
        var format = result.format
        format.fileDepth = picture.fileDepth
        return Strips(size: size, format: format) { rows in
            let strip = try result.read(upTo: rows.count)
            // The effects may not have read to the input's end, where damage would show.
            if rows.lowerBound + strip.height == size.height { try input?.buffer.drain() }
            return strip.plane
        }
    }
}
