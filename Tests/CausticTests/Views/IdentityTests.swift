import Caustic
import Testing

@Suite struct IdentityTests {
    /// As wide as the number of times that the same view has been rendered.
    private struct Age: Layout {
        func makeCache(subviews: Subviews) -> CGFloat { 1 }
        func updateCache(_ cache: inout CGFloat, subviews: Subviews) { cache += 1 }
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout CGFloat) -> CGSize {
            size(cache, 1)
        }
        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout CGFloat) {}
    }

    private func ages<Input>(_ inputs: [Input], @ViewBuilder of view: (Input) -> some View) throws -> [Int] {
        let renderer = ImageRenderer(content: view(inputs[0]))
        return try inputs.map {
            renderer.content = view($0)
            return try renderer.bitmap().width
        }
    }

    @Test func aViewStaysItselfWhenItsModifiersChange() throws {
        #expect(try ages([1, 2, 3]) { Age {}.frame(height: $0) } == [1, 2, 3])
    }

    @Test func branchesAreDifferentViews() throws {
        #expect(try ages([true, true, false, true]) { if $0 { Age {} } else { Age {} } } == [1, 2, 1, 1])
    }

    @Test func aNewIDIsANewView() throws {
        #expect(try ages(["a", "a", "b", "b"]) { Age {}.id($0) } == [1, 2, 1, 2])
    }

    @Test func elementsKeepTheirIdentityWhenTheyMove() throws {
        let widths = try ages([["a"], ["b", "a"], ["a", "c", "b"]]) { ids in
            HStack(spacing: 0) { ForEach(ids, id: \.self) { _ in Age {} } }
        }
        #expect(widths == [1, 1 + 2, 3 + 1 + 2])
    }

    @Test func aSiblingComingAndGoingChangesNothing() throws {
        #expect(
            try ages([true, false, true]) { isShown in
                VStack {
                    if isShown { box(1, 1) }
                    Age {}
                }
            } == [1, 2, 3])
    }
}
