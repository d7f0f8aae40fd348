import Caustic
import Testing

@testable import Charts

struct ChartCurveTests {
    private func path(_ method: InterpolationMethod, through points: [CGPoint]) -> Path {
        Line(points: PointList(points), curve: Curve(method: method, lengthAxis: .vertical, displayScale: 1)).path
    }

    @Test(arguments: [InterpolationMethod.linear, .monotone, .cardinal, .catmullRom, .stepStart, .stepCenter, .stepEnd])
    func everyCurvePassesThroughItsPoints(method: InterpolationMethod) {
        let points = [point(0, 5), point(10, 30), point(10, 30), point(10, 0), point(40, 12)]
        var ends: [CGPoint] = []
        for element in path(method, through: points).elements {
            switch element {
            case .move(let end), .line(let end), .curve(let end, _, _): ends.append(end)
            default: break
            }
        }
        #expect(points.allSatisfy(ends.contains))
    }

    @Test func aMonotoneCurveNeverOvershoots() {
        var random = SeededRandom(seed: 2)
        var x = 0.0
        let points = (0..<300).map { _ in
            x += .random(in: 0.1...20, using: &random)
            return point(x, .random(in: 0...100, using: &random))
        }
        var start = points[0]
        // A Bézier curve stays within its control points.
        for case .curve(let end, let first, let second) in path(.monotone, through: points).elements {
            let heights = min(start.y, end.y) - 1e-9...max(start.y, end.y) + 1e-9
            #expect(heights.contains(first.y) && heights.contains(second.y))
            start = end
        }
    }

    @Test func aUniformCatmullRomSplineIsACardinalOne() {
        let points = [point(0, 0), point(12, 30), point(30, 6), point(60, 18)]
        let middles = [InterpolationMethod.cardinal, .catmullRom(alpha: 0)].map {
            path($0, through: points).elements[2]
        }
        for middle in middles {
            guard case .curve(_, let first, let second) = middle else { return #expect(Bool(false), "\(middle)") }
            #expect([first.x, first.y, second.x, second.y].map { Double($0) }.isClose(to: [17, 31, 22, 8]))
        }
    }

    @Test func aLongLineIsOnePathOfFewPointsThatKeepsItsSpikes() throws {
        var values = (0..<20_000).map { sin(Double($0)) }
        values[12_345] = 50
        let model = try chartModel { line(values) }
        let figures = Drawing(of: model.marks, in: PlotSpace(model, size: size(100, 100), displayScale: 1) { nil })
            .figures
        try #require(figures.count == 1)
        guard case .line(let line, _, _) = figures[0].content else { return #expect(Bool(false), "it is no line") }
        #expect(line.path.elements.count <= 4 * 2 * 101)
        #expect(line.path.boundingRect.minY == line.points.points[12_345].y)
    }

    @Test func aTangledLineIsCutIntoPiecesThatMeet() {
        let run = (0..<2000).map { point(CGFloat($0 % 2), CGFloat($0)) }.map { Segment(start: $0, end: $0) }
        let pieces = Curve(method: .linear, lengthAxis: .vertical, displayScale: 1).pieces(of: run)
        #expect(pieces.count > 10)
        #expect([run[0]] + pieces.flatMap { $0.dropFirst() } == run)
        #expect(zip(pieces, pieces.dropFirst()).allSatisfy { $0.last == $1.first })
    }

    @Test(arguments: [Double.nan, .infinity]) func aMissingPointLeavesAGap(missing: Double) throws {
        let picture = try Chart { line([1, 1, missing, 1, 1]) }.chartYScale(domain: 0...2).bare.drawn(100, 20)
        #expect([10, 50, 90].map(picture.height).isClose(to: [2, 0, 2], within: 0.01))
    }
}
