import Caustic
import Testing

@Suite struct ImageTests {
    @Test func atItsOwnSizeAPictureIsExact() throws {
        let picture = try Bitmap.noise()
        #expect(try Image(picture).drawn().distance(to: picture.premultiplied()) <= 0.5)
        #expect(try Image(data: picture.data(as: .png)).drawn().distance(to: picture.premultiplied()) <= 0.5)
    }

    @Test func interpolation() throws {
        let checks = try Bitmap(width: 64, height: 64) { ($0 + $1) % 2 == 0 ? .one : [0, 0, 0, 1] }
        #expect(
            try Image(checks).resizable().interpolation(.none).drawn(192, 192).distance { checks[$0 / 3, $1 / 3] } == 0)
        #expect(try Image(checks).resizable().drawn(9, 9).distance { _, _ in [0.5, 0.5, 0.5, 1] } < 3)
    }

    @Test func tilesAndCapInsets() throws {
        let picture = try Bitmap.noise(width: 5, height: 5, isOpaque: true)
        #expect(
            try Image(picture).resizable(resizingMode: .tile).drawn(12, 12).distance { picture[$0 % 5, $1 % 5] } == 0)
        #expect(try Rectangle().fill(.image(Image(picture))).drawn(12, 12).distance { picture[$0 % 5, $1 % 5] } == 0)
        func source(_ index: Int) -> Int { index < 2 ? index : max(2, index - 7) }
        let stretched = Image(picture).resizable(capInsets: EdgeInsets(top: 2, leading: 2, bottom: 2, trailing: 2))
        #expect(try stretched.drawn(12, 12).distance { picture[source($0), source($1)] } <= 1)
    }

    @Test func aTemplateTakesTheForeground() throws {
        #expect(
            try Image(.flat([1, 0, 0, 0.4])).renderingMode(.template).foregroundStyle(.pureBlue).drawn().has(
                [0, 0, 0.4, 0.4], at: 1, 1))
    }

    @Test func filesAreFoundAsTheyAreSaved() throws {
        let folder = try TemporaryFolder()
        for name in ["Photo.JPG", "logo.png", "logo@2x.png", "art/twin.png", "art/twin.webp"] {
            try folder.write(Bitmap.gradient(width: name.contains("@") ? 20 : 48).encoded(as: .png), to: name)
        }
        func width(_ name: String) throws -> Int {
            let renderer = ImageRenderer(content: Image(name))
            renderer.resourceFolder = URL(filePath: folder.path)
            return try renderer.bitmap().width
        }
        #expect(
            try ["photo", "photo.jpg", "logo", "logo.png", "art/twin.png", folder["Photo.JPG"]].map(width) == [
                48, 48, 10, 48, 48, 48,
            ])
        #expect(try failure { try width("art/twin") }.message.contains("twin.png or twin.webp"))
        #expect(try failure { try width("lgo") }.message.hasSuffix("did you mean 'logo'?"))
    }

    @Test func aSymbolFollowsItsFont() throws {
        let star = Image(systemName: "star.fill")
        let (small, large) = (try star.font(.system(size: 20)).measured(), try star.font(.system(size: 40)).measured())
        #expect(abs(large.width - 2 * small.width) < 1e-6 && (20...26).contains(small.width))
        #expect(try star.resizable().drawn(50, 50).bounds().isClose(to: rect(0, 0, 50, 50), within: 2))
        #expect(try star.drawn().coverage > Image(systemName: "star").drawn().coverage)
    }

    @Test func aLabelIsAnIconAndATitle() throws {
        let label = Label {
            box(30, 20)
        } icon: {
            box(10, 10)
        }
        #expect(try label.frames() == [rect(0, 5, 10, 10), rect(18, 0, 30, 20)])
        #expect(
            try label.labelStyle(.iconOnly).widths(in: 200) == [10]
                && label.labelStyle(.titleOnly).widths(in: 200) == [30])
    }

    @Test func forwardPointsTheWayThatTextRuns() throws {
        let forward = try Image(systemName: "arrow.forward").environment(\.layoutDirection, .rightToLeft).drawn()
        #expect(try forward.distance(to: Image(systemName: "arrow.left").drawn()) == 0)
    }

    @Test func aNumberIsCutOutOfItsCircle() throws {
        let areas = try ["1", "8"].map {
            try Image(systemName: "\($0).circle.fill").font(.system(size: 100)).drawn().coverage
        }
        #expect(.pi * 2500 > areas[0] && areas[0] > areas[1])
    }

    @Test func whatIsPastPixmansRangeIsStillDrawn() throws {
        let red = SIMD4<Double>(1, 0, 0, 1)
        let long = Image(try .flat(red, width: 40_000, height: 2)).resizable().interpolation(.none)
        let tiles = Image(try .flat(red, width: 5, height: 5)).resizable(resizingMode: .tile).frame(width: 90_000)
        #expect(try long.drawn(40, 2).distance { _, _ in red } == 0)
        #expect(try tiles.drawn(40, 2).distance { _, _ in red } == 0)
    }

    @Test func aSqueezedLayerIsFilteredAndAFlatOneVanishes() throws {
        let stripes = try Bitmap(width: 200, height: 20) { x, _ in x % 2 == 0 ? .one : [0, 0, 0, 1] }
        let layer = Image(stripes).effect("grayscale")
        #expect(try layer.scaleEffect(x: 0.23, y: 1).drawn(30, 10).distance { _, _ in [0.5, 0.5, 0.5, 1] } < 15)
        #expect(try layer.scaleEffect(x: 1, y: 0.00001).drawn(30, 10).distance { _, _ in .zero } == 0)
    }
}
