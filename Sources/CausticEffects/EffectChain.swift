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
    func apply(to backdrop: consuming Backdrop, at time: Double, deadline: Deadline) throws -> Bitmap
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
    private typealias Texture = Device.Texture

    /// What every picture shares, which is uploaded once.
    private struct Constants {
        let clear: Texture
        let picturesByEffect: [[String: Texture]]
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

    func apply(to backdrop: consuming Backdrop, at time: Double, deadline: Deadline) throws -> Bitmap {
        let size = backdrop.size
        if let (oversized, owner) = oversizedTexture(for: size) {
            let message = "\(oversized) is past the limit of \(backend.maximumSide) pixels a side on \(backend.name)"
            throw CausticError(.size, message, at: owner)
        }
        let constants = try uploadedConstants(deadline: deadline)
        var (picture, depth, fileDepth) = (constants.clear, Bitmap.Depth.eight, Bitmap.Depth.eight)
        if case .picture(let bitmap) = consume backdrop {
            let premultiplied = try (consume bitmap).premultiplied()
            (depth, fileDepth) = (premultiplied.depth, premultiplied.fileDepth)
            picture = try backend.upload(consume premultiplied, deadline: deadline)
        }
        for (position, effect) in effects.enumerated() {
            var run = Run(
                backend: backend, effect: effect, size: size, time: time, clear: constants.clear, deadline: deadline)
            run.textures = constants.picturesByEffect[position].reduce(into: [:]) { $0[.parameter($1.key)] = $1.value }
            run.textures[.picture] = exchange(&picture, with: constants.clear)
            let format = position == effects.count - 1 ? TextureFormat(depth) : .unorm16
            picture = try blaming(effect.effect.name) { try run.draw(format: format, limit: limit) }
        }
        var result = try backend.download(picture, deadline: deadline)
        result.fileDepth = fileDepth
        return result
    }

    /// The first size that the device cannot hold, and the effect that asks for it unless it is the picture's.
    private func oversizedTexture(for size: PixelSize) -> (size: PixelSize, owner: String?)? {
        let others = effects.flatMap { effect in
            let targets = effect.effect.preparations.compactMap { effect.size(of: $0.target, pictureSize: size) }
            return (effect.pictures.values.map(\.size) + targets).map { (size: $0, owner: String?(effect.effect.name)) }
        }
        return ([(size, nil)] + others).first { $0.size.longerSide > backend.maximumSide }
    }

    private func uploadedConstants(deadline: Deadline) throws -> Constants {
        try constants.withLock { stored in
            let uploaded =
                try stored
                ?? Constants(
                    clear: backend.upload(Bitmap(clear: PixelSize(width: 1, height: 1)), deadline: deadline),
                    picturesByEffect: effects.map {
                        try $0.pictures.mapValues { try backend.upload($0, deadline: deadline) }
                    })
            stored = uploaded
            return uploaded
        }
    }
}

/// One effect on one picture.
private struct Run<Device: Backend> {
    let backend: Device
    let effect: ConfiguredEffect
    let size: PixelSize
    let time: Double
    let clear: Device.Texture
    let deadline: Deadline
    var textures: [Effect.Source: Device.Texture] = [:]

    mutating func draw(format: TextureFormat, limit: PixelLimit) throws -> Device.Texture {
        let preparations = effect.effect.preparations
        for (position, (program, target)) in preparations.enumerated() {
            guard let targetSize = effect.size(of: target, pictureSize: size) else { continue }
            try limit.check(targetSize)
            textures[.target(target.name)] = try draw(
                program, size: targetSize, format: target.isFloat ? .float32 : .unorm16)
            // Letting go early is what keeps peak memory near two textures.
            let readers = preparations[(position + 1)...].map(\.program) + [effect.effect.output]
            let needed = readers.flatMap(\.samplers).compactMap { effect.effect.sources[$0.name] }
            textures = textures.filter { needed.contains($0.key) }
        }
        return try draw(effect.effect.output, size: size, format: format)
    }

    private func draw(_ program: Program, size passSize: PixelSize, format: TextureFormat) throws -> Device.Texture {
        try deadline.check()
        let pass = Pass(
            program: program,
            uniforms: effect.uniforms(for: program, time: time, pictureSize: size, passSize: passSize),
            inputs: program.samplers.map { effect.effect.sources[$0.name].flatMap { textures[$0] } ?? clear },
            sampling: effect.sampling, size: passSize, format: format)
        return try backend.draw(pass, deadline: deadline)
    }
}
