import CausticImage
import CausticShaders
import CausticSupport

/// One effect on one frame.
struct EffectRun<Device: Backend> {
    typealias Textures = [Effect.Source: SizedTexture<Device>]

    let backend: Device
    let effect: ConfiguredEffect
    let size: PixelSize
    var moment: Moment
    let clear: SizedTexture<Device>
    let limit: PixelLimit
    let deadline: Deadline
    var textures: Textures
    /// Whether a single pass, the next, reads the result.
    var isIntermediate = false

    /// What the next frame starts with.
    var persistentTextures: Textures { textures.filter { persistent.contains($0.key) } }

    private var persistent: [Effect.Source] {
        effect.effect.stages.compactMap(\.target).filter(\.isPersistent).map { .target($0.name) }
    }

    /// With no format the result is not drawn, only the targets.
    mutating func draw(format: TextureFormat?) throws -> SizedTexture<Device> {
        let stages = effect.effect.stages
        for (position, stage) in stages.enumerated() {
            guard let target = stage.target else {
                return try format.map { try draw(stage, size: size, format: $0) } ?? clear
            }
            guard let targetSize = effect.size(of: target, pictureSize: size) else { continue }
            try limit.check(targetSize)
            textures[.target(target.name)] = try draw(stage, size: targetSize, format: target.format)
            // Letting go early is what keeps peak memory near two textures.
            let needed = stages[(position + 1)...].flatMap(\.textures).map(effect.resolving) + persistent
            textures = textures.filter { source, _ in
                if case .parameter = source { true } else { needed.contains(source) }
            }
        }
        return clear
    }

    private func draw(_ stage: Effect.Stage, size passSize: PixelSize, format: TextureFormat) throws -> SizedTexture<
        Device
    > {
        try deadline.check()
        let inputs = try stage.program.samplers.map { sampler in
            let input = stage.sources[sampler.name].flatMap { textures[effect.resolving($0)] } ?? clear
            let (sampling, hasMipmaps) = effect.sampling(of: sampler.name, in: stage)
            return (
                try hasMipmaps && input.size.area > 1
                    ? backend.withMipmaps(input, edge: sampling.edge, deadline: deadline) : input.texture, sampling
            )
        }
        let uniforms = stage.program.uniformBlock { name in
            stage.sources[name].map { numbers(from: $0, passSize: passSize) } ?? []
        }
        let outlook = PassOutlook(
            clockUniforms: Set(stage.sources.filter { $0.value.followsClock }.keys),
            framesLeft: moment.framesLeft,
            isIntermediate: isIntermediate && stage.target == nil)
        let pass = Pass(
            name: effect.effect.name, program: stage.program, uniforms: uniforms, inputs: inputs, size: passSize,
            format: format, outlook: outlook)
        return try backend.drawSized(pass, deadline: deadline)
    }

    private func numbers(from source: Effect.Source, passSize: PixelSize) -> [Double] {
        switch source {
        case .parameter(let name): effect.numbers[name] ?? []
        case .constant(let numbers): numbers
        case .time: [Double](repeating: moment.time, count: 4)
        case .frame: [Double(moment.frame)]
        case .frameRate: [moment.frameRate]
        case .frameDuration: [1 / moment.frameRate]
        case .sinceLastFrame: [moment.frame == 0 ? 0 : 1 / moment.frameRate]
        case .date(let firstMonth): moment.date(firstMonth: firstMonth)
        case .pictureSize: size.numbers
        case .passSize: passSize.numbers
        case .sizes(let sources): sources.flatMap { size(of: effect.resolving($0)).numbers }
        case .scale: [effect.scale]
        case .viewOrigin: effect.view.map { [$0.origin.x, $0.origin.y] } ?? []
        case .viewSize: effect.view.map { [$0.size.x, $0.size.y] } ?? size.numbers
        case .picture, .target, .stock: []
        }
    }

    /// A target has its size before it is drawn. A picture that is not there has the output's, so that dividing by it
    /// is safe.
    private func size(of source: Effect.Source) -> PixelSize {
        guard case .target(let name) = source,
            let target = effect.effect.stages.compactMap(\.target).first(where: { $0.name == name })
        else {
            return source == .picture ? size : textures[source]?.size ?? size
        }
        return textures[source]?.size ?? effect.size(of: target, pictureSize: size) ?? size
    }
}

extension PixelSize {
    fileprivate var numbers: [Double] { [Double(width), Double(height), 1] }
}
