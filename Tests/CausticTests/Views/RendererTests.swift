import Caustic
import CausticTesting
import Testing

@testable import Gallery

@Suite struct RendererTests {
    @Test func theFirstExample() throws {
        let folder = try TemporaryFolder()
        let badge = Circle().fill(.red).frame(width: 150, height: 150).padding()
        let renderer = ImageRenderer(content: badge.waterEffect(speed: 0.5, strength: 0.5, frequency: 10))
        renderer.scale = 2
        try renderer.bitmap(at: 1.5).write(to: URL(filePath: folder["badge.png"]))
        let picture = try Bitmap(contentsOf: URL(filePath: folder["badge.png"]))
        #expect(picture.size == PixelSize(width: 364, height: 364))
        #expect(picture.has([1, 59 / 255, 48 / 255, 1], at: 182, 182) && picture.has(.zero, at: 0, 0))
    }

    @Test func anOpaquePictureIsOnWhite() throws {
        let renderer = ImageRenderer(content: Color.black.opacity(0.2))
        renderer.isOpaque = true
        #expect(try renderer.bitmap().has([0.8, 0.8, 0.8, 1], at: 0, 0))
    }

    @Test func manyRunAtOnce() async throws {
        @Sendable func card(_ number: Int) throws -> [UInt8] {
            try Text("Card \(number) 水 🌊").padding().background(.yellow.gradient).shadow(radius: 2).waterEffect()
                .drawn().bytes
        }
        let together = try await withThrowingTaskGroup { group in
            for number in 0..<16 { group.addTask { (number, try card(number)) } }
            return try await group.reduce(into: [:]) { $0[$1.0] = $1.1 }
        }
        for number in 0..<16 { #expect(together[number] == (try card(number))) }
    }

    @Test(arguments: Gallery.examples.map(\.key)) func anExampleLooksAsTheManualShowsIt(name: String) throws {
        let view = try #require(Gallery.examples.first { $0.key == name }).value
        let manual = URL(filePath: #filePath).appending(path: "../../../../docs/pictures").standardized
        let drawn = try view.drawn(at: 1.5)
        if try hasTheManualsFonts() {
            #expect(try Snapshot(name: name, folder: manual).check(drawn, tolerance: 3, replacing: false) == nil)
        }

        // Other versions of the fonts move glyphs by a pixel or two, which a thumbnail does not show. One also has
        // another drawing of an emoji, which covers about two of its pixels.
        let shown = try Bitmap(contentsOf: manual.appending(path: "\(name).png"))
        #expect(abs(drawn.width - shown.width) <= 4 && abs(drawn.height - shown.height) <= 4)
        let thumbnails = try [drawn, shown].map { try thumbnailSamples(of: $0) }
        let changedSamples = zip(thumbnails[0], thumbnails[1]).count { abs($0 - $1) > 0.1 }
        #expect(changedSamples <= 8)
    }

    private func thumbnailSamples(of picture: Bitmap) throws -> [Double] {
        let side = 16
        let thumbnail = try picture.resized(to: PixelSize(width: side, height: side), fit: .fill)
        return (0..<side * side).flatMap { index in
            let pixel = thumbnail[index % side, index / side]
            return [pixel.x, pixel.y, pixel.z, pixel.w]
        }
    }

    /// The manual's pictures are drawn with Debian 12's fonts.
    private func hasTheManualsFonts() throws -> Bool {
        try runProgram("dpkg-query", ["--show", "fonts-inter"]).text.contains("4.0~beta7")
    }
}
