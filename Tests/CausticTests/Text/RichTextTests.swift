import Caustic
import Testing

@Suite struct RichTextTests {
    /// Each character is 12 points wide.
    private func typed(_ string: String) -> Text { Text(verbatim: string).font(.system(size: 20, design: .monospaced)) }

    @Test func balancedLinesAreOfLikeLength() throws {
        let text = typed("aa bb cc dd ee ff")
        #expect(try text.textWrap(.balance).drawn(offer(180, nil)) == typed("aa bb cc\ndd ee ff").drawn())
        #expect(try text.drawn(offer(180, nil)) == typed("aa bb cc dd ee\nff").drawn())
        #expect(try typed("abcdefgh i").textWrap(.balance).drawn(offer(100, nil)) == typed("abcdefgh\ni").drawn())
    }

    @Test func textTightensOnlyIfThatIsEnough() throws {
        let text = typed("abcdefghij").lineLimit(1)
        #expect(try text.allowsTightening(true).measured(offer(115, nil)).width == 114)
        #expect(try text.allowsTightening(true).drawn(offer(100, nil)) == text.drawn(offer(100, nil)))
    }

    @Test func anAttributedStringIsDrawnAsItsRunsAre() throws {
        var string = try AttributedString(markdown: "a **b** c")
        let last = try #require(string.range(of: "c"))
        string[last].foregroundColor = .red
        string[last].underlineStyle = .single
        let expected = try (Text("a **b** ") + Text("c").foregroundStyle(.red).underline()).drawn()
        #expect(try Text(string).drawn() == expected)
        let scene = """
            var string = try! AttributedString(markdown: "a **b** c")
            if let last = string.range(of: "c") { string[last].foregroundColor = .red; string[last].underlineStyle = .single }
            Text(string)
            """
        #expect(try interpreted(scene) == expected)

        var marked = AttributedString("  ")
        marked.backgroundColor = .pureRed
        #expect(try Text(marked).font(.system(size: 20, design: .monospaced)).drawn().bounds(channel: 0).width == 24)
    }

    @Test func relativeDatesFollowTheClock() throws {
        let due = Date(timeIntervalSinceReferenceDate: 2 * 3600 + 23 * 60 + 10)
        #expect(try Text(due, style: .relative).drawn() == Text("2 hours, 23 minutes").drawn())
        #expect(try Text(due, style: .offset).drawn() == Text("-2 hours").drawn())
        let start = Date(timeIntervalSinceReferenceDate: 0)
        let shown = try Text(timerInterval: start...start + 62).played(at: [0, 3, 100])
        #expect(try shown == ["1:02", "0:59", "0:00"].flatMap { try Text(verbatim: $0).played(at: [0]) })
    }

    @Test func onlyTheDigitsThatChangeRoll() throws {
        let frames = try switching { typed($0 ? "13" : "12").contentTransition(.numericText()) }.played(at: [0, 1.5, 2])
        #expect(frames[1].distance(to: frames[0]) > 64 && frames[1].distance(to: frames[2]) > 64)
        #expect((0..<12).allSatisfy { x in (0..<20).allSatisfy { frames[1][x, $0] == frames[0][x, $0] } })
        #expect(try frames[2] == switching { _ in typed("13") }.played(at: [0])[0])
    }

    @Test func redactedTextIsABarOfItsOwnSize() throws {
        let redacted = try typed("a secret").redacted(reason: .placeholder).drawn()
        #expect(try redacted == typed("12345678").privacySensitive().redacted(reason: .privacy).drawn())
        #expect(redacted.width == 96 && redacted.has([0, 0, 0, 0.16], at: 18, 12))
        #expect(try typed("a").unredacted().redacted(reason: .placeholder).drawn() == typed("a").drawn())
    }
}
