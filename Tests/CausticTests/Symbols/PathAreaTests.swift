import Caustic
import Testing

@Suite struct PathAreaTests {
    /// Polygons that cross themselves, with corners on a coarse grid so that many edges meet or overlap.
    @Test(arguments: 0..<20 as Range<UInt64>)
    func aPointIsInTheAreaJustIfItPassesTheTest(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        func coordinate() -> CGFloat { 10 * CGFloat(Int.random(in: 0...6, using: &random)) }
        func shape() -> Path {
            var path = Path()
            path.addLines((0..<7).map { _ in point(coordinate(), coordinate()) })
            path.closeSubpath()
            path.addEllipse(in: rect(coordinate(), coordinate(), 20, 30))
            return path
        }
        let first = shape()
        let second = shape()
        let difference = first.area(with: second, tolerance: 1e-3) { $0 && !$1 }
        let wrong = (0..<300).count { _ in
            let probe = point(.random(in: 0...80, using: &random), .random(in: 0...80, using: &random))
            return difference.contains(probe) != (first.contains(probe) && !second.contains(probe))
        }
        // `contains` flattens curves more coarsely.
        #expect(wrong <= 1)
    }
}
