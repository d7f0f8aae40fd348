import CausticImage
import CausticShaders
import CausticSupport

/// What effects are applied to.
package enum Backdrop: Sendable {
    case picture(Bitmap)
    /// Nothing, for effects that make their own picture.
    case clear(PixelSize)

    package var size: PixelSize {
        switch self {
        case .picture(let bitmap): bitmap.size
        case .clear(let size): size
        }
    }
}

/// Effects that are ready to be applied, one after the other, to any number of pictures.
package protocol EffectApplying: Sendable {
    /// Whether every texture for a picture of this size is within the device's limits.
    func fits(_ size: PixelSize) -> Bool
    /// Where an effect feeds back, every frame before the moment is run first, on the same picture.
    func apply(to backdrop: consuming Backdrop, at moment: Moment, deadline: Deadline) throws -> Bitmap
}

extension [any EffectApplying] {
    /// The first that can take a picture of this size, or else the last, whose refusal names its limit.
    package func preferred(for size: PixelSize) -> Element? { first { $0.fits(size) } ?? last }
}

extension Backend {
    package func chain(_ effects: [ConfiguredEffect], limit: PixelLimit) -> any EffectApplying {
        EffectChain(backend: self, effects: effects, limit: limit)
    }
}

/// Turns effects into passes. Pictures stay on the device, at 16 bits, until the last pass has run.
private final class EffectChain<Device: Backend>: EffectApplying {
    private typealias Textures = EffectRun<Device>.Textures

    /// What every picture shares, which is uploaded once.
    private struct Constants {
        let clear: SizedTexture<Device>
        let texturesByEffect: [Textures]
    }

    /// The input of an effect, or the result of one.
    private struct Picture {
        var texture: SizedTexture<Device>
        var alpha: Bitmap.Alpha
    }

    private let backend: Device
    private let effects: [ConfiguredEffect]
    private let limit: PixelLimit
    private let constants = Locked<Constants?>(nil)

    init(backend: Device, effects: [ConfiguredEffect], limit: PixelLimit) {
        self.backend = backend
        self.effects = effects
        self.limit = limit
    }

    func fits(_ size: PixelSize) -> Bool { oversizedTexture(for: size) == nil }

    func apply(to backdrop: consuming Backdrop, at moment: Moment, deadline: Deadline) throws -> Bitmap {
        let size = backdrop.size
        try check(size, at: moment)
        let constants = try uploadedConstants(deadline: deadline)
        var (picture, depth, fileDepth) = (
            Picture(texture: constants.clear, alpha: .opaque), Bitmap.Depth.eight, Bitmap.Depth.eight
        )
        if case .picture(let bitmap) = consume backdrop {
            let isStraight = effects[0].effect.hasStraightAlpha
            let input = try isStraight ? (consume bitmap).unpremultiplied() : (consume bitmap).premultiplied()
            (depth, fileDepth, picture.alpha) = (
                isStraight && input.alpha != .opaque ? .sixteen : input.depth, input.fileDepth, input.alpha
            )
            picture.texture = try backend.uploadSized(consume input, deadline: deadline)
        }

        var history = constants.texturesByEffect
        func run(_ position: Int, on input: consuming Picture, at moment: Moment, into format: TextureFormat?) throws
            -> Picture
        {
            let effect = effects[position]
            var run = EffectRun(
                backend: backend, effect: effect, size: size, moment: moment, clear: constants.clear, limit: limit,
                deadline: deadline, textures: history[position])
            let needsStraightening =
                input.alpha == .premultiplied && effect.effect.hasStraightAlpha && effect.readsPicture
            run.textures[.picture] =
                needsStraightening
                ? try backend.draw(
                    .unpremultiply, from: input.texture, size: size, format: .unorm16, deadline: deadline)
                : input.texture
            _ = consume input
            history[position] = [:]
            defer { history[position] = constants.texturesByEffect[position].merging(run.persistentTextures) { $1 } }
            return Picture(
                texture: try blaming(effect.effect.name) { try run.draw(format: format) }, alpha: .premultiplied)
        }
        if let last = effects.lastIndex(where: \.effect.feedsBack) {
            for frame in 0..<moment.frame {
                _ = try (0...last).reduce(picture) {
                    try run(
                        $1, on: $0, at: Moment(frame: frame, frameRate: moment.frameRate),
                        into: $1 == last ? nil : .unorm16)
                }
            }
        }
        for position in effects.indices {
            let input = exchange(&picture, with: Picture(texture: constants.clear, alpha: .opaque))
            picture = try run(
                position, on: consume input, at: moment,
                into: position == effects.count - 1 ? TextureFormat(depth) : .unorm16)
        }
        var result = try backend.download(picture.texture.texture, deadline: deadline)
        result.fileDepth = fileDepth
        return result
    }

    private func check(_ size: PixelSize, at moment: Moment) throws {
        if let (oversized, owner) = oversizedTexture(for: size) {
            throw CausticError(
                .size, "\(oversized) is past the limit of \(backend.maximumSide) pixels a side on \(backend.name)",
                at: owner)
        }
        for effect in effects {
            let targets = effect.effect.stages.compactMap(\.target)
            let sizes = Dictionary(
                targets.compactMap { target in effect.size(of: target, pictureSize: size).map { (target.name, $0) } }
            ) { $1 }.values
            try blaming(effect.effect.name) { try sizes.forEach(limit.check) }
            guard sizes.reduce(0, { $0 + $1.area }) <= 4 * limit.pixels else {
                throw CausticError(
                    .size, "the targets together are past the limit of \(4 * limit.pixels) pixels",
                    at: effect.effect.name)
            }
            guard moment.frame <= Moment.longestHistory || !effect.effect.feedsBack else {
                let message =
                    "the shader feeds back, and frame \(moment.frame) is past the limit of \(Moment.longestHistory) frames before it"
                throw CausticError(.limit, message, at: effect.effect.name)
            }
        }
    }

    /// The first size that the device cannot hold, and the effect that asks for it unless it is the picture's.
    private func oversizedTexture(for size: PixelSize) -> (size: PixelSize, owner: String?)? {
        let others = effects.flatMap { effect in
            let targets = effect.effect.stages.compactMap(\.target).compactMap {
                effect.size(of: $0, pictureSize: size)
            }
            return (effect.pictures.values.map(\.size) + targets).map { (size: $0, owner: String?(effect.effect.name)) }
        }
        return ([(size, nil)] + others).first { $0.size.longerSide > backend.maximumSide }
    }

    private func uploadedConstants(deadline: Deadline) throws -> Constants {
        try constants.withLock { stored in
            let uploaded =
                try stored
                ?? Constants(
                    clear: backend.uploadSized(Bitmap(clear: PixelSize(width: 1, height: 1)), deadline: deadline),
                    texturesByEffect: effects.map { effect in
                        var bitmaps = Dictionary(
                            uniqueKeysWithValues: effect.pictures.map { (Effect.Source.parameter($0), $1) })
                        for case .stock(let picture) in effect.effect.stages.flatMap(\.textures) {
                            bitmaps[.stock(picture)] = try picture.bitmap()
                        }
                        return try bitmaps.mapValues { try backend.uploadSized($0, deadline: deadline) }
                    })
            stored = uploaded
            return uploaded
        }
    }
}
