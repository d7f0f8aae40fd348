import Caustic
import Testing

/// By default it is 4 by 2, and its left quarter is red.
func svg(
    _ attributes: String = #"width="4" height="2""#, _ body: String = #"<rect width="1" height="2" fill="red"/>"#
) -> String {
    #"<svg xmlns="http://www.w3.org/2000/svg" \#(attributes)>\#(body)</svg>"#
}

@Suite struct SVGTests {
    private static let red = SIMD4<Double>(1, 0, 0, 1)

    private func decode(_ text: String, size: String? = nil, change: (inout Framing) -> Void = { _ in }) throws
        -> Bitmap
    {
        var framing = Framing(size: try size.map { try RequestedSize(argument: $0) })
        change(&framing)
        let picture = try PictureDecoder().still(in: Array(text.utf8), named: "a.svg")
        return try picture.strips(framedBy: picture.layout(framing, limit: .standard), decodingAhead: false).whole()
    }

    private func isRed(_ picture: Bitmap, in columns: Range<Int>) -> Bool {
        picture.distance { x, _ in columns.contains(x) ? Self.red : .zero } <= 1
    }

    @Test(arguments: [
        (#"width="1in" height="72pt""#, "96x96"), (#"width="210mm" height="2.54cm""#, "794x96"),
        (#"width="2pc" height="2em" font-size="10""#, "32x20"), (#"viewBox="5 5 30 20""#, "30x20"),
        (#"width="100%" height="50%" viewBox="0 0 30 20""#, "30x20"), (#"width="1in" viewBox="0 0 2 1""#, "96x48"),
        (#"height="10" viewBox="0 0 2 1""#, "20x10"), (#"width="10.4" height="0.2""#, "10x1"), ("", "1x2"),
        (#"width="100%" height="7""#, "1x7"),
    ])
    func itsOwnSize(attributes: String, expected: String) throws {
        #expect(try decode(svg(attributes)).size.description == expected)
    }

    @Test func theFramingIsDrawnAndNotResampled() throws {
        #expect(isRed(try decode(svg(), size: "400x"), in: 0..<100))
        #expect(isRed(try decode(svg(), size: "40x100") { $0.fit = .fill }, in: 0..<10))
        #expect(isRed(try decode(svg(), size: "100x100") { $0.focus = [0.375, 0.5] }, in: 0..<25))
        let corner = PixelRect(size: PixelSize(width: 2, height: 1))
        #expect(isRed(try decode(svg(), size: "100x") { $0.crop = corner }, in: 0..<50))
    }

    @Test func aFractionalSizeKeepsItsProportions() throws {
        #expect(try decode(svg(#"viewBox="0 0 2.4 1.6""#), size: "300x").size.description == "300x200")
    }

    @Test func onlyTheSizeThatIsDrawnIsLimited() throws {
        let huge = svg(#"width="4e12" height="2e12" viewBox="0 0 4 2""#)
        #expect(isRed(try decode(huge, size: "40x"), in: 0..<10))
        #expect(try failure { try decode(huge) }.kind == .size)
        #expect(try failure { try decode(svg(), size: "40000x2") }.message.contains("32766 pixels a side"))
    }

    /// Whole, each layer would be 400,000 pixels wide.
    @Test func aZoomedPartCostsOnlyWhatIsSeenUnlessThereIsAFilter() throws {
        func part(of body: String) throws -> Bitmap {
            try decode(svg(#"width="40000" height="20000" viewBox="0 0 4 2""#, body), size: "40x") {
                $0.crop = PixelRect(x: 9998, y: 50, size: PixelSize(width: 4, height: 4))
            }
        }
        let mask = #"<mask id="m"><rect width="4" height="2" fill="white"/></mask>"#
        let masked = try part(of: mask + #"<rect width="1" height="2" fill="red" mask="url(#m)"/>"#)
        #expect(masked.has(Self.red, at: 18, 20) && masked.has(.zero, at: 21, 20))
        #expect(try failure { try part(of: #"<rect width="1" height="2" filter="blur(1)"/>"#) }.kind == .size)
    }

    @Test(arguments: [
        "\u{feff}" + svg(), "<?xml version='1.0'?>\n<!-- <html> -->\n" + svg(),
        #"<!DOCTYPE svg PUBLIC "a" "b" [ <!-- it's --> <!ENTITY ns "http://www.w3.org/2000/svg"> <!ENTITY b "]>"> ]>"#
            + #"<svg xmlns="&ns;" width="4" height="2"><rect width="1" height="2" fill="red"/></svg>"#,
        #"<s:svg xmlns:s="http://www.w3.org/2000/svg" width="4" height="2"><s:path d="M0 0h1v2H0" fill="red"/></s:svg>"#,
    ])
    func itIsRecognisedAsPeopleSaveIt(text: String) throws { #expect(isRed(try decode(text), in: 0..<1)) }

    @Test func aLongCommentMayComeFirst() throws {
        #expect(isRed(try decode("<!--\(String(repeating: "licence ", count: 2000))-->" + svg()), in: 0..<1))
    }

    @Test(arguments: [
        "<html>\(svg())</html>", "<!doctype html>\(svg())", "<?xml version='1.0'?><svgs/>", "# <svg>\nLUT_3D_SIZE 2",
        "<",
    ])
    func otherTextIsNoSVG(text: String) { #expect(Codec(sniffing: Array(text.utf8)) == nil) }

    @Test func itMayBeCompressedWithinALimit() throws {
        let folder = try TemporaryFolder()
        try folder.write(svg().utf8, to: "a")
        _ = try shell("gzip -k a; (cat a; head -c 70000000 /dev/zero) | gzip -1 >big.gz", in: folder)
        #expect(isRed(try Bitmap(decoding: folder.read("a.gz")), in: 0..<1))
        #expect(try failure { try Bitmap(decoding: folder.read("a.gz").dropLast(6)) }.message.contains("truncated"))
        #expect(try failure { try Bitmap(decoding: folder.read("big.gz")) }.message.contains("64 MB"))
    }

    @Test(arguments: [
        #"<image href="FOLDER/red.png" width="4" height="2"/>"#, #"<use href="FOLDER/red.svg#r"/>"#,
        #"<include xmlns="http://www.w3.org/2001/XInclude" href="FOLDER/red.svg"><fallback/></include>"#,
        #"<style>@import "FOLDER/red.css";</style><rect width="4" height="2" fill="none"/>"#,
        #"<rect width="4" height="2" style="fill: url('FOLDER/red.svg#g') none"/>"#,
    ])
    func otherFilesAreLeftOutWithAWarning(body: String) throws {
        let folder = try TemporaryFolder()
        let gradient = #"<linearGradient id="g"><stop stop-color="red"/></linearGradient>"#
        try folder.write(svg("", gradient + #"<rect id="r" width="4" height="2"/>"#).utf8, to: "red.svg")
        try folder.write(Bitmap.flat(Self.red).encoded(as: .png), to: "red.png")
        try folder.write("rect { fill: red }".utf8, to: "red.css")
        for prefix in [".", "file://" + folder.path] {
            try folder.write(svg(#"width="4" height="2""#, body.replacing("FOLDER", with: prefix)).utf8, to: "a.svg")
            let warnings = Warnings()
            #expect(try PictureDecoder(warn: warnings.handler).read(.file(folder["a.svg"])).coverage == 0)
            #expect(warnings.messages.count == 1 && warnings.messages[0].contains("'\(prefix)/red."))
        }
    }

    @Test(arguments: [PictureFormat.png, .jpeg])
    func embeddedPicturesAreDrawnAndLimited(format: PictureFormat) throws {
        let data = try Bitmap.flat(Self.red, width: 40, height: 20).data(as: format).base64EncodedString()
        let text = svg(
            #"width="4" height="2""#, #"<image width="4" height="2" href="data:image/\#(format);base64,\#(data)"/>"#)
        #expect(try decode(text, size: "40x").has(Self.red, at: 20, 10, within: 3))
        let strict = PictureDecoder(limit: PixelLimit(pixels: 799))
        #expect(try failure { try strict.decode(Array(text.utf8), named: "a") }.message.contains("40x20"))
    }

    @Test func anErrorNamesItsLine() throws {
        #expect(try failure { try decode(svg("", "\n<g>\n</a>\n")) }.place == "a.svg:3")
    }

    @Test func aLongChainOfReferencesIsRefused() throws {
        let chain = (0..<5000).map { ##"<use id="u\##($0)" href="#u\##($0 + 1)"/>"## }.joined()
        #expect(try failure { try decode(svg("", chain)) }.kind == .limit)
    }

    @Test func referencesThatMultiplyAreRefused() throws {
        let levels = (0..<9).map {
            #"<g id="u\#($0)">"# + String(repeating: ##"<use href="#u\##($0 + 1)"/>"##, count: 10) + "</g>"
        }
        #expect(try failure { try decode(svg("", levels.joined())) }.kind == .limit)
    }

    @Test func aDeadlineEndsTheWait() throws {
        let slow = svg(
            #"width="600" height="600""#,
            #"<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="8"/></filter>"#
                + #"<rect width="600" height="600" filter="url(#f)"/>"#)
        let decoder = PictureDecoder(deadline: Deadline(seconds: 0.02))
        #expect(try failure { try decoder.decode(Array(slow.utf8), named: "a") }.kind == .timeout)
    }

    @Test func textThatPangoCannotDrawIsOneError() throws {
        let folder = try TemporaryFolder()
        try folder.write(svg(#"width="4" height="2""#, #"<text font-size="1e6">Hi</text>"#).utf8, to: "a.svg")
        let result = try caustic("apply a.svg -o a.png", in: folder)
        #expect(result.status == 1 && result.errors.split(separator: "\n").count == 1)
    }

    @Test func textIsDrawnOnManyThreadsBesideTheViewsOwn() throws {
        @Sendable func drawn(_ index: Int) throws -> [UInt8] {
            let text = svg(#"id="\#(index)" width="80" height="20""#, #"<text y="15" font-family="Inter">Hello</text>"#)
            return try VStack {
                Image(data: Data(text.utf8))
                Text("Hello")
            }.drawn().bytes
        }
        let results = try (0..<16).map { index in Future { try drawn(index) } }.map { try $0.value() }
        #expect(Set(results) == [try drawn(16)])
    }
}
