import Caustic
import Testing

@Suite struct AsyncImageTests {
    private static let svg = """
        <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="#00f"/></svg>
        """

    private let blue = "data:image/svg+xml;base64," + Data(Self.svg.utf8).base64EncodedString()

    private func phase(of address: String?) throws -> String {
        var seen = ""
        _ = try AsyncImage(url: address.flatMap(URL.init(string:))) { phase in
            running { seen += phase.error.map { "\($0)" } ?? (phase.image == nil ? "empty" : "success") }
        }.drawn(4, 4)
        return seen
    }

    @Test func aDataURLIsThereInTheFirstFrame() throws {
        let folder = try TemporaryFolder()
        let file = URL(filePath: folder["blue.png"])
        try ImageRenderer(content: Color.pureBlue.frame(width: 8, height: 8)).write(to: file)
        let escaped = try "data:," + Data(contentsOf: file).map { String(format: "%%%02x", $0) }.joined()
        for address in [blue, escaped, blue.replacing("=", with: "")] {
            let picture = try AsyncImage(url: URL(string: address), scale: 2).drawn()
            #expect(picture.size == PixelSize(width: 4, height: 4) && picture.has([0, 0, 1, 1], at: 1, 1))
        }
    }

    @Test func contentOrPlaceholderIsShown() throws {
        func picture(_ address: String) throws -> Bitmap {
            try AsyncImage(url: URL(string: address)) {
                $0.resizable()
            } placeholder: {
                Color.pureRed
            }.drawn(20, 20)
        }
        #expect(try picture(blue).bounds(channel: 2) == rect(0, 0, 20, 20))
        #expect(try picture("data:,nothing").has([1, 0, 0, 1], at: 9, 9))
        #expect(try AsyncImage(url: nil).drawn(4, 4) == Color.fill.drawn(4, 4))
    }

    @Test func eachAddressHasItsPhase() throws {
        #expect(try phase(of: blue) == "success")
        #expect(try [nil, "https://example.invalid/a.png", "file:///a.png"].map(phase) == ["empty", "empty", "empty"])
        #expect(try phase(of: "data:image/png").contains("needs a comma"))
        #expect(try phase(of: "data:;base64,$$$$").contains("not base64"))
        #expect(try phase(of: "data:,nothing").contains("the data: URL"))
        let vast = "data:,GIF89a%FF%FF%FF%FF%80%00%00%00%00%00%FF%FF%FF,%00%00%00%00%01%00%01%00%00%02%02D%01%00;"
        #expect(try phase(of: vast).contains("limit"))
    }

    @Test func aNewAddressIsLoaded() throws {
        let frames = try switching { isLater in
            AsyncImage(url: URL(string: isLater ? blue : "data:,")) {
                $0
            } placeholder: {
                EmptyView()
            }
        }.played(at: [0, 3])
        #expect(frames.map(\.coverage) == [0, 64])
    }
}
