import CSPIRV
import CausticEffects
import CausticKernelABI
import CausticShaders

/// What makes two reads of a texture the same, so that equal reads become one.
struct SiteKey: Hashable {
    let texture: ObjectIdentifier
    let edge: EdgeMode
    let offset: SIMD2<Int32>
}

extension Lowerer {
    /// Follows an instruction that reads a texture. Nil for any other.
    func readTexture(_ instruction: SPIRVModule.Instruction) throws -> [Scalar]? {
        let operands = instruction.operands
        guard let first = operands.first, case .texture(let texture, let sampling) = bindings[Int(first)] else {
            return nil
        }
        let levels = texture.mipmaps?.levels ?? [texture]
        switch instruction.op {
        case SpvOpImageSampleImplicitLod, SpvOpImageSampleExplicitLod:
            return try sample(texture, sampling, at: scalars(operands[1]), options: operands[2...])
        case SpvOpImageSampleProjImplicitLod, SpvOpImageSampleProjExplicitLod:
            let position = try scalars(operands[1])
            return try sample(
                texture, sampling, at: [position[0] / position[2], position[1] / position[2]], options: operands[2...])
        case SpvOpImageFetch:
            let (texel, shift) = (try scalars(operands[1]), try offset(in: operands[2...]))
            return try choose(among: levels, by: operands.dropFirst(3).first) {
                fetch($0, at: texel[0], texel[1], offset: shift, edge: .clear)
            }
        case SpvOpImageGather:
            let position = try scalars(operands[1])
            let channel = try min(Int(scalars(operands[2])[0].constant ?? 0), 3)
            let (x, y) = (position[0] * Float(texture.size.width) - 0.5, position[1] * Float(texture.size.height) - 0.5)
            let shift = try offset(in: operands[3...])
            return [SIMD2<Int32>(0, 1), SIMD2(1, 1), SIMD2(1, 0), SIMD2(0, 0)].map { corner in
                fetch(texture, at: x.snappedTexel, y.snappedTexel, offset: shift &+ corner, edge: sampling.edge)[
                    channel]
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
    private func choose(among levels: [CPUTexture], by number: SPIRVModule.ID?, _ read: (CPUTexture) -> [Scalar]) throws
        -> [Scalar]
    {
        guard levels.count > 1, let wanted = try number.map(scalars)?.first else { return read(levels[0]) }
        return levels.indices.dropFirst().reduce(read(levels[0])) { others, level in
            zip(read(levels[level]), others).map { wanted.hasSameBits(as: wanted.int(level)).choose($0, $1) }
        }
    }

    /// Without mipmaps, a bias, a level or gradients cannot change what is read.
    private func sample(_ texture: CPUTexture, _ sampling: Sampling, at position: [Scalar], options: ArraySlice<UInt32>)
        throws -> [Scalar]
    {
        let (u, v, edge, offset) = (position[0], position[1], sampling.edge, try offset(in: options))
        if let mipmaps = texture.mipmaps {
            let given = try options.dropFirst().map(scalars)
            func has(_ option: SpvImageOperandsMask) -> Bool { (options.first ?? 0) & option.rawValue != 0 }
            let changes =
                has(SpvImageOperandsGradMask)
                ? given : [Opcode.tile(.derivativeX), .tile(.derivativeY)].map { [u.apply($0), v.apply($0)] }
            var level =
                has(SpvImageOperandsLodMask)
                ? given[0][0] : levelOfDetail(of: texture, across: changes[0], up: changes[1])
            if has(SpvImageOperandsBiasMask) { level = level + given[0][0] }
            return sample(mipmaps, at: position, offset: offset, level: level, edge: edge)
        }
        guard sampling.filter == .nearest else { return read(.sample, texture, at: u, v, offset: offset, edge: edge) }
        let (x, y) = (u * Float(texture.size.width), v * Float(texture.size.height))
        return fetch(texture, at: x.texel, y.texel, offset: offset, edge: edge)
    }

    private func fetch(_ texture: CPUTexture, at x: Scalar, _ y: Scalar, offset: SIMD2<Int32>, edge: EdgeMode)
        -> [Scalar]
    {
        read(.fetch, texture, at: x &+ x.int(Int(offset.x)), y &+ y.int(Int(offset.y)), offset: .zero, edge: edge)
    }

    func read(
        _ access: Opcode.TextureAccess, _ texture: CPUTexture, at x: Scalar, _ y: Scalar, offset: SIMD2<Int32>,
        edge: EdgeMode
    ) -> [Scalar] {
        let key = SiteKey(texture: ObjectIdentifier(texture), edge: edge, offset: offset)
        let site =
            siteResources[key]
            ?? builder.addSite(TextureSite(texture: texture, edge: edge.forKernels, offset: offset))
        siteResources[key] = site
        var color = builder.read(.texture(access, texture.format.texelFormat), at: x.value, y.value, site: site).map(
            scalar)
        // This spares photographs a quarter of most colour arithmetic.
        if texture.isOpaque, edge != .clear { color[3] = x.float(1) }
        return color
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
