import CausticEffects
import CausticKernelABI

extension Lowerer {
    /// As the Vulkan specification gives it, from how far the position moves from one pixel to the next.
    func levelOfDetail(of texture: TextureReference, across: [Scalar], up: [Scalar]) -> Scalar {
        let squares = [across, up].map { change in
            let texels = [change[0] * Float(texture.size.width), change[1] * Float(texture.size.height)]
            return texels.dot(texels)
        }
        return squares[0].isLess(than: squares[1]).choose(squares[1], squares[0]).clamped(to: 1e-30...1e30).apply(
            .transcendental(.log2)) * 0.5
    }

    /// A blend of the two levels around a level of detail.
    func sample(
        _ levels: [TextureReference], in sheet: TextureReference, at position: [Scalar], offset: SIMD2<Int32>,
        level detail: Scalar, edge: EdgeMode
    )
        -> [Scalar]
    {
        let base = levels[0].size
        let last = Float(levels.count - 1)
        let detail = detail.clamped(to: 0...last)
        let colors = [detail.floor, (detail.floor + 1).clamped(to: 0...last)].map { level in
            // 2 to the power of -level, from its exponent's bits.
            let scale = (127 - level).truncatedToInt &<< level.int(23)
            let start = Float(2 * base.width) - (scale * Float(2 * base.width)).floor + level * Float(Mipmaps.gap)
            let texels = [(base.width, offset.x), (base.height, offset.y)].enumerated().map { axis, side in
                let length = (scale * Float(side.0)).floor.clamped(to: 1...Float(side.0))
                return (position[axis] + level.float(Float(side.1)) / length).texel(of: length, edge: edge) + 1
            }
            return read(
                .sample, sheet, at: (texels[0] + start) / Float(sheet.size.width), texels[1] / Float(sheet.size.height),
                offset: .zero, edge: .clamp)
        }
        return zip(colors[0], colors[1]).map { $0 + ($1 - $0) * (detail - detail.floor) }
    }
}

extension Scalar {
    /// A position from 0 to 1 in texels, within half a texel of the level.
    fileprivate func texel(of length: Scalar, edge: EdgeMode) -> Scalar {
        switch edge {
        case .clamp: clamped(to: 0...1) * length
        case .wrap: (self - floor) * length
        case .mirror: (1 - (self - (self * 0.5).floor * 2 - 1).magnitude) * length
        case .clear: (self * length).apply(.arithmetic(.clamp), float(-0.5), length + 0.5)
        }
    }
}
