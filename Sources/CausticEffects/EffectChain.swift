import CausticImage
import CausticShaders
import CausticSupport

/// Effects that are ready to be applied, one after the other, to any number of pictures.
package protocol EffectApplying: Sendable {
    var device: any Backend { get }

    /// Whether every texture for a picture of this size has a format and a size that the device can draw.
    func fits(_ size: PixelSize) -> Bool
    func playback(deadline: Deadline) -> any EffectPlaying
    /// One picture, drawn as its rows are read. With no input, the picture is clear. Nil, with the input untouched, if
    /// the device or an effect needs whole pictures.
    func strips(of input: Strips?, size: PixelSize, at moment: Moment, deadline: Deadline) throws -> Strips?
}

/// Effects on the frames of one animation, which have one size and come in order. It serves one thread at a time.
package protocol EffectPlaying: AnyObject {
    /// Does the work that the next frame may depend on, and leaves the rest to whichever thread asks for the result.
    ///
    /// Where an effect feeds back, every frame before the first is run too, on the first's picture.
    func begin(_ backdrop: consuming Backdrop, at moment: Moment) throws -> any ShadedPicture
    /// Goes on from what the same effects, with any arguments, have left in another playback on the same device, or else
    /// from nothing. No frames before the first are run then. Returns whether there was such a playback.
    @discardableResult
    func takeHistory(from other: (any EffectPlaying)?) -> Bool
}

extension EffectApplying {
    package func apply(to backdrop: consuming Backdrop, at moment: Moment, deadline: Deadline) throws -> Bitmap {
        // The playback goes first, and with it the textures that it would keep for another frame.
        let result = try playback(deadline: deadline).begin(consume backdrop, at: moment)
        return try result.bitmap()
    }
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

/// What all the pictures that pass through some effects have in common.
final class EffectChain<Device: Backend>: EffectApplying {
    /// What is uploaded once.
    struct Constants {
        let clear: SizedTexture<Device>
        let texturesByEffect: [EffectRun<Device>.Textures]
    }

    let backend: Device
    let effects: [ConfiguredEffect]
    let limit: PixelLimit
    private let constants = Locked<Constants?>(nil)

    var device: any Backend { backend }

    init(backend: Device, effects: [ConfiguredEffect], limit: PixelLimit) {
        self.backend = backend
        self.effects = effects
        self.limit = limit
    }

    func fits(_ size: PixelSize) -> Bool {
        let between: [TextureFormat] = effects.count > 1 ? [.unorm16] : []
        let formats = between + effects.flatMap(\.effect.stages).compactMap(\.target?.format)
        guard formats.allSatisfy(backend.canDraw) else { return false }
        // A parameter that runs may ask for its largest texture at either end.
        return [0.0, 1].allSatisfy { phase in
            let effects = effects.map { $0.at(phase: phase) }
            return oversizedTexture(of: effects, for: size) == nil
                && textureBytes(of: effects, for: size) <= Double(backend.room)
        }
    }

    func playback(deadline: Deadline) -> any EffectPlaying { EffectPlayback(self, deadline: deadline) }

    func strips(of input: Strips?, size: PixelSize, at moment: Moment, deadline: Deadline) throws -> Strips? {
        func strips<Other: StripBackend>(on backend: Other) throws -> Strips {
            let chain = EffectChain<Other>(backend: backend, effects: effects, limit: limit)
            return try EffectPlayback(chain, deadline: deadline).strips(of: input, size: size, at: moment)
        }
        guard let backend = backend.stripBackend, effects.allSatisfy(\.suitsStrips) else { return nil }
        return try strips(on: backend)
    }

    /// Takes the effects as they are in one frame.
    func check(_ effects: [ConfiguredEffect], on size: PixelSize) throws {
        if let (oversized, owner) = oversizedTexture(of: effects, for: size) {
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
        }
    }

    func uploadedConstants(deadline: Deadline) throws -> Constants {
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

    /// At most an input, a result and every target are there at once.
    private func textureBytes(of effects: [ConfiguredEffect], for size: PixelSize) -> Double {
        func bytes(_ size: PixelSize?, _ format: TextureFormat) -> Double {
            size.map { Double($0.width) * Double($0.height) * Double(format.bytesPerPixel) } ?? 0
        }
        return effects.flatMap { effect in
            effect.effect.stages.compactMap(\.target).map { bytes(effect.size(of: $0, pictureSize: size), $0.format) }
        }.reduce(2 * bytes(size, .unorm16), +)
    }

    /// The first size that the device cannot hold, and the effect that asks for it unless it is the picture's.
    private func oversizedTexture(of effects: [ConfiguredEffect], for size: PixelSize) -> (
        size: PixelSize, owner: String?
    )? {
        let others = effects.flatMap { effect in
            let targets = effect.effect.stages.compactMap(\.target).compactMap {
                effect.size(of: $0, pictureSize: size)
            }
            return (effect.pictures.values.map(\.size) + effect.clips.values.map(\.size) + targets).map {
                (size: $0, owner: String?(effect.effect.name))
            }
        }
        return ([(size, nil)] + others).first { $0.size.longerSide > backend.maximumSide }
    }
}
