import Caustic
import Testing

struct XcodeTests {
    @Test(arguments: [
        ("Color(.systemGray6)", "#f2f2f7"), ("Color(uiColor: .systemGray6).colorScheme(.dark)", "#1c1c1e"),
        ("Color(.red)", "#ff0000"),
        ("Color(Color.red)", "#ff3b30"), ("Color(#colorLiteral(red: 0, green: 1, blue: 1, alpha: 1))", "#00ffff"),
        ("Color(UIColor.separator.withAlphaComponent(1))", "#3c3c43"),
    ])
    func platformColours(source: String, expected: String) throws {
        #expect(try interpreted(source).distance(to: Color(expected).drawn()) == 0)
    }

    @Test func aPreviewsFixedLayoutIsItsSize() throws {
        let picture = try interpreted("Circle().previewLayout(.fixed(width: 30, height: 20)).previewDevice(\"Any\")")
        #expect(picture.size == PixelSize(width: 30, height: 20))
    }

    @Test func theScreenNeedsACanvas() throws {
        #expect(
            try failure { try interpreted("Circle().frame(width: UIScreen.main.bounds.width)") }.message.contains(
                "give the picture a size"))
    }

    @Test func aContainerIsTheProposal() throws {
        let columns = try Color.red.containerRelativeFrame(.horizontal, count: 4, span: 2, spacing: 10).drawn(
            offer(230, 40))
        #expect(columns.size == PixelSize(width: 110, height: 40))
        let half = try Color.red.containerRelativeFrame([.horizontal, .vertical]) { length, _ in length / 2 }.drawn(
            offer(60, nil))
        #expect(half.size == PixelSize(width: 30, height: 10))
    }
}
