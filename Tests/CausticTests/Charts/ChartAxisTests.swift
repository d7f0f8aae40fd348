import Caustic
import Testing

@testable import Charts

struct ChartAxisTests {
    @Test(arguments: [
        ([3.0, 97], [0.0, 25, 50, 75, 100]), ([138], [0, 50, 100, 150]), ([-12, 28], [-20, -10, 0, 10, 20, 30]),
        ([0.37], [0, 0.1, 0.2, 0.3, 0.4]), ([2], [0, 1, 2]), ([0], [0, 1]),
    ])
    func ticksAreRound(values: [Double], expected: [Double]) throws {
        #expect(try chartModel { bars(values) }.axes.y?.labelled == expected)
    }

    @Test func ticksCoverAnyExtentEvenly() {
        var random = SeededRandom(seed: 3)
        for _ in 0..<500 {
            let scale = pow(10, Double.random(in: -200...200, using: &random))
            let extent = Band(.random(in: -1...1, using: &random) * scale, .random(in: -1...1, using: &random) * scale)
            let ticks = NumberTicks.round(covering: extent, count: 5)
            #expect((3...9).contains(ticks.count), "\(extent)")
            let covered = Band(ticks[0], ticks[ticks.count - 1])
            #expect(covered.contains(extent.lower) && covered.contains(extent.upper))
            let step = covered.length / Double(ticks.count - 1)
            #expect(zip(ticks, ticks.dropFirst()).allSatisfy { abs(($1 - $0) / step - 1) < 1e-6 })
        }
    }

    @Test func aLogarithmicAxisHasPowersOfTen() throws {
        let model = try chartModel {
            $0.axes.y.type = .log
        } of: {
            line([3, 0, -1, 700])
        }
        #expect(model.axes.y?.labelled == [1, 10, 100, 1000])
    }

    @Test func datesAreMarkedAtTheStartsOfMonths() throws {
        let model = try chartModel {
            ForEach([day(2026, 1, 20), day(2026, 12, 5)], id: \.self) { PointMark(x: .value("Day", $0)) }
        }
        let expected = [3, 5, 7, 9, 11].map { day(2026, $0, 1).timeIntervalSinceReferenceDate }
        #expect(model.axes.x?.labelled == expected)
    }

    @Test func daysFollowTheClocksOfTheirZone() throws {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = try #require(TimeZone(identifier: "Europe/Paris"))
        let bins = DateBins(unit: .day, range: day(2026, 3, 28)...day(2026, 3, 30), calendar: calendar)
        #expect(bins.map { $0.upperBound.timeIntervalSince($0.lowerBound) / 3600 } == [24, 23, 24])
    }

    @Test func binsHoldTheirValues() {
        let bins = NumberBins(size: 5, range: 3...19)
        #expect(bins.thresholds == [0, 5, 10, 15, 20])
        #expect([-1, 0, 9, 10, 20, 21].map(bins.index) == [-1, 0, 1, 2, 3, 4])
        #expect(NumberBins(range: 0.0...1, count: 4).thresholds == [0, 0.25, 0.5, 0.75, 1])
    }

    @Test(arguments: [3, 12, 40, 150]) func labelsDoNotCollide(count: Int) throws {
        let chart = Chart { bars(Array(repeating: 1, count: count)) }.chartYAxis(.hidden)
            .chartXAxis { AxisMarks { AxisValueLabel { box(30, 10) } } }
        let frames = try chart.frames(offer(300, 100)).filter(\.isFinite)
        #expect(frames.count >= 3)
        #expect(zip(frames, frames.dropFirst()).allSatisfy { $0.maxX < $1.minX })
        #expect(frames.allSatisfy(rect(0, 0, 300, 100).contains))
    }

    @Test func categoriesAreNamedAboveTheirBarsOnlyIfThereIsRoom() throws {
        func plot(count: Int) throws -> CGRect? {
            try Chart(0..<count, id: \.self) { BarMark(x: .value("Value", 1), y: .value("Name", "\($0)")) }
                .chartPlotStyle { $0.probed() }.frames(offer(200, 200)).first
        }
        #expect(try plot(count: 3)?.minX == 0)
        #expect(try plot(count: 12)?.minX ?? 0 > 10)
    }

    @Test func aChartFillsItsProposalUnlessItsPlotHasAFrame() throws {
        let chart = Chart { bars([1, 2]).foregroundStyle(by: .value("Kind", "a")) }.chartXAxisLabel("Name")
        #expect(try chart.measured(offer(300, 200)) == size(300, 200))
        #expect(try chart.bare.chartPlotStyle { $0.frame(height: 40) }.measured(offer(300, 200)).height < 70)
    }

    @Test func aProxyConvertsBothWays() throws {
        var found: ChartProxy?
        _ = try Chart { bars([1, 2]) }.chartYScale(domain: [10, 0], range: .plotDimension(padding: 10)).bare
            .chartOverlay { proxy in running { found = proxy } }.measured(offer(200, 120))
        let proxy = try #require(found)
        #expect(proxy.position(for: (x: "bar 1", y: 2)) == point(150, 30))
        #expect(proxy.positionRange(forX: "bar 0") == 0...100 && proxy.position(forX: "none") == nil)
        #expect(proxy.value(atX: 199) == "bar 1" && proxy.value(atY: 60) == 5.0)
    }

    @Test func aChartThatScrollsShowsItsFirstWindow() throws {
        let chart = Chart { bars([1, 2, 3, 4]) }.chartScrollableAxes(.horizontal).chartXVisibleDomain(length: 2)
        let picture = try chart.chartScrollPosition(initialX: "bar 3").bare.drawn(100, 100)
        #expect([25, 75].map(picture.height).isClose(to: [75, 100], within: 0.01))
    }

    @Test(
        arguments: [
            [], [5], [3, 3, 3], [0, 0], [.nan], [1, .infinity, -.infinity], [1e308, -1e308, 1],
            [.leastNonzeroMagnitude, 0],
            [1e300, 1e300],
        ] as [[Double]])
    func oddDataGivesAChart(values: [Double]) throws {
        for type in [ScaleType.linear, .log, .symmetricLog, .squareRoot, .category] {
            let chart = Chart(values.indices, id: \.self) { index in
                let x = PlottableValue.value("X", Date(timeIntervalSince1970: values[index]), unit: .day)
                let y = PlottableValue.value("Y", values[index])
                BarMark(x: x, y: y, stacking: .normalized)
                AreaMark(x: x, y: y).interpolationMethod(.catmullRom)
                LineMark(x: x, y: y).symbol(.square).symbolSize(by: y).foregroundStyle(by: y)
                SectorMark(angle: y, innerRadius: .ratio(values[index]), angularInset: values[index])
            }
            for side in [0.0, 120] {
                let picture = try chart.chartYScale(type: type).frame(width: side, height: side).padding(1).drawn()
                #expect(picture.size.width == Int(side) + 2)
            }
        }
        #expect(try Chart { line(values) }.drawn(120, 120).coverage > 20)
    }

    @Test func mistakesAreNamed() throws {
        func message(_ view: some View) throws -> String { try failure { try view.drawn(100, 100) }.message }
        let mixed = Chart {
            bars([1])
            line([1])
        }
        #expect(try message(mixed) == "the chart's x axis has both categories and numbers")
        let chart = Chart { bars([1e6]) }
        #expect(try message(chart.chartYScale(domain: 0...1, type: .log)).contains("must be above zero"))
        #expect(try message(chart.chartYAxis { AxisMarks(values: .stride(by: 0)) }).contains("a stride of 0"))
        #expect(try message(chart.chartYAxis { AxisMarks(values: .stride(by: 1)) }).contains("limit of 10000 values"))
        let endless = Chart(0..<Int.max, id: \.self) { PointMark(x: .value("X", $0)) }
        #expect(try message(endless).contains("limit of 1000000 marks"))
    }
}
