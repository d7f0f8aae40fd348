import Caustic
import Testing

@testable import Charts

struct ChartMarkTests {
    @Test func barsAreToScale() throws {
        let picture = try Chart { bars([1, 2, 4]) }.chartYScale(domain: 0...4).bare.drawn(300, 200)
        #expect([50, 150, 250].map(picture.height).isClose(to: [50, 100, 200], within: 0.01))
        #expect(picture.bounds() == rect(15, 0, 270, 200))
    }

    @Test func aBarCoversAllOfItsRange() throws {
        let chart = Chart { BarMark(x: .value("Name", "a"), y: .value("Value", 1..<3), width: 10) }
        #expect(try chart.chartYScale(domain: 0...4).bare.drawn(100, 200).bounds() == rect(45, 50, 10, 100))
    }

    @Test func aValueOnABoundaryIsInTheBinThatStartsThere() {
        let bins = NumberBins(size: 0.1, range: 0.0...1)
        #expect([0.3, 0.7].map(bins.index) == [3, 7])
    }

    @Test func aNumberOnXAloneMakesABarHorizontal() throws {
        let chart = Chart { BarMark(x: .value("Value", 3), y: .value("Name", "a"), height: 10) }
        #expect(try chart.chartXScale(domain: 0...4).bare.drawn(200, 100).bounds() == rect(0, 45, 150, 10))
    }

    @Test(arguments: [
        (MarkStackingMethod.standard, [0.0, 1, 0, -2, 1, 6]), (.unstacked, [0, 1, 0, -2, 0, 5]),
        (.normalized, [0, 12.5, 0, -25, 12.5, 75]), (.center, [-2, -1, -2, -4, -1, 4]),
    ])
    func stacking(method: MarkStackingMethod, expected: [Double]) throws {
        let model = try chartModel {
            ForEach([1, -2, 5], id: \.self) {
                BarMark(x: .value("Name", "a"), y: .value("Value", $0), stacking: method)
            }
        }
        let ends = model.marks.flatMap { mark -> [Double] in
            if case .interval(let start, let end) = mark.spans.y { [start, end] } else { [] }
        }
        #expect(ends == expected)
    }

    @Test func groupedBarsShareTheirBand() throws {
        let chart = Chart([1, 2], id: \.self) {
            BarMark(x: .value("Name", "a"), y: .value("Value", $0)).position(by: .value("Group", $0), span: .ratio(1))
        }
        #expect(try [25, 75].map(chart.bare.drawn(100, 100).height).isClose(to: [50, 100], within: 0.01))
    }

    @Test func aBarStartsAtTheEdgeOfADomainWithoutZero() throws {
        let chart = Chart { bars([101, 99]) }.chartYScale(domain: 100...104).bare.frame(width: 100, height: 100)
        #expect(try chart.padding(20).drawn().bounds().maxY == 120)
        #expect(try [25, 75].map(chart.drawn().height).isClose(to: [25, 0], within: 0.01))
    }

    @Test func aDateWithAUnitFillsItsPeriod() throws {
        let chart = Chart {
            RectangleMark(x: .value("Month", day(2026, 2, 10), unit: .month), width: .ratio(1))
        }
        let picture = try chart.chartXScale(domain: day(2026, 1, 1)...day(2026, 4, 1)).bare.drawn(90, 10)
        #expect(picture.bounds() == rect(31, 0, 28, 10))
    }

    @Test(arguments: [0, 0.5]) func sectorsHaveTheirShareOfTheRing(inner: Double) throws {
        let chart = Chart {
            SectorMark(angle: .value("Share", 1), innerRadius: .ratio(inner))
            SectorMark(angle: .value("Share", 2)).foregroundStyle(.clear)
        }
        let expected = Double.pi * 10_000 * (1 - inner * inner) / 3
        #expect(try abs(chart.drawn(200, 200).coverage / expected - 1) < 0.005)
    }

    @Test func roundedSectorsStayInsideSharpOnes() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let sector = Sector(
                center: .zero, start: 0, sweep: .random(in: 0.01...6.2, using: &random),
                inner: .random(in: 0...90, using: &random),
                outer: 100, inset: .random(in: 0...8, using: &random), cornerRadius: .random(in: 0...30, using: &random)
            )
            for case .curve(let end, _, _) in sector.path.elements {
                let angle = atan2(end.y, end.x)
                #expect((sector.inner - 1e-6...100 + 1e-6).contains(hypot(end.x, end.y)))
                #expect((angle < -1e-6 ? angle + 2 * .pi : angle) <= sector.sweep + 1e-6)
            }
        }
    }

    @Test func anAreaCoversItsIntegral() throws {
        let chart = Chart([0, 1, 2], id: \.self) { AreaMark(x: .value("X", $0), y: .value("Y", $0 * $0)) }
        // Two trapezia, of 0.5 and 2.5, in a domain of 2 by 4.
        #expect(try abs(chart.bare.drawn(100, 100).coverage - 3750) < 10)
    }

    @Test func aSymbolHasItsArea() throws {
        let chart = Chart { PointMark(x: .value("X", "a"), y: .value("Y", "b")).symbolSize(400) }
        #expect(try abs(chart.bare.drawn(100, 100).coverage - 400) < 4)
    }

    @Test func seriesTakeTheirStylesInOrderAndTheInnerModifierWins() throws {
        let chart = Chart(["b", "a", "c"], id: \.self) { name in
            let bar = BarMark(x: .value("Name", name), y: .value("Value", 1))
            if name == "c" {
                bar.foregroundStyle(.pureBlue).foregroundStyle(by: .value("Name", name))
            } else {
                bar.foregroundStyle(by: .value("Name", name))
            }
        }
        let picture = try chart.chartForegroundStyleScale(range: [.pureRed, .pureGreen]).bare.drawn(90, 20)
        #expect(picture.has([1, 0, 0, 1], at: 15, 10) && picture.has([0, 1, 0, 1], at: 45, 10))
        #expect(picture.has([0, 0, 1, 1], at: 75, 10))
    }

    @Test func numbersAreSpreadOverAGradient() throws {
        let chart = Chart([0, 5, 10], id: \.self) {
            RectangleMark(x: .value("Name", "\($0)")).foregroundStyle(by: .value("Heat", $0))
        }
        let scaled = chart.chartForegroundStyleScale(range: Gradient(colors: [.pureRed, .pureGreen, .pureBlue]))
        #expect(try scaled.bare.drawn(90, 20).has([0, 1, 0, 1], at: 45, 10))
    }

    @Test func anAnnotationIsBesideItsMark() throws {
        func frame(_ position: AnnotationPosition, _ overflow: AnnotationOverflowResolution = .automatic) throws
            -> [CGRect]
        {
            try Chart {
                RectangleMark(xStart: 20, xEnd: 60, yStart: 10, yEnd: 50)
                    .annotation(position: position, spacing: 5, overflowResolution: overflow) { box(10, 10) }
            }.frames()
        }
        #expect(try frame(.top) == [rect(35, -5, 10, 10)])
        #expect(try frame(.top, .init(y: .fit(to: .chart))) == [rect(35, 0, 10, 10)])
        #expect(try frame(.bottomTrailing) == [rect(65, 55, 10, 10)])
        #expect(try frame(.overlay) == [rect(35, 25, 10, 10)])
    }

    @Test func customContentReadsTheEnvironment() throws {
        struct Themed: ChartContent {
            @Environment(\.colorScheme) var scheme

            var body: some ChartContent { RectangleMark().foregroundStyle(scheme == .dark ? .pureRed : .pureBlue) }
        }
        let chart = Chart([1, 1], id: \.self) { _ in Themed() }
        #expect(try chart.environment(\.colorScheme, .dark).drawn(10, 10).has([1, 0, 0, 1], at: 5, 5))
    }

    @Test func marksMoveWithAnAnimation() throws {
        let bar = switching { isOn in Chart { bars([isOn ? 20 : 4]) }.chartYScale(domain: 0...20).bare }
        #expect(try bar.played(at: [0.5, 1.5, 2.5]).map { $0.height(at: 50) }.isClose(to: [4, 12, 20], within: 0.01))
        let level = switching { isOn in Chart { line(isOn ? [14, 14, 14] : [6, 6]) }.chartYScale(domain: 0...20).bare }
        #expect(try level.played(at: [0.5, 1.5, 2.5]).map { $0.bounds().midY } == [14, 10, 6])
    }

    @Test func aChartIsMirroredFromRightToLeft() throws {
        let chart = Chart { bars([1, 2]) }.bare.environment(\.layoutDirection, .rightToLeft)
        #expect(try [25, 75].map(chart.drawn(100, 100).height).isClose(to: [100, 50], within: 0.01))
    }

    @Test func aChartTakesAShader() throws {
        let shader = Shader(source: "vec4 colorEffect(vec2 position, vec4 color) { return color.bgra; }")
        let chart = Chart { bars([1]).foregroundStyle(.pureRed) }.bare.colorEffect(shader)
        #expect(try chart.drawn(20, 20).has([0, 0, 1, 1], at: 10, 10))
    }
}
