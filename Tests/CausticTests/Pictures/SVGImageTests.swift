import Caustic
import Testing

/// The picture is 4 by 2, so an edge that came from its pixels would be tens of pixels wide.
@Suite struct SVGImageTests {
    private let logo = Image(data: Data(svg().utf8))

    /// Of one row, the pixels that are neither clear nor covered.
    private func softPixels(in picture: Bitmap) -> Int {
        (0..<picture.width).count { (0.03...0.97).contains(picture[$0, picture.height / 2].w) }
    }

    @Test func itIsSharpHoweverItIsEnlarged() throws {
        let large = logo.resizable().frame(width: 200, height: 100)
        let pictures = [
            try large.drawn(), try logo.resizable().scaledToFit().drawn(200, 100),
            try logo.scaleEffect(50).drawn(200, 100), try logo.drawn(scale: 50),
            try logo.renderingMode(.template).resizable().foregroundStyle(.pureBlue).drawn(200, 100),
            try Color.pureBlue.mask { large }.drawn(200, 100),
            try Rectangle().fill(.image(logo, scale: 50)).drawn(200, 100),
        ]
        for picture in pictures {
            #expect(picture.bounds() == rect(0, 0, 50, 100) && softPixels(in: picture) == 0)
        }
    }

    @Test func turnedOrInTextItStaysSharp() throws {
        let turned = try logo.scaleEffect(50).rotationEffect(.degrees(20)).drawn(300, 200)
        #expect(abs(turned.coverage - 5000) < 25 && softPixels(in: turned) <= 4)
        let inline = try Text("\(logo)").font(.system(size: 2)).drawn(scale: 50)
        #expect(abs(inline.coverage - 5000) < 25 && softPixels(in: inline) == 0)
    }

    @Test func tilesAndCapsAreSharp() throws {
        let tiled = try logo.resizable(resizingMode: .tile).frame(width: 12, height: 2).drawn(scale: 20)
        #expect(tiled.distance { x, _ in x % 80 < 20 ? [1, 0, 0, 1] : .zero } == 0)
        let caps = EdgeInsets(top: 0, leading: 2, bottom: 0, trailing: 1)
        let capped = try logo.resizable(capInsets: caps).frame(width: 12, height: 2).drawn(scale: 20)
        #expect(capped.distance { x, _ in x < 20 ? [1, 0, 0, 1] : .zero } == 0)
    }

    @Test(arguments: [0.0, 90, 180]) func ofAHugelyZoomedOneOnlyWhatIsSeenIsDrawn(degrees: Double) throws {
        let zoomed = logo.offset(x: 1).scaleEffect(50_000).rotationEffect(.degrees(degrees))
        let picture = try zoomed.drawn(100, 100)
        #expect(abs(picture.coverage - 5000) < 1)
        #expect(picture.has([1, 0, 0, 1], at: degrees == 180 ? 90 : 10, 10))
    }

    @Test(arguments: [CGFloat.nan, .infinity, -1, 0, 1e-300, 1e-9, 1e9, 1e300, .greatestFiniteMagnitude])
    func noNumberTraps(n: CGFloat) {
        let blurred = Image(data: Data(svg("", #"<rect width="4" height="2" filter="blur(1)"/>"#).utf8))
        for image in [logo, blurred] {
            let caps = EdgeInsets(top: n, leading: n, bottom: 1, trailing: 0)
            let views: [any View] = [
                image.scaleEffect(n), image.scaleEffect(x: n, y: 1 / n).rotationEffect(.degrees(30)),
                image.resizable().frame(width: n, height: 5).scaleEffect(x: n), image.resizable(capInsets: caps),
                image.resizable().frame(width: 1e5, height: n).rotationEffect(.degrees(30)), image.offset(x: n),
                Rectangle().fill(.image(image, scale: n)),
            ]
            for view in views { _ = try? AnyView(view).drawn(20, 20) }
        }
    }

    @Test func itIsParsedOnceAndDrawnOnceForEachSize() throws {
        func pixels() throws -> Bitmap {
            let vector = try #require(try PictureDecoder().still(in: Array(svg().utf8), named: "once").vector)
            return try PictureContent(vector).bitmap(limit: .standard, deadline: .never)
        }
        #expect(try pixels().isIdentical(to: pixels()))
    }

    @Test func aSceneFindsItByName() throws {
        let folder = try TemporaryFolder()
        try folder.write(svg().utf8, to: "logo.svg")
        try folder.write(#"Image("logo")"#.utf8, to: "a.swift")
        #expect(try caustic("render a.swift --scale 8 -o a.png", in: folder).errors.isEmpty)
        #expect(try Bitmap(decoding: folder.read("a.png")).bounds() == rect(0, 0, 8, 16))
    }
}
