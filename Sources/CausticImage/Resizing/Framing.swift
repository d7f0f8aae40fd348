import CausticSupport

/// How a picture meets a size of another shape.
package enum Fit: String, CaseIterable, Sendable {
    /// Fills the size, and loses what sticks out.
    case cover
    /// Shows the whole picture, with clear bars beside it.
    case contain
    /// Stretches.
    case fill
    /// Shows the whole picture, with no bars, and never enlarges it.
    case inside
}

/// Which part of a picture is wanted, and at what size.
package struct Framing: Sendable {
    /// What it comes to for one picture.
    package struct Layout: Sendable {
        package let resampling: Resampling
        /// The result's size. The resampled picture is centred on it.
        package let canvas: PixelSize
    }

    package var size: RequestedSize?
    package var fit: Fit
    /// Taken first.
    package var crop: PixelRect?
    /// The point of the crop, in 0...1, that `cover` keeps as near the centre as it can.
    package var focus = SIMD2(0.5, 0.5)

    package init(size: RequestedSize? = nil, fit: Fit = .cover) {
        self.size = size
        self.fit = fit
    }

    package func layout(for picture: PixelSize, limit: PixelLimit) throws -> Layout {
        let area = crop ?? PixelRect(size: picture)
        guard area.lies(within: picture) else {
            throw CausticError(
                .failure, "the crop \(area.x),\(area.y),\(area.size) reaches outside the \(picture) picture")
        }
        let target = size?.resolved(for: area.size) ?? area.size
        let scale = target.sides / area.size.sides
        // A side that was left out has been rounded, and is no limit of its own.
        let contained = size?.complete == nil ? target : area.size.scaled(by: scale.min())
        let inside = scale.min() < 1 ? contained : area.size
        let canvas = fit == .inside ? inside : target
        try limit.check(canvas)
        switch fit {
        case .fill, .inside: return Layout(resampling: Resampling(area, to: canvas), canvas: canvas)
        case .contain: return Layout(resampling: Resampling(area, to: contained), canvas: canvas)
        case .cover: return Layout(resampling: covering(canvas, with: area), canvas: canvas)
        }
    }

    private func covering(_ target: PixelSize, with area: PixelRect) -> Resampling {
        var result = Resampling(area, to: target)
        let sides = area.size.sides
        result.extent *= result.scale / result.scale.max()
        result.origin += (sides * focus - result.extent / 2).clamped(
            lowerBound: .zero, upperBound: sides - result.extent)
        // A plain crop keeps its pixels, and is not blurred by a shift of half of one.
        for axis in 0..<2 where abs(result.extent[axis] - target.sides[axis]) < 1e-6 {
            result.extent[axis] = target.sides[axis]
            result.origin[axis] = (result.origin[axis] + 1e-6).rounded(.down)
        }
        return result
    }
}

extension PixelSize {
    fileprivate func scaled(by scale: Double) -> PixelSize {
        let exact = (sides * scale).clamped(lowerBound: .one, upperBound: [1e15, 1e15])
        return PixelSize(width: Int(exact.x.rounded()), height: Int(exact.y.rounded()))
    }
}
