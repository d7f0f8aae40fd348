import Caustic
import Testing

@Suite struct PathOperationTests {
    private typealias Area = (make: (Path, Path, Bool) -> Path, covers: (Bool, Bool) -> Bool)

    private let areas: [Area] = [
        ({ $0.union($1, eoFill: $2) }, { $0 || $1 }),
        ({ $0.intersection($1, eoFill: $2) }, { $0 && $1 }),
        ({ $0.subtracting($1, eoFill: $2) }, { $0 && !$1 }),
        ({ $0.symmetricDifference($1, eoFill: $2) }, { $0 != $1 }),
    ]

    /// With few places to choose from, edges coincide, overlap and meet in one point all the time.
    private func randomPath(places: Int, hasCurves: Bool, using random: inout SeededGenerator) -> Path {
        func place() -> CGPoint {
            let step = 100 / CGFloat(places)
            return point(
                CGFloat(Int.random(in: 0...places, using: &random)) * step,
                CGFloat(Int.random(in: 0...places, using: &random)) * step)
        }
        var path = Path()
        for _ in 0..<2 {
            path.move(to: place())
            for index in 0..<6 {
                if hasCurves, index.isMultiple(of: 2) {
                    path.addCurve(to: place(), control1: place(), control2: place())
                } else {
                    path.addLine(to: place())
                }
            }
        }
        return path
    }

    /// A place just to the left of an edge, and one just to its right.
    private func sides(from start: CGPoint, to end: CGPoint) -> [CGPoint] {
        let place = start + (end - start) * 0.437
        let right = point(start.y - end.y, end.x - start.x) * (1e-6 / (end - start).length)
        return [place - right, place + right]
    }

    private func polygon(corners: Int, radius: (Int) -> CGFloat) -> Path {
        Path { path in
            path.addLines(
                (0..<corners).map {
                    let angle = 2 * .pi * CGFloat($0) / CGFloat(corners)
                    return point(radius($0) * cos(angle), radius($0) * sin(angle))
                })
            path.closeSubpath()
        }
    }

    @Test(arguments: [(3, false), (7, false), (100_000, false), (4, true), (100_000, true)])
    func aResultCoversWhatItsOperandsSay(places: Int, hasCurves: Bool) {
        var random = SeededGenerator(seed: UInt64(places))
        // `contains` flattens curves coarsely, so it is not asked about places near one.
        let margin: CGFloat = hasCurves ? 0.5 : 1e-6
        for round in 0..<(hasCurves ? 8 : 40) {
            let first = randomPath(places: places, hasCurves: hasCurves, using: &random)
            let second = randomPath(places: places, hasCurves: hasCurves, using: &random)
            let eoFill = round.isMultiple(of: 2)
            let results = areas.map { $0.make(first, second, eoFill) }
            let edges = first.polylines(closing: true) + second.polylines(closing: true)
            for _ in 0..<40 {
                let place = point(.random(in: 0...100, using: &random), .random(in: 0...100, using: &random))
                guard edges.distance(to: place) > margin else { continue }
                for (area, result) in zip(areas, results) {
                    let expected = area.covers(
                        first.contains(place, eoFill: eoFill), second.contains(place, eoFill: eoFill))
                    #expect(result.contains(place) == expected, "round \(round) at \(place)")
                    #expect(result.contains(place, eoFill: true) == expected, "round \(round) at \(place)")
                }
            }
        }
    }

    @Test(arguments: [3, 7, 100_000]) func everyEdgeOfAResultPartsInsideFromOutside(places: Int) {
        var random = SeededGenerator(seed: 5)
        for _ in 0..<20 {
            let first = randomPath(places: places, hasCurves: false, using: &random)
            let second = randomPath(places: places, hasCurves: false, using: &random)
            for (start, end) in first.union(second).polylines(closing: true).edges where (end - start).length > 1e-3 {
                #expect(sides(from: start, to: end).map { first.contains($0) || second.contains($0) } == [false, true])
            }
        }
    }

    @Test func twoCirclesMakeALensOfCurves() {
        let left = Path(ellipseIn: rect(0, 0, 200, 200))
        let right = left.offsetBy(dx: 100, dy: 0)
        let disc = CGFloat.pi * 100 * 100
        let lens = (2 * .pi / 3 - CGFloat(3).squareRoot() / 2) * 100 * 100
        for (area, expected) in zip(areas, [2 * disc - lens, lens, disc - lens, 2 * (disc - lens)]) {
            #expect(abs(area.make(left, right, false).area / expected - 1) < 1e-3)
        }
        // A move, two arcs of each circle, and the close.
        #expect(left.intersection(right).elements.count == 6)
    }

    @Test func edgesThatCoincideLeaveNoSeam() {
        let joined = Path(rect(0, 0, 10, 10)).union(Path(rect(10, 0, 10, 10)))
        #expect(joined.elements.count == 5 && joined.boundingRect == rect(0, 0, 20, 10))
        let circle = Path(ellipseIn: rect(0.1, 0.2, 90, 70))
        #expect(circle.subtracting(circle).isEmpty && circle.symmetricDifference(circle.reversed).isEmpty)
        // The part's curves are cut elsewhere than the whole's.
        #expect(circle.intersection(Path(rect(13, 0, 50, 41))).subtracting(circle).isEmpty)
    }

    @Test func normalizingFollowsTheFillRule() {
        let nested = Path { $0.addRects([rect(0, 0, 10, 10), rect(2, 2, 4, 4)]) }
        #expect(nested.normalized().area == 84)
        #expect(nested.normalized(eoFill: false).area == 100)
        let line = Path { $0.addLines([point(0, 0), point(50, 0), point(50, 50)]) }
        let outline = line.strokedPath(StrokeStyle(lineWidth: 10)).normalized(eoFill: false)
        #expect(abs(outline.area - 1000) < 1e-6 && abs(outline.length - 220) < 1e-6)
    }

    @Test func aLineIsCutWhereItEntersAnArea() {
        let square = Path(rect(0, 0, 10, 10))
        let line = Path { $0.addLines([point(-5, 5), point(15, 5), point(15, 20)]) }
        #expect(line.lineIntersection(square).elements == [.move(to: point(0, 5)), .line(to: point(10, 5))])
        #expect(line.lineSubtraction(square).length == 25)
        #expect(square.lineIntersection(square) == square && square.lineSubtraction(square).isEmpty)
        // The circle starts at its right, inside the half that is kept.
        let arc = Path(ellipseIn: rect(-50, -50, 100, 100)).lineIntersection(Path(rect(0, -60, 60, 120)))
        #expect(arc.polylines(closing: false).count == 1 && abs(arc.length - 50 * .pi) < 0.1)
    }

    @Test func theTwoPartsOfALineMakeTheWhole() {
        var random = SeededGenerator(seed: 9)
        for round in 0..<30 {
            let line = randomPath(places: round.isMultiple(of: 2) ? 4 : 1000, hasCurves: false, using: &random)
            let area = randomPath(places: 4, hasCurves: false, using: &random)
            let outside = line.lineSubtraction(area)
            #expect(abs(line.lineIntersection(area).length + outside.length - line.length) < 1e-5)
            for (start, end) in outside.polylines(closing: false).edges where (end - start).length > 1e-3 {
                #expect(!sides(from: start, to: end).contains { area.contains($0) })
            }
        }
    }

    @Test func oddOperandsGiveSensibleResults() {
        let square = Path(rect(0, 0, 10, 10))
        let broken = Path {
            $0.addLines([point(0, 0), point(.nan, 3), point(20, 0), point(20, .infinity), point(0, 20)])
        }
        #expect(square.intersection(broken).area == 100)
        #expect(Path().union(Path()).isEmpty && square.intersection(Path()).isEmpty && Path().union(square).area == 100)
        #expect(Path { $0.addLines([point(0, 0), point(5, 5)]) }.normalized().isEmpty)
        #expect(Path(rect(-1e300, -1e300, 2e300, 2e300)).intersection(square).area == 100)
        let speck = Path(ellipseIn: rect(0, 0, 2e-6, 2e-6)).normalized()
        #expect(abs(speck.area / (.pi * 1e-12) - 1) < 1e-3)
    }

    /// Comparing every pair of their edges would be past the limit.
    @Test func longOutlinesAreWithinTheLimits() throws {
        let round = polygon(corners: 30_000) { _ in 1000 }
        let toothed = polygon(corners: 30_000) { $0.isMultiple(of: 2) ? 999 : 1001 }
        let both = try round.result(of: .intersection, with: toothed, eoFill: false)
        // Each gap between two teeth takes a triangle of depth 1 from half of the rim.
        #expect(abs(round.area - both.area - 2 * .pi * 1000 / 4) < 2)
    }

    @Test func tooManyCrossingsAreRefused() throws {
        let bars = Path { $0.addRects((0..<600).map { rect(CGFloat(2 * $0), -1, 1, 1202) }) }
        let across = bars.applying(CGAffineTransform(a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0))
        let view = AnyShape(bars).union(across)
        #expect(try failure { try view.drawn(10, 10) }.description.contains("limit of 1000000 edges"))
    }

    @Test func aShapeThatKeepsDoublingIsRefused() throws {
        let doubled = (0..<60).reduce(AnyShape(Rectangle())) { shape, _ in AnyShape(shape.union(shape)) }
        let view = Canvas { context, size in context.fill(doubled.path(in: CGRect(size: size)), with: .foreground) }
        #expect(try failure { try view.drawn(10, 10) }.description.contains("limit of 10000 unions"))
    }

    @Test func shapesShareAFrameAndAnimate() throws {
        let stroked = try Rectangle().size(width: 30, height: 20).union(Rectangle().size(width: 20, height: 30))
            .stroke(lineWidth: 2).padding(5).drawn(40, 40)
        // A line with square corners covers its length times its width.
        #expect(abs(stroked.coverage - 240) < 0.5)
        let moving = switching { Rectangle().subtracting(Rectangle().offset(x: $0 ? 60 : 20)) }
        #expect(try moving.played(at: [1.5])[0].bounds() == rect(0, 0, 40, 20))
    }
}

extension Path {
    fileprivate func polylines(closing: Bool) -> [[CGPoint]] {
        var lines: [[CGPoint]] = []
        forEach { element in
            let last = lines.count - 1
            switch element {
            case .move(let start): lines.append([start])
            case .line(let end), .quadCurve(let end, _): lines[last].append(end)
            case .curve(let end, let first, let second):
                let start = lines[last].last ?? end
                for t in stride(from: CGFloat(1) / 64, through: 1, by: 1 / 64) {
                    let s = 1 - t
                    let near = start * (s * s * s) + first * (3 * s * s * t)
                    lines[last].append(near + second * (3 * s * t * t) + end * (t * t * t))
                }
            case .closeSubpath: lines[last].append(lines[last][0])
            }
        }
        return closing ? lines.map { $0 + $0.prefix(1) } : lines
    }

    /// By the shoelace formula, so a hole that runs the other way is taken off.
    fileprivate var area: CGFloat {
        polylines(closing: true).edges.reduce(0) { $0 + ($1.0.x * $1.1.y - $1.1.x * $1.0.y) / 2 }
    }
    fileprivate var length: CGFloat { polylines(closing: false).edges.reduce(0) { $0 + ($1.1 - $1.0).length } }
}

extension [[CGPoint]] {
    fileprivate var edges: [(CGPoint, CGPoint)] { flatMap { zip($0, $0.dropFirst()) } }

    fileprivate func distance(to place: CGPoint) -> CGFloat {
        edges.reduce(.infinity) { nearest, edge in
            let way = edge.1 - edge.0
            let share = ((place - edge.0).dot(way) / way.dot(way)).saturated
            return Swift.min(nearest, (edge.0 + way * share - place).length)
        }
    }
}
