import Caustic
import Testing

@Suite struct BuilderTests {
    @Test(arguments: 0..<3) func branchesAndOptionals(choice: Int) throws {
        let optional: CGFloat? = choice == 1 ? 9 : nil
        let row = HStack {
            if choice > 0 { box(1, 1) }
            if let optional { box(optional, 1) } else { EmptyView() }
            switch choice {
            case 0: box(2, 1)
            case 1: AnyView(box(3, 1))
            default: Optional<Text>.none
            }
        }
        #expect(try row.widths(in: 200) == [[2], [1, 9, 3], [1]][choice])
    }

    @Test func anyNumberOfChildren() throws {
        let dot = box(1, 1)
        #expect(
            try HStack(spacing: 0) {
                dot
                dot
                dot
                dot
                dot
                dot
                dot
                dot
                dot
                dot
                dot
                dot
            }.measured().width == 12)
    }

    @Test func aModifierOnAGroupAppliesToEach() throws {
        struct Pair: View {
            var body: some View {
                box(10, 1)
                box(10, 1)
            }
        }
        struct Roomy: ViewModifier {
            func body(content: Content) -> some View { content.padding(1) }
        }
        #expect(
            try HStack(spacing: 0) {
                Group {
                    Pair()
                    box(10, 1)
                }.padding(5)
            }.measured().width == 60)
        #expect(try HStack(spacing: 0) { Pair().modifier(Roomy().concat(Roomy())) }.measured().width == 28)
        #expect(try Pair().measured() == size(10, 10))
    }

    @Test func forEachTakesIdentifiableData() throws {
        struct Item: Identifiable { let id: CGFloat }
        #expect(
            try HStack { ForEach([Item(id: 3), Item(id: 4), Item(id: 4)]) { box($0.id, 1) } }.widths(in: 200) == [
                3, 4, 4,
            ])
    }
}
