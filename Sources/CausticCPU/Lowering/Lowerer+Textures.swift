import CSPIRV
import CausticEffects
import CausticKernelABI
import CausticShaders

/// What a sampler reads.
struct SampledTexture {
    let levels: [TextureReference]
    /// All the levels side by side. Nil without mipmaps.
    let sheet: TextureReference?
    let sampling: Sampling

    init(_ input: PassSignature.Input, number: Int) {
        let parts = input.parts.enumerated().map { TextureReference(input: number, part: $0, layout: $1) }
        levels = parts.count > 1 ? parts.dropLast() : parts
        sheet = parts.count > 1 ? parts.last : nil
        sampling = input.sampling
    }
}

/// What makes two reads of a texture the same, so that equal reads become one.
struct SiteKey: Hashable {
    let texture: TextureReference
    let edge: EdgeMode
    let offset: SIMD2<Int32>
}

extension Lowerer {
    /// Follows an instruction that reads a texture. Nil for any other.
    func readTexture(_ instruction: SPIRVModule.Instruction) throws -> [Scalar]? {
        let operands = instruction.operands
        guard let first = operands.first, case .texture(let sampled) = bindings[Int(first)] else { return nil }
        let levels = sampled.levels
        let texture = levels[0]
        switch instruction.op {
        case SpvOpImageSampleImplicitLod, SpvOpImageSampleExplicitLod:
            return try sample(sampled, at: scalars(operands[1]), options: operands[2...])
        case SpvOpImageSampleProjImplicitLod, SpvOpImageSampleProjExplicitLod:
            let position = try scalars(operands[1])
            return try sample(
                sampled, at: [position[0] / position[2], position[1] / position[2]], options: operands[2...])
        case SpvOpImageFetch:
            let texel = try scalars(operands[1])
            let shift = try offset(in: operands[2...])
            return try choose(among: levels, by: operands.dropFirst(3).first) {
                fetch($0, at: texel[0], texel[1], offset: shift, edge: .clear)
            }
        case SpvOpImageGather:
            let position = try scalars(operands[1])
            let channel = try min(Int(scalars(operands[2])[0].constant ?? 0), 3)
            let x = position[0] * Float(texture.size.width) - 0.5
            let y = position[1] * Float(texture.size.height) - 0.5
            let shift = try offset(in: operands[3...])
            return [SIMD2<Int32>(0, 1), SIMD2(1, 1), SIMD2(1, 0), SIMD2(0, 0)].map { corner in
                let color = fetch(
                    texture, at: x.snappedTexel, y.snappedTexel, offset: shift &+ corner, edge: sampled.sampling.edge)
                return color[channel]
            }
        case SpvOpImageQuerySizeLod:
            return try choose(among: levels, by: operands[1]) {
                [$0.size.width, $0.size.height].map { constant(UInt32($0)) }
            }
        case SpvOpImageQueryLevels:
            return [constant(UInt32(levels.count))]
        case SpvOpImageQueryLod:
            throw Self.unsupported("textureQueryLod")
        default:
            return nil
        }
    }

    /// What the level with this number gives, or else the first.
    private func choose(
        among levels: [TextureReference], by number: SPIRVModule.ID?, _ read: (TextureReference) -> [Scalar]
    ) throws
        -> [Scalar]
    {
        guard levels.count > 1, let wanted = try number.map(scalars)?.first?.specialized else { return read(levels[0]) }
        return levels.indices.dropFirst().reduce(read(levels[0])) { others, level in
            zip(read(levels[level]), others).map { wanted.hasSameBits(as: wanted.int(level)).choose($0, $1) }
        }
    }

    /// Without mipmaps, a bias, a level or gradients cannot change what is read.
    private func sample(_ sampled: SampledTexture, at position: [Scalar], options: ArraySlice<UInt32>)
        throws -> [Scalar]
    {
        let texture = sampled.levels[0]
        let edge = sampled.sampling.edge
        let offset = try offset(in: options)
        if let sheet = sampled.sheet {
            let given = try options.dropFirst().map(scalars)
            func has(_ option: SpvImageOperandsMask) -> Bool { (options.first ?? 0) & option.rawValue != 0 }
            let changes =
                has(SpvImageOperandsGradMask)
                ? given : [.derivativeX, .derivativeY].map { axis in position[..<2].map { derivative(axis, of: $0) } }
            var level =
                has(SpvImageOperandsLodMask)
                ? given[0][0] : levelOfDetail(of: texture, across: changes[0], up: changes[1])
            if has(SpvImageOperandsBiasMask) { level = level + given[0][0] }
            return sample(sampled.levels, in: sheet, at: position, offset: offset, level: level, edge: edge)
        }
        guard sampled.sampling.filter == .nearest else {
            return read(.sample, texture, at: position[0], position[1], offset: offset, edge: edge)
        }
        let x = position[0] * Float(texture.size.width)
        let y = position[1] * Float(texture.size.height)
        return fetch(texture, at: x.texel, y.texel, offset: offset, edge: edge)
    }

    private func fetch(_ texture: TextureReference, at x: Scalar, _ y: Scalar, offset: SIMD2<Int32>, edge: EdgeMode)
        -> [Scalar]
    {
        read(.fetch, texture, at: x &+ x.int(Int(offset.x)), y &+ y.int(Int(offset.y)), offset: .zero, edge: edge)
    }

    func read(
        _ access: Opcode.TextureAccess, _ texture: TextureReference, at x: Scalar, _ y: Scalar, offset: SIMD2<Int32>,
        edge: EdgeMode
    ) -> [Scalar] {
        let opcode = Opcode.texture(access, texture.layout.format.texelFormat)
        var color =
            sources.fusedColors[texture.input]
            ?? builder.read(opcode, at: x.value, y.value, site: site(of: texture, edge: edge, offset: offset)).map(
                scalar)
        // This spares photographs a quarter of most colour arithmetic.
        if texture.layout.isOpaque, edge != .clear { color[3] = x.float(1) }
        return color
    }

    private func site(of texture: TextureReference, edge: EdgeMode, offset: SIMD2<Int32>) -> Int {
        let key = SiteKey(texture: texture, edge: edge, offset: offset)
        let site =
            siteResources[key] ?? builder.addSite(TextureSite(texture: texture, edge: edge.forKernels, offset: offset))
        siteResources[key] = site
        return site
    }

    /// The constant offset among an instruction's optional operands, which follow their mask in its bits' order.
    private func offset(in optional: ArraySlice<UInt32>) throws -> SIMD2<Int32> {
        guard let mask = optional.first else { return .zero }
        let ignored = [SpvImageOperandsBiasMask, SpvImageOperandsLodMask, SpvImageOperandsGradMask]
        let understood = ignored.reduce(SpvImageOperandsConstOffsetMask.rawValue) { $0 | $1.rawValue }
        guard mask & ~understood == 0 else { throw Self.unsupported("this form of texture read") }
        guard mask & SpvImageOperandsConstOffsetMask.rawValue != 0, let last = optional.last else { return .zero }
        return SIMD2(try scalars(last).map { Int32(bitPattern: $0.constant ?? 0) })
    }
}

extension Scalar {
    /// The texel under a position in texels, which is first limited to what the kernels resolve exactly.
    fileprivate var texel: Scalar { clamped(to: -0x1p21...0x1p21).floor.truncatedToInt }

    /// The first texel of a linear blend, which like the blend treats a near miss of a centre as a hit.
    fileprivate var snappedTexel: Scalar { (self + 1 / 512).texel }
}

extension EdgeMode {
    fileprivate var forKernels: SampleSite.Edge {
        switch self {
        case .clamp: .clamp
        case .wrap: .wrap
        case .mirror: .mirror
        case .clear: .clear
        }
    }
}
