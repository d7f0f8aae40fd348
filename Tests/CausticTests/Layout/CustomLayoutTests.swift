import Caustic
import Testing

@testable import Gallery

@Suite struct CustomLayoutTests {
    @Test func radial() throws {
        let frames = try RadialLayout { ForEach(0..<4) { _ in box(20, 20) } }.frames(offer(100, 100))
        let expected = [rect(40, 0, 20, 20), rect(80, 40, 20, 20), rect(40, 80, 20, 20), rect(0, 40, 20, 20)]
        #expect(frames.count == 4 && zip(frames, expected).allSatisfy { $0.isClose(to: $1) })
    }

    @Test func equalWidthsWithDefaultSpacing() throws {
        #expect(
            try EqualWidthLayout {
                box(nil, 10)
                box(40, 10)
            }.frames() == [rect(0, 0, 40, 10), rect(48, 0, 40, 10)])
    }

    @Test func relativeWidthsFromLayoutValues() throws {
        #expect(
            try RelativeWidthLayout(spacing: 0) {
                box(nil, 1)
                box(nil, 1).share(3).padding(0)
            }.widths(in: 200) == [50, 150])
    }

    @Test func flowLeavesSlicesToAStack() throws {
        let frames = try FlowLayout(spacing: 10) {
            box(100, 10)
            box(90, 20)
            box(50, 10)
            box(50, 10)
        }.frames()
        #expect(frames == [rect(0, 5, 100, 10), rect(110, 0, 90, 20), rect(0, 30, 50, 10), rect(60, 30, 50, 10)])
    }

    @Test func masonry() throws {
        let frames = try MasonryLayout(columns: 2, spacing: 0) {
            box(nil, 50)
            box(nil, 10)
            box(nil, 10)
        }.frames()
        #expect(frames == [rect(0, 0, 100, 50), rect(100, 0, 100, 10), rect(100, 10, 100, 10)])
    }

    private struct Idle: Layout {
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize { size(50, 50) }
        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {}

        func explicitAlignment(
            of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
            cache: inout Void
        ) -> CGFloat? {
            guide == .top ? 7 : nil
        }
    }

    @Test func whatIsNotPlacedIsCentred() throws {
        #expect(try Idle { box(10, 20) }.frames() == [rect(20, 15, 10, 20)])
    }

    @Test func aLayoutSetsItsOwnGuides() throws {
        #expect(
            try HStack(alignment: .top) {
                Idle {}
                box(1, 1)
            }.frames()[0].minY == 7)
    }

    @Test func anyLayoutKeepsTheAxisForSpacers() throws {
        #expect(try AnyLayout(VStackLayout()) { Spacer() }.measured() == size(0, 100))
        #expect(try AnyLayout(AnyLayout(HStackLayout())) { Spacer() }.measured() == size(200, 0))
    }

    @Test func anyLayoutCanBeCalledByAnother() throws {
        struct Forwarding: Layout {
            let inner: AnyLayout
            func makeCache(subviews: Subviews) -> AnyLayout.Cache { inner.makeCache(subviews: subviews) }
            func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout AnyLayout.Cache) -> CGSize {
                inner.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
            }
            func placeSubviews(
                in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout AnyLayout.Cache
            ) {
                inner.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
            }
        }
        #expect(
            try Forwarding(inner: AnyLayout(EqualWidthLayout())) {
                box(nil, 1)
                box(40, 1)
            }.widths(in: 200) == [40, 40])
    }
}
