import CausticImage
import CausticSupport

/// The bands in which a pass is drawn, and the rows that each reads of each texture. All count from the top.
struct BandPlan {
    /// Rows that two bands share are copied for the second. Bands grow until a texture is copied at most so many times.
    private static let mostCopies = 3
    private static let fewestBands = 4

    private(set) var bands: [Range<Int>]
    private(set) var inputs: [(texture: CPUTexture, rowsByBand: [Range<Int>])]

    init(for pass: CompiledPass, reach: Reach) {
        let size = pass.target.size
        // A band of a small target reads as much as a strip of its largest input.
        let largestArea = reach.textures.map(\.size.area).reduce(size.area, max)
        let leastHeight = max(size.stripHeight * size.area / largestArea, 1)
        self.init(height: leastHeight, for: pass, reach: reach)

        var taller = self
        while taller.inputs.contains(where: Self.isCopiedTooOften), taller.bands.count >= 2 * Self.fewestBands {
            taller = BandPlan(height: 2 * taller.bands[1].count, for: pass, reach: reach)
        }
        if !taller.inputs.contains(where: Self.isCopiedTooOften) { self = taller }
        // What is left is held whole, and then needs no copies.
        for index in inputs.indices where Self.isCopiedTooOften(inputs[index]) {
            inputs[index].rowsByBand = bands.map { _ in 0..<inputs[index].texture.size.height }
        }
    }

    private init(height wanted: Int, for pass: CompiledPass, reach: Reach) {
        let total = pass.target.size.height
        let height = wanted.dividedRoundingUp(by: pass.rowAlignment) * pass.rowAlignment
        let fromBottom = stride(from: 0, to: total, by: height).reversed().map { $0..<min($0 + height, total) }
        let reads = fromBottom.map(reach.rows(readBy:))
        bands = fromBottom.map { $0.turnedOver(in: total) }
        inputs = reach.textures.enumerated().map { index, texture in
            (texture, reads.map { $0[index].turnedOver(in: texture.size.height) })
        }
    }

    private static func isCopiedTooOften(_ input: (texture: CPUTexture, rowsByBand: [Range<Int>])) -> Bool {
        let height = input.texture.size.height
        return input.rowsByBand.filter { $0.count < height }.reduce(0) { $0 + $1.count } > mostCopies * height
    }
}

extension Range<Int> {
    fileprivate func turnedOver(in height: Int) -> Range<Int> { height - upperBound..<height - lowerBound }
}
