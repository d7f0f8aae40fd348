import Caustic
import Testing

@Suite struct ContainerShapeTests {
    private func rounded(_ radius: CGFloat) -> RoundedRectangle {
        RoundedRectangle(cornerRadius: radius, style: .circular)
    }

    private func expectSame(_ view: some View, _ expected: some View, sourceLocation: SourceLocation = #_sourceLocation)
        throws
    {
        #expect(try view.drawn(120, 100) == expected.drawn(120, 100), sourceLocation: sourceLocation)
    }

    @Test func cornersAreConcentricWithTheContainers() throws {
        try expectSame(ContainerRelativeShape().padding(10).containerShape(rounded(30)), rounded(20).padding(10))
        try expectSame(ContainerRelativeShape().padding(35).containerShape(rounded(30)), Rectangle().padding(35))
        try expectSame(
            Color.red.clipShape(.containerRelative).padding(10).padding(.leading, 25).containerShape(rounded(30)),
            Color.red.clipShape(rounded(20)).padding(10).padding(.leading, 25))
        try expectSame(
            ContainerRelativeShape().inset(by: 2).strokeBorder(lineWidth: 4).padding(10).containerShape(rounded(30)),
            rounded(18).strokeBorder(lineWidth: 4).padding(12))
    }

    @Test func theNearestContainerCounts() throws {
        try expectSame(ContainerRelativeShape().padding(10), Rectangle().padding(10))
        try expectSame(
            ContainerRelativeShape().padding(5).containerShape(rounded(12)).padding(5).containerShape(.capsule),
            rounded(7).padding(10))
        try expectSame(
            ContainerRelativeShape().padding(5).containerShape(.containerRelative).geometryGroup().padding(5)
                .containerShape(rounded(30)),
            rounded(20).padding(10))
    }

    @Test func theCornersMoveWithThePadding() throws {
        let moving = switching { ContainerRelativeShape().padding($0 ? 6 : 0).containerShape(rounded(10)) }
        #expect(try moving.played(at: [1.5]) == rounded(7).padding(3).played(at: [0]))
    }
}
