import Caustic
import Testing

@Suite struct GeometryGroupTests {
    private func dot(if isShown: Bool) -> some View {
        ZStack { if isShown { Color.pureBlue.frame(width: 10, height: 10).transition(.identity) } }
    }

    private func dotBounds(@ViewBuilder _ content: @escaping (Bool) -> some View) throws -> CGRect {
        try switching(content).played(at: [1.5])[0].bounds(channel: 2)
    }

    @Test func aNewViewMovesWithItsGroup() throws {
        let card = { (isLater: Bool) in Color.pureRed.frame(width: 20).overlay { dot(if: isLater) } }
        #expect(try dotBounds { card($0).padding(.leading, $0 ? 80 : 0) } == rect(85, 5, 10, 10))
        #expect(try dotBounds { card($0).geometryGroup().padding(.leading, $0 ? 80 : 0) } == rect(45, 5, 10, 10))
    }

    @Test func aNewViewKeepsToAnEdgeThatIsOnItsWay() throws {
        let card = { (isLater: Bool) in Color.pureRed.overlay(alignment: .trailing) { dot(if: isLater) } }
        #expect(try dotBounds { card($0).frame(width: $0 ? 100 : 20) } == rect(90, 5, 10, 10))
        #expect(try dotBounds { card($0).geometryGroup().frame(width: $0 ? 100 : 20) } == rect(50, 5, 10, 10))
    }

    @Test func aViewWithoutAnimationIsCarriedAlong() throws {
        let bounds = try dotBounds {
            dot(if: true).transaction { $0.animation = nil }.geometryGroup().padding(.leading, $0 ? 80 : 0)
        }
        #expect(bounds == rect(40, 5, 10, 10))
    }

    @Test func atRestItChangesNothing() throws {
        let content = HStack {
            box(20, 10)
            Text("Still")
            Color.blue.ignoresSafeArea()
        }
        let plain = content.safeAreaPadding(7).padding(3)
        let grouped = content.geometryGroup().safeAreaPadding(7).padding(3)
        #expect(try grouped.frames() == plain.frames())
        #expect(try grouped.drawn(120, 50) == plain.drawn(120, 50))
    }
}
