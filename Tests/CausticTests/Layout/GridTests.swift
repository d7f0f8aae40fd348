import Caustic
import Testing

@Suite struct GridTests {
    @Test func cellsLineUpInColumnsAndRows() throws {
        let grid = Grid(horizontalSpacing: 2, verticalSpacing: 4) {
            GridRow {
                box(10, 10)
                box(40, 20).gridColumnAlignment(.trailing)
            }
            GridRow(alignment: .top) {
                box(30, 6)
                box(10, 2)
            }
        }
        #expect(
            try grid.frames() == [rect(10, 5, 10, 10), rect(32, 0, 40, 20), rect(0, 24, 30, 6), rect(62, 24, 10, 2)])
    }

    @Test func flexibleColumnsShareWhatIsLeft() throws {
        let grid = Grid(horizontalSpacing: 0, verticalSpacing: 0) {
            GridRow {
                box(nil, nil)
                box(40, 20)
                box(nil, nil)
            }
            GridRow { box(nil, nil).gridCellColumns(2) }
        }
        #expect(
            try grid.frames() == [rect(0, 0, 80, 50), rect(80, 15, 40, 20), rect(120, 0, 80, 50), rect(0, 50, 120, 50)])
    }

    @Test func aViewOutsideARowSpansTheGrid() throws {
        func grid(unsized: Axis.Set) -> some View {
            Grid {
                GridRow {
                    box(20, 5)
                    box(30, 5).gridCellAnchor(.trailing)
                }
                Divider().probed().gridCellUnsizedAxes(unsized)
            }
        }
        #expect(try grid(unsized: .horizontal).frames()[2] == rect(0, 13, 58, 1))
        #expect(try grid(unsized: []).frames()[1...] == [rect(170, 0, 30, 5), rect(0, 13, 200, 1)])
    }

    @Test func lazyColumnsAreFixedFlexibleOrAdaptive() throws {
        func frames(_ columns: [GridItem], count: Int) throws -> [CGRect] {
            try LazyVGrid(columns: columns, spacing: 5) { ForEach(0..<count) { _ in box(nil, 20) } }.frames()
        }
        #expect(
            try frames([GridItem(.fixed(50), spacing: 10), GridItem()], count: 3) == [
                rect(0, 0, 50, 20), rect(60, 0, 140, 20), rect(0, 25, 50, 20),
            ])
        #expect(
            try frames([GridItem(.adaptive(minimum: 50), spacing: 10)], count: 4).suffix(2) == [
                rect(140, 0, 60, 20), rect(0, 25, 60, 20),
            ])
        #expect(try frames([GridItem(.flexible(maximum: 40))], count: 1) == [rect(80, 0, 40, 20)])
        #expect(try frames([GridItem(.adaptive(minimum: 0), spacing: 0)], count: 2).map(\.minX) == [0, 1])
    }

    @Test func aSectionsHeaderHasALineOfItsOwn() throws {
        let grid = LazyHGrid(rows: [GridItem(spacing: 0), GridItem()], spacing: 0) {
            Section {
                box(10, nil)
            } header: {
                box(4, nil)
            }
        }
        #expect(try grid.frames() == [rect(0, 0, 4, 100), rect(4, 0, 10, 50)])
    }
}
