import Caustic
import Foundation
import Testing

@Suite struct SystemFontTests {
    /// The widths of ink in pictures that iOS drew for public snapshot tests, such as cashapp/AccessibilitySnapshot's.
    @Test(arguments: [
        ("Lorem ipsum dolor sit", Font.largeTitle, 306.0), ("Hello PreviewSnapshots", .title, 288),
        ("Lorem ipsum dolor sit amet, consectetur", .body, 305), ("PreviewSnapshots", .subheadline, 124),
        ("Bookmarks", .largeTitle.bold(), 174.7), ("Your Daily Digest", .title2, 160),
        ("No Articles Available", .title3, 176),
        ("Important Email", .headline, 123), ("A personalized, on-device AI summary", .callout, 277.3),
        ("Tap an account to view details", .footnote, 181.7), ("Restore Purchases", .caption, 104),
        ("Payment will be charged to your Apple ID at confirmation of", .caption2, 310.7),
    ])
    func textIsAsWideAsOnIOS(text: String, font: Font, width: Double) throws {
        #expect(try abs(Text(text).font(font).drawn(scale: 3).bounds().width / 3 / width - 1) < 0.02)
    }

    /// The heights are those that skiptools/skip-ui records of iOS, and the pitches are those of Apple's guidelines.
    @Test(arguments: [
        (Font.largeTitle, 41.0, 41.0), (.title, 34, 34), (.title2, 27, 28), (.title3, 24, 25), (.headline, 21, 22),
        (.body, 21, 22), (.callout, 20, 21), (.subheadline, 18, 20), (.footnote, 16, 18), (.caption, 15, 16),
        (.caption2, 14, 13),
    ])
    func linesAreAsTallAsOnIOS(font: Font, height: Double, pitch: Double) throws {
        #expect(try Text("X").font(font).measured(.unspecified).height == height)
        #expect(try Text("X\nX\nX").font(font).measured(.unspecified).height == height + 2 * pitch)
    }

    private func height(_ font: Font, at size: DynamicTypeSize) throws -> CGFloat {
        try Text("X\nX").font(font).dynamicTypeSize(size).measured(.unspecified).height
    }

    private struct Box: View {
        @ScaledMetric var side = 17.0
        var body: some View { Color.red.frame(width: side, height: side) }
    }

    @Test func dynamicTypeScalesStylesAndLeavesFixedSizes() throws {
        let expected: CGFloat = ceil(1.193 * 53 + 62)
        let tallest = try height(.body, at: .accessibility5)
        #expect(tallest == expected)
        #expect(try height(.system(size: 17), at: .accessibility5) == height(.system(size: 17), at: .large))
        #expect(
            try height(.custom("Inter", size: 17), at: .xxxLarge) == height(.custom("Inter", fixedSize: 23), at: .large)
        )
        let capped = Text("X").dynamicTypeSize(...DynamicTypeSize.xLarge).dynamicTypeSize(.accessibility3)
        #expect(try capped.drawn() == Text("X").font(.system(size: 19)).drawn())
        #expect(try abs(Box().dynamicTypeSize(.accessibility1).measured().width - 28) < 1e-9)
    }

    @Test func anInnerWeightBeatsAnOuterBold() throws {
        let light = try Text("Ink").fontWeight(.light).drawn()
        #expect(try VStack { Text("Ink").fontWeight(.light) }.bold().drawn() == light)
        #expect(try VStack { Text("Ink") }.fontWeight(.light).bold().drawn() == light)
        #expect(try VStack { Text("Ink").bold() }.fontWeight(.light).drawn() == Text("Ink").bold().drawn())
    }

    @Test func anItalicIsNotCutOff() throws {
        let text = Text("fjord of").font(.system(size: 80, design: .serif)).italic()
        #expect(try abs(text.drawn().coverage - text.padding(30).drawn().coverage) < 1)
    }
}
