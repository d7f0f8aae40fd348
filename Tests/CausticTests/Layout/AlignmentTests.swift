import Caustic
import Testing

@Suite struct AlignmentTests {
    private enum Third: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 3 }
    }

    @Test func aStackIsTheUnionOfItsAlignedChildren() throws {
        let column = VStack(alignment: .leading, spacing: 0) {
            box(40, 10)
            box(40, 10).alignmentGuide(.leading) { $0[.trailing] - 10 }
        }
        #expect(try column.frames() == [rect(30, 0, 40, 10), rect(0, 10, 40, 10)])
        #expect(try column.measured() == size(70, 20))
    }

    @Test func aCustomAlignmentHasItsDefault() throws {
        #expect(
            try HStack(alignment: VerticalAlignment(Third.self)) {
                box(1, 30)
                box(1, 90)
            }.frames().map(\.minY) == [20, 0])
    }

    @Test func anExplicitGuideComesUpThroughContainers() throws {
        let third = VerticalAlignment(Third.self)
        let row = HStack(alignment: third) {
            box(1, 6)
            VStack(spacing: 0) {
                Color.red.frame(height: 50)
                box(1, 10).alignmentGuide(third) { $0[.bottom] }
            }
            .padding(7)
        }
        #expect(try row.frames().map(\.minY) == [65, 57])
    }

    @Test func framesAndOverlaysUseGuides() throws {
        let badge = box(10, 10).alignmentGuide(.top) { $0.height / 2 }.alignmentGuide(.trailing) { $0.width / 2 }
        #expect(try Color.red.overlay(alignment: .topTrailing) { badge }.frames() == [rect(195, -5, 10, 10)])
        #expect(try badge.frame(width: 50, height: 50, alignment: .top).frames() == [rect(20, -5, 10, 10)])
    }

    /// The system font's ascent is 0.952 of its size, and its descent 0.241.
    @Test func textLinesUpByItsBaselines() throws {
        let text = Text("a\nb").font(.system(size: 100))
        #expect(
            try HStack(alignment: .firstTextBaseline) {
                text.padding(5)
                box(5, 10)
            }.frames(.unspecified)[0].maxY == 5 + 95)
        let row = HStack(alignment: .lastTextBaseline) {
            VStack { text }
            box(5, 10)
        }
        let secondBaseline = 95.2 + 119.3
        #expect(try abs(row.frames(.unspecified)[0].maxY - secondBaseline) <= 0.5)
    }
}
