import CausticImage
import CausticSupport

/// The bands in which a pass is drawn, and the rows that each reads of each texture. All count from the top.
struct BandPlan {
    /// Rows that two bands share are copied for the second. Bands grow until a texture is copied at most so many times.
    private static let mostCopies = 3
    private static let fewestBands = 4

    let bands: [Range<Int>]
    private(set) var inputs: [(texture: TextureReference, rowsByBand: [Range<Int>])]
    private let height: Int

    /// With the shortest bands that copy little.
    static func best(for pass: PreparedPass) -> BandPlan {
        let size = pass.target.size
        // A band of a small target reads as much as a strip of its largest input.
        let largestArea = pass.lowered.reach.textures.map(\.size.area).reduce(size.area, max)
        let shortest = BandPlan(height: max(size.stripHeight * size.area / largestArea, 1), for: pass)
        let plans = sequence(first: shortest) { plan in
            plan.bands.count >= 2 * fewestBands ? BandPlan(height: 2 * plan.height, for: pass) : nil
        }
        return plans.first { !$0.inputs.contains(where: isCopiedTooOften) } ?? shortest.holdingCostlyInputsWhole()
    }

    /// What is held whole needs no copies.
    private func holdingCostlyInputsWhole() -> BandPlan {
        var plan = self
        for (index, input) in inputs.enumerated() where Self.isCopiedTooOften(input) {
            plan.inputs[index].rowsByBand = bands.map { _ in 0..<input.texture.size.height }
        }
        return plan
    }

    private init(height wanted: Int, for pass: PreparedPass) {
        let total = pass.target.size.height
        let height = wanted.dividedRoundingUp(by: pass.rowAlignment) * pass.rowAlignment
        let fromBottom = stride(from: 0, to: total, by: height).reversed().map { $0..<min($0 + height, total) }
        let reads = fromBottom.map { pass.lowered.reach.rows(readBy: $0, uniforms: pass.uniforms) }
        self.height = height
        bands = fromBottom.map { $0.turnedOver(in: total) }
        inputs = pass.lowered.reach.textures.enumerated().map { index, texture in
            (texture, reads.map { $0[index].turnedOver(in: texture.size.height) })
        }
    }

    private static func isCopiedTooOften(_ input: (texture: TextureReference, rowsByBand: [Range<Int>])) -> Bool {
        let height = input.texture.size.height
        return input.rowsByBand.filter { $0.count < height }.reduce(0) { $0 + $1.count } > mostCopies * height
    }
}

extension Range<Int> {
    fileprivate func turnedOver(in height: Int) -> Range<Int> { height - upperBound..<height - lowerBound }
}
