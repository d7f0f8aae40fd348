import CausticDrawing
import CausticImage
import CausticSupport
import Foundation

/// Paints a mesh gradient as Gouraud-shaded triangles. Where it folds, a later patch replaces an earlier one.
///
/// Cairo's own mesh has only bilinear colours, does not premultiply, and runs on one thread.
struct MeshRaster: Sendable {
    private typealias Sample = MeshTessellation.Sample

    /// In pixels. Over this distance outside its edge, the mesh fades to the background.
    private static let fringe = 0.5
    /// How many times over the cells' boxes may cover the pixels, beyond what any small picture may take.
    private static let mostOverdraw = 100
    private static let freePixels = 100_000_000

    private let grid: MeshTessellation
    private let rim: [Sample]
    private let background: SIMD4<Float>
    let size: PixelSize

    /// The transform leads from the mesh's unit square to pixels.
    init(_ mesh: MeshPaint, through transform: CGAffineTransform, opacity: Double, size: PixelSize) {
        grid = MeshTessellation(mesh, through: transform, opacity: opacity)
        rim = grid.rim
        background = SIMD4(mesh.background.premultiplied * opacity)
        self.size = size
    }

    func painted() throws -> Surface {
        let extents = try rowExtents()
        let surface = try Surface(uninitialized: size)
        size.forEachBand { band in
            surface.withPixels { pixels in
                for y in band { pixels[y].update(repeating: UInt32(samples: background)) }
                paintFringe(on: pixels, in: band)
                for row in extents.indices where extents[row].overlaps(band) {
                    paintCells(inRow: row, on: pixels, in: band)
                }
            }
        }
        return surface
    }

    /// The rows of pixels that each row of cells touches. Throws if painting them would take too long.
    private func rowExtents() throws -> [Range<Int>] {
        var work = 0
        let extents = (0..<grid.rows - 1).map { row in
            var top = Double.infinity
            var bottom = -Double.infinity
            for column in 0..<grid.columns - 1 {
                let (low, high) = box(ofCellAt: column, row)
                let columns = centers(from: low.x, to: high.x, within: 0..<size.width)
                work += (columns.count + 1) * centers(from: low.y, to: high.y, within: 0..<size.height).count
                top = min(top, low.y)
                bottom = max(bottom, high.y)
            }
            return centers(from: top, to: bottom, within: 0..<size.height)
        }
        guard work <= Self.freePixels + Self.mostOverdraw * size.area else {
            throw CausticError(.limit, "a MeshGradient folds over itself past the limit of \(Self.mostOverdraw) times")
        }
        return extents
    }

    private func box(ofCellAt column: Int, _ row: Int) -> (low: SIMD2<Double>, high: SIMD2<Double>) {
        let first = grid[column, row].position
        let second = grid[column + 1, row].position
        let third = grid[column, row + 1].position
        let fourth = grid[column + 1, row + 1].position
        return (
            pointwiseMin(pointwiseMin(first, second), pointwiseMin(third, fourth)),
            pointwiseMax(pointwiseMax(first, second), pointwiseMax(third, fourth))
        )
    }

    private func paintCells(inRow row: Int, on pixels: Pixels, in band: Range<Int>) {
        for column in 0..<grid.columns - 1 {
            fill(grid[column, row], grid[column + 1, row], grid[column + 1, row + 1], on: pixels, in: band)
            fill(grid[column, row], grid[column, row + 1], grid[column + 1, row + 1], on: pixels, in: band)
        }
    }

    /// On both sides of the edge, since a fold may turn it over. The cells then cover the inner side.
    private func paintFringe(on pixels: Pixels, in band: Range<Int>) {
        for (start, end) in zip(rim, rim.dropFirst()) where start.position != end.position {
            let way = end.position - start.position
            let normal = SIMD2(-way.y, way.x) * Self.fringe / (way * way).sum().squareRoot()
            for offset in [normal, -normal] {
                let outerStart = Sample(position: start.position + offset, color: background)
                let outerEnd = Sample(position: end.position + offset, color: background)
                fill(start, end, outerEnd, on: pixels, in: band)
                fill(start, outerStart, outerEnd, on: pixels, in: band)
            }
        }
    }

    /// Paints the pixels whose centres are in a triangle. Two that share an edge work it out alike, and so leave no gap.
    private func fill(_ first: Sample, _ second: Sample, _ third: Sample, on pixels: Pixels, in band: Range<Int>) {
        var top = first
        var middle = second
        var bottom = third
        if middle.position.y < top.position.y { swap(&top, &middle) }
        if bottom.position.y < middle.position.y { swap(&middle, &bottom) }
        if middle.position.y < top.position.y { swap(&top, &middle) }
        for y in centers(from: top.position.y, to: bottom.position.y, within: band) {
            let height = Double(y) + 0.5
            var left = top.moved(towards: bottom, toHeight: height)
            var right =
                height < middle.position.y
                ? top.moved(towards: middle, toHeight: height) : middle.moved(towards: bottom, toHeight: height)
            if right.position.x < left.position.x { swap(&left, &right) }
            let columns = centers(from: left.position.x, to: right.position.x, within: 0..<size.width)
            guard !columns.isEmpty else { continue }
            let step = (right.color - left.color) / Float(max(right.position.x - left.position.x, 1e-6))
            let start = left.color + step * Float(Double(columns.lowerBound) + 0.5 - left.position.x)
            let row = pixels[columns, y]
            for x in row.indices { row[x] = UInt32(samples: start + step * Float(x)) }
        }
    }

    /// The pixels whose centres are from `low` up to `high`. None if either is NaN.
    private func centers(from low: Double, to high: Double, within limits: Range<Int>) -> Range<Int> {
        func firstPixel(from place: Double) -> Int {
            let offset = min((place - 0.5 - Double(limits.lowerBound)).nonNegative, Double(limits.count))
            let whole = Int(offset)
            return limits.lowerBound + (Double(whole) < offset ? whole + 1 : whole)
        }
        return low < high ? firstPixel(from: low)..<firstPixel(from: high) : 0..<0
    }
}

extension MeshTessellation.Sample {
    fileprivate func moved(towards other: Self, toHeight height: Double) -> Self {
        let share = (height - position.y) / (other.position.y - position.y)
        return Self(
            position: position + (other.position - position) * share,
            color: color + (other.color - color) * Float(share))
    }
}

extension Painter {
    /// It is kept from one picture to the next, so what moves over a still mesh does not paint it again.
    func pattern(of mesh: MeshPaint, in frame: CGRect, opacity: Double, within pixels: CGRect) throws -> Pattern {
        let content = DisplayList {
            $0.add(.fill(Path(frame)), with: Paint(.mesh(mesh, frame: frame), opacity: opacity))
        }
        let recipe = LayerCache.Recipe(effect: .isolate, content: content, transform: transform, area: pixels)
        return try rasterizer.reusing(recipe) {
            try rasterizer.settings.deadline.check()
            let toSurface = CGAffineTransform(from: CGRect(x: 0, y: 0, width: 1, height: 1), to: frame)
                .concatenating(transform).concatenating(CGAffineTransform(translation: pixels.origin * -1))
            let raster = MeshRaster(
                mesh, through: toSurface, opacity: opacity, size: try rasterizer.pixelSize(pixels.size))
            rasterizer.countDrawing(of: raster.size)
            return Pattern(try raster.painted(), at: PixelRect(pixels))
        }
    }
}
