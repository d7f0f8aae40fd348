import CausticImage
import CausticSupport

/// Turns effects into passes, frame after frame. Pictures stay on the device, at 16 bits, until the last pass has run.
///
/// The effects fall into three runs. Those at the front that never change are done once for each picture. Those up to
/// the last that feeds back are done in the order of the frames. The rest, and the read-back, may overlap later frames.
final class EffectPlayback<Device: Backend>: EffectPlaying {
    private typealias Run = EffectRun<Device>

    /// The input of an effect, or the result of one.
    private struct Picture {
        var texture: SizedTexture<Device>
        var alpha: Bitmap.Alpha
        /// Those of the result.
        var depth = Bitmap.Depth.eight
        var fileDepth = Bitmap.Depth.eight
    }

    /// A picture after the effects that never change.
    private struct Settled {
        weak var source: Memory?
        let picture: Picture
        /// Where those are all the effects.
        var result: Deferred<Bitmap>?
    }

    private let chain: EffectChain<Device>
    private let deadline: Deadline
    private var settled: Settled?
    private var history: [Run.Textures]?
    private var samplers: [[String: ClipSampler<Device>]]

    init(_ chain: EffectChain<Device>, deadline: Deadline) {
        (self.chain, self.deadline) = (chain, deadline)
        samplers = chain.effects.map { _ in [:] }
    }

    func begin(_ backdrop: consuming Backdrop, at moment: Moment) throws -> Deferred<Bitmap> {
        let (size, count) = (backdrop.size, chain.effects.count)
        let steady = chain.effects.prefix { !$0.changes(inAnimation: moment.phase != nil) }.count
        let ordered = max(steady, chain.effects.lastIndex(where: \.effect.feedsBack).map { $0 + 1 } ?? 0)
        let runs = try runs(on: size, at: moment)
        var settled = try settle(consume backdrop, through: runs[..<steady])
        if let result = settled.result { return result }

        var picture = settled.picture
        if history == nil, ordered > steady {
            try catchUp(to: moment, on: picture, through: steady..<ordered, size: size)
        }
        picture = try advance(picture, through: runs[steady..<ordered])
        let handed = Handover(consume picture)
        let result = Deferred { [backend = chain.backend, deadline] in
            var picture = handed.take()
            for position in ordered..<count {
                var run = runs[position]
                try Self.apply(&run, to: &picture, isLast: position == count - 1)
            }
            var bitmap = try backend.download(picture.texture.texture, deadline: deadline)
            bitmap.fileDepth = picture.fileDepth
            return bitmap
        }
        settled.result = steady == count ? result : nil
        self.settled = settled
        return result
    }

    func takeHistory(from other: (any EffectPlaying)?) {
        history = (other as? Self)?.history.take() ?? chain.effects.map { _ in [:] }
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
                limit: chain.limit, deadline: deadline, textures: textures)
        }
    }

    private func settle(_ backdrop: consuming Backdrop, through runs: ArraySlice<Run>) throws -> Settled {
        var picture = Picture(texture: try chain.uploadedConstants(deadline: deadline).clear, alpha: .opaque)
        weak var source: Memory?
        if case .picture(let bitmap) = consume backdrop {
            if let settled, settled.source === bitmap.memory { return settled }
            (settled, source) = (nil, bitmap.memory)
            let input = try chain.effects[0].effect.withOwnAlpha(consume bitmap)
            picture.depth = chain.effects[0].effect.hasStraightAlpha && input.alpha != .opaque ? .sixteen : input.depth
            (picture.fileDepth, picture.alpha) = (input.fileDepth, input.alpha)
            picture.texture = try chain.backend.uploadSized(consume input, deadline: deadline)
        } else if let settled {
            return settled
        }
        for position in runs.indices {
            var run = runs[position]
            try Self.apply(&run, to: &picture, isLast: position == chain.effects.count - 1)
        }
        return Settled(source: source, picture: picture)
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
        var (picture, kept) = (input, history.take() ?? chain.effects.map { _ in [:] })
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
        (picture.texture, picture.alpha) = (
            try blaming(run.effect.effect.name) { try run.draw(format: format) }, .premultiplied
        )
    }
}
