import Caustic
import CausticScene
import Testing

struct ChartSceneTests {
    @Test func aSceneKeepsItsOwnTypesOfTheSameNames() throws {
        let source = """
            import Charts
            struct Plot { let size = 3 }
            struct LineMark { let name = "own" }
            print(Plot().size, LineMark().name)
            """
        #expect(try printed(by: source) == ["3 own"])
    }

    @Test func chartsNeedTheirImport() throws {
        let source = #"Chart { BarMark(x: .value("a", "b"), y: .value("c", 1)) }"#
        #expect(try checked("import Charts\n" + source).errors.isEmpty)
        #expect(try checked(source).errors.first?.contains("import Charts") == true)
    }

    @Test func valuesComeBackInTheScenesTypes() throws {
        let source = """
            import Charts
            struct Percent: Plottable {
                let primitivePlottable: Double
                init?(primitivePlottable: Double) { self.primitivePlottable = primitivePlottable }
            }
            let bins = NumberBins(size: 5, range: 3...12)
            print(bins.thresholds, bins.index(for: 7), bins[1])
            Chart { RuleMark(y: .value("Share", Percent(primitivePlottable: 2.5)!)) }.chartYAxis {
                AxisMarks(values: [2.5]) { value in
                    let _ = print(value.as(Int.self)!, value.as(Percent.self)!.primitivePlottable, value.as(Date.self) == nil)
                }
            }
            """
        #expect(try printed(by: source) == ["[0, 5, 10, 15] 1 5..<10", "2 2.5 true"])
    }

    @Test func undeclaredCellsArePlottedAsWhatTheySpell() throws {
        let records = try DataFile().records(in: Array("name,value\na,1\nb,\nc,4\n".utf8))
        let source = """
            import Charts
            Chart(rows) { BarMark(x: .value("Name", $0.name), y: .value("Value", $0.value)) }
                .chartXAxis(.hidden).chartYAxis(.hidden).frame(width: 90, height: 100)
            """
        let data = try SceneData.gathering(records, under: "rows")[0]
        let picture = try interpreted(source, data: data, view: nil, seed: 0) { _ in }
        #expect([15, 45, 75].map(picture.height).isClose(to: [25, 0, 100], within: 0.01))
    }

    @Test func theReportHasAPageOfVectorsForEachRegion() throws {
        let folder = try TemporaryFolder()
        let scenes = projectFolder.appending(path: "Examples/Scenes").path
        let result = try folder.succeed(
            """
            caustic render '\(scenes)/SalesReport.swift' --data '\(scenes)/sales.csv' --rows rows --group region -o a.pdf
            for page in 1 2 3; do pdftotext -f $page -l $page a.pdf - | grep -x -E 'Europe|Americas|Asia'; done
            pdfimages -list a.pdf | tail -n +3 | wc -l
            pdftotext -f 3 -l 3 a.pdf - | grep -m 1 '^[$]' | tr -d '$,'
            """)
        var asia = 0
        for row in try projectFile("Examples/Scenes/sales.csv").components(separatedBy: "\n") where row.contains("Asia")
        {
            asia += try #require(Int(row.components(separatedBy: ",")[3]))
        }
        #expect(result.text == "Europe\nAmericas\nAsia\n0\n\(asia)\n")
    }

    @Test func aBadCellAmongTheRowsIsNamedByItsRow() throws {
        let folder = try TemporaryFolder()
        try folder.write("label,value\na,1\nb,n/a\n".utf8, to: "a.csv")
        let command =
            "caustic render \(projectFolder.path)/Examples/Scenes/DonutChart.swift --data a.csv --rows rows -o a.png"
        #expect(try shell(command, in: folder).errors.contains("in row 3"))
    }

    @Test(arguments: [
        ("--rows rows", "--rows needs --data"), ("--data a.csv --group name", "--group needs --rows"),
        ("--data a.csv --rows rows --group team", "row 2 has no 'team' to be grouped by"),
    ])
    func misusedRowsAreRefused(options: String, message: String) throws {
        let folder = try TemporaryFolder()
        try folder.write("name\nAda\n".utf8, to: "a.csv")
        try folder.write(#"Text("\(rows.count)")"#.utf8, to: "a.swift")
        #expect(try shell("caustic render a.swift \(options) -o a.png", in: folder).errors.contains(message))
    }
}
