import Caustic
import Testing

private enum Length: EnvironmentKey {
    static let defaultValue: CGFloat? = 3
}

extension EnvironmentValues {
    fileprivate var length: CGFloat? {
        get { self[Length.self] }
        set { self[Length.self] = newValue }
    }
}

@Suite struct EnvironmentTests {
    private struct Ruler: View {
        let name = "before the property"
        @Environment(\.length) private var length

        var body: some View { box(length ?? 99, 1) }
    }

    @Test func valuesFlowDownAndTheNearestWins() throws {
        let row = HStack {
            Ruler()
            Ruler().environment(\.length, 7)
            Ruler().environment(\.length, nil)
            Ruler().transformEnvironment(\.length) { $0? *= 2 }
        }
        #expect(try row.widths(in: 200) == [3, 7, 99, 6])
        #expect(try row.environment(\.length, 10).widths(in: 200) == [10, 7, 99, 20])
    }

    @Test func modifiersAndNestedPropertiesReadItToo() throws {
        @propertyWrapper struct Doubled: DynamicProperty {
            @Environment(\.length) private var length
            var wrappedValue: CGFloat { 2 * (length ?? 0) }
        }
        struct Widened: ViewModifier {
            @Doubled var width
            func body(content: Content) -> some View { content.frame(width: width) }
        }
        #expect(try Color.red.modifier(Widened()).environment(\.length, 20).measured().width == 40)
    }

    @Test func theScaleAndTheSchemeAreInIt() throws {
        struct Hairline: View {
            @Environment(\.displayScale) var scale
            var body: some View { Color.primary.frame(width: 1 / scale, height: 1) }
        }
        let picture = try Hairline().colorScheme(.dark).drawn(scale: 4)
        #expect(picture.width == 1 && picture.has([1, 1, 1, 1], at: 0, 3))
    }
}
