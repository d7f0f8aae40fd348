import Caustic
import Testing

@Suite struct TextTests {
    /// Each character of Noto Sans Mono is 0.6 em wide, so here 12 points, and a line is 23.86 points high.
    private func typed(_ string: String) -> Text { Text(verbatim: string).font(.system(size: 20, design: .monospaced)) }
    private func box(columns: Int, lines: Int) -> CGSize {
        size(12 * CGFloat(columns), (23.86 * CGFloat(lines)).rounded(.up))
    }

    private func looksAlike(_ first: some View, _ second: some View, in proposal: ProposedViewSize = .unspecified)
        throws -> Bool
    {
        try first.drawn(proposal).distance(to: second.drawn()) <= 1
    }

    @Test func textWrapsToTheWidthAndThenTruncatesToTheHeight() throws {
        let text = typed("aaa bbb ccccc")
        #expect(try text.measured(.unspecified) == box(columns: 13, lines: 1))
        #expect(try text.measured(offer(100, nil)) == box(columns: 7, lines: 2))
        #expect(try looksAlike(text, typed("aaa\nbbb\nccccc"), in: offer(60, nil)))
        #expect(try looksAlike(text, typed("aaa\nbbb…"), in: offer(60, 60)))
        #expect(try looksAlike(typed("abcdefgh"), typed("abc\ndef\ngh"), in: offer(40, nil)))
    }

    /// Turned text is filled from its outlines. Upright text is up to a 32nd of a pixel from there, each way.
    @Test(arguments: [point(0, 0), point(0.3, 0.7), point(-21.53, -9.2), point(17.97, 8.03)])
    func keptGlyphsLookLikeTheirOutlinesEvenAtThePicturesEdge(shift: CGPoint) throws {
        let text = Text(verbatim: "Wavy fjord").font(.system(size: 23)).italic().fixedSize().offset(
            x: shift.x, y: shift.y)
        let (upright, turned) = (try text.drawn(100, 24), try text.rotationEffect(.radians(1e-7)).drawn(100, 24))
        #expect(turned.coverage > 100 && abs(upright.coverage / turned.coverage - 1) < 0.01)
        #expect(upright.distance(to: turned) <= 32)
    }

    @Test func truncationModes() throws {
        for (mode, expected) in [(Text.TruncationMode.tail, "abcd…"), (.head, "…ghij"), (.middle, "ab…ij")] {
            #expect(
                try looksAlike(
                    typed("abcdefghij").lineLimit(1).truncationMode(mode), typed(expected), in: offer(60, nil)))
        }
    }

    @Test func linesAreLimitedReservedAndSpaced() throws {
        #expect(try typed("a\r\nb\nc").lineLimit(2).measured() == box(columns: 2, lines: 2))
        #expect(try typed("a").lineLimit(3, reservesSpace: true).measured() == box(columns: 1, lines: 3))
        #expect(try typed("a\nb").lineSpacing(10).measured().height == 58)
        #expect(try typed("").measured() == box(columns: 0, lines: 1))
    }

    @Test func textShrinksBeforeItIsCut() throws {
        #expect(try typed("abcdefghij").lineLimit(1).minimumScaleFactor(0.3).measured(offer(60, nil)) == size(60, 12))
        #expect(try typed("abcdefghij").lineLimit(1).minimumScaleFactor(0.8).measured(offer(60, nil)).height == 20)
    }

    @Test func linesAreAligned() throws {
        for (alignment, expected) in [(TextAlignment.leading, "a\nbbb"), (.center, " a\nbbb"), (.trailing, "  a\nbbb")]
        {
            #expect(try looksAlike(typed("a\nbbb").multilineTextAlignment(alignment), typed(expected)))
        }
        let mirrored = typed("a\nbbb").multilineTextAlignment(.leading).environment(\.layoutDirection, .rightToLeft)
        #expect(try looksAlike(mirrored, typed("  a\nbbb")))
    }

    @Test func stylesHaveTheirSizes() throws {
        let sizes: [(Font, CGFloat)] = [
            (.largeTitle, 34), (.title, 28), (.title2, 22), (.title3, 20), (.body, 17), (.callout, 16),
            (.subheadline, 15),
            (.footnote, 13), (.caption, 12), (.caption2, 11),
        ]
        for (font, size) in sizes {
            #expect(try looksAlike(Text("Ag").font(font), Text("Ag").font(.system(size: size))))
        }
        #expect(try looksAlike(Text("Ag").font(.headline), Text("Ag").font(.system(size: 17, weight: .semibold))))
    }

    @Test func weightsAndDesignsDiffer() throws {
        let weights: [Font.Weight] = [.ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black]
        let inks = try weights.map { try Text("Ink").fontWeight($0).drawn().coverage }
        #expect(zip(inks, inks.dropFirst()).allSatisfy { $0 < $1 })
        #expect(
            Set(
                try [Font.Design.default, .serif, .rounded, .monospaced].map {
                    try Text("Ink").fontDesign($0).drawn().bytes
                }
            ).count == 4)
    }

    @Test func trackingCaseAndRules() throws {
        #expect(try typed("abc").tracking(5).measured().width == 51)
        #expect(try looksAlike(typed("abc").textCase(.uppercase), typed("ABC")))
        let underline = try typed("abc").underline(color: .pureRed).drawn().bounds(channel: 0)
        let strike = try typed("abc").strikethrough(color: .pureRed).drawn().bounds(channel: 0)
        #expect(underline.width == 36 && underline.minY > 19 && (10...15).contains(strike.minY))
    }

    @Test func joinedRunsKeepTheirOwnStyles() throws {
        let picture = try (Text("H").foregroundStyle(.pureRed) + Text("H").font(.system(size: 40))).foregroundStyle(
            .pureBlue
        ).drawn()
        let (red, blue) = (picture.bounds(channel: 0), picture.bounds(channel: 2))
        #expect(red.maxX < blue.minX && red.maxY == blue.maxY && blue.height == 28 && red.height == 12)
    }

    @Test func onlyLiteralsAreMarkdown() throws {
        let starred = "**b**"
        #expect(try looksAlike(Text("a **b**"), Text("a ") + Text("b").bold()))
        #expect(try looksAlike(Text(starred), Text(verbatim: "**b**")))
        #expect(try looksAlike(Text("*\(starred)* \(3)"), Text(verbatim: "**b**").italic() + Text(" 3")))
        #expect(try looksAlike(Text("<b>a</b>"), Text(verbatim: "<b>") + Text("a") + Text(verbatim: "</b>")))
    }

    @Test func valuesAreFormatted() throws {
        #expect(try looksAlike(Text("\(2.345, specifier: "%.1f") \(7, specifier: "%03d%%")"), Text("2.3 007%")))
        #expect(
            try looksAlike(
                Text(1234.5, format: .number).environment(\.locale, Locale(identifier: "de")), Text("1.234,5")))
        #expect(try looksAlike(Text(Date(timeIntervalSince1970: 0), style: .date), Text("January 1, 1970")))
        #expect(try failure { try Text("\(1.5, specifier: "%s")").drawn() }.message.contains("%s"))
    }

    @Test func aFontFileIsFoundByItsNameOrItsFamily() throws {
        let folder = try TemporaryFolder()
        try folder.write(
            Data(contentsOf: URL(filePath: "/usr/share/fonts/truetype/noto/NotoSerif-Bold.ttf")), to: "Fonts/Brand.TTF")
        try folder.write("not a font".utf8, to: "broken.ttf")
        func drawn(_ name: String) throws -> Bitmap {
            let renderer = ImageRenderer(content: Text("Ag").font(.custom(name, size: 17)))
            renderer.resourceFolder = URL(filePath: folder.path)
            return try renderer.bitmap()
        }
        let expected = try Text("Ag").font(.custom("Noto Serif", size: 17)).bold().drawn()
        for name in ["Brand.TTF", "Brand", "brand.ttf", "Fonts/Brand"] {
            #expect(try drawn(name).distance(to: expected) == 0, "\(name)")
        }
        #expect(
            try drawn("Fonts/Brand.TTF").distance(to: expected) == 0 && drawn("Noto Serif").distance(to: expected) == 0)
        #expect(try Text("Ag").font(.custom("Noto Serif", size: 17)).drawn().distance(to: expected) > 0)
        #expect(try failure { try drawn("broken.ttf") }.message == "not a TrueType, OpenType or WOFF font")
        #expect(try failure { try drawn("none.otf") }.place == folder["none.otf"])
    }

    @Test func textAtItsOwnSizeNeverChanges() throws {
        var random = SeededGenerator(seed: 3)
        let words = ["a", "quick", "wordy-word", "水面に光", "الضوء", "🌊", "\n", "\t", "प्रकाश", "\0"]
        for _ in 0..<60 {
            let text = Text("x" + (0..<12).map { _ in random.pick(from: words) }.joined(separator: " "))
            let width = CGFloat.random(in: 60...300, using: &random)
            let chosen = try text.measured(offer(width, nil))
            #expect(chosen.width <= width)
            #expect(try text.measured(ProposedViewSize(chosen)) == chosen)
        }
    }
}
