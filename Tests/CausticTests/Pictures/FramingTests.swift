import Caustic
import Testing

struct FramingTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    @Test(arguments: [
        ("40x40", "40x10"), ("400x400", "80x20"), ("60x", "60x15"), ("x5", "20x5"), ("100x", "80x20"),
        ("400x10", "40x10"),
        ("900000x900000", "80x20"),
    ])
    func insideKeepsTheProportionsAndNeverEnlarges(size: String, expected: String) throws {
        try folder.write(Bitmap.gradient(width: 80, height: 20).encoded(as: .png), to: "in.png")
        try folder.succeed("caustic apply in.png -o out.png --fit inside --size \(size)")
        #expect(try Bitmap(decoding: folder.read("out.png")).size.description == expected)
    }

    @Test(arguments: [("0,0", 0), ("0.5,0.5", 30), ("0.25,1", 10), ("0.95,0", 60)])
    func coverKeepsTheFocusAsNearTheCentreAsItCan(focus: String, left: Int) throws {
        let picture = try Bitmap.noise(width: 80, height: 20)
        try folder.write(picture.encoded(as: .png), to: "in.png")
        try folder.succeed("caustic apply in.png -o out.png --size 20x20 --focus \(focus)")
        #expect(try Bitmap(decoding: folder.read("out.png")).distance { picture[$0 + left, $1] } == 0)
    }

    @Test(arguments: 1...8)
    func aCropIsOfTheUprightPicture(tag: Int) throws {
        try folder.write(Bitmap.noise(width: 70, height: 50, isOpaque: true).encoded(as: .png), to: "plain.png")
        let names = [
            "TopLeft", "TopRight", "BottomRight", "BottomLeft", "LeftTop", "RightTop", "RightBottom", "LeftBottom",
        ]
        try folder.succeed(
            "convert plain.png -orient \(names[tag - 1]) in.tiff && caustic apply in.tiff -o out.png --crop 3,11,40x25")
        let expected = try ImageMagick.decode(folder.read("in.tiff"), "-auto-orient +repage -crop 40x25+3+11")
        #expect(try Bitmap(decoding: folder.read("out.png")).distance(to: expected) == 0)
    }

    @Test(arguments: ["png", "jpg"])
    func nothingOutsideACropBleedsIn(format: String) throws {
        let picture = try Bitmap(width: 640, height: 320) { x, _ in x < 320 ? [1, 1, 1, 1] : [0, 0, 0, 1] }
        try folder.write(picture.encoded(as: PictureFormat(name: format), quality: 100), to: "in")
        try folder.succeed("caustic apply in -o out.png --crop 320,0,320x320 --size 10x")
        #expect(try Bitmap(decoding: folder.read("out.png")).distance { _, _ in [0, 0, 0, 1] } == 0)
    }

    @Test(arguments: [
        ("--crop 70,0,20x20", 1, "reaches outside the 80x20 picture"),
        ("--crop 1,2,3", 2, "--crop takes X,Y,WIDTHxHEIGHT"),
        ("--crop 0,0,0x4", 2, "--crop takes"), ("--focus 2,0", 2, "each from 0 to 1"),
        ("--focus nan,0", 2, "--focus takes"),
        ("--focus 0,0", 0, "--focus has no effect"),
    ])
    func aMistakeIsNamed(options: String, status: Int32, cause: String) throws {
        try folder.write(Bitmap.gradient(width: 80, height: 20).encoded(as: .png), to: "in.png")
        let result = try shell("caustic apply in.png -o out.png \(options)", in: folder)
        #expect(result.status == status && result.errors.contains(cause), "\(result.errors)")
    }

    @Test(arguments: ["--crop 0,0,9x9", "-e plasma", "--size 9x", "-o -"])
    func damageAtTheEndOfALargeFileIsAlwaysFound(options: String) throws {
        let file = try Bitmap.noise(width: 1000, height: 900, isOpaque: true).encoded(as: .jpeg)
        try folder.write(file.dropLast(2000), to: "in.jpg")
        let result = try shell(
            "caustic apply in.jpg \(options) \(options == "-o -" ? "" : "-o out.png") > printed", in: folder)
        #expect(result.status == 1 && result.errors.hasPrefix("in.jpg: "), "\(result.errors)")
        #expect(try folder.read("printed").isEmpty)
    }

    @Test(arguments: [(700, 500), (90, 1300), (2100, 40)])
    func stripsResizeAsAWholePictureDoes(width: Int, height: Int) throws {
        let picture = try Bitmap.noise(width: 1500, height: 1100)
        let framing = Framing(size: RequestedSize(width: width, height: height), fit: .contain)
        let whole = try picture.resized(to: PixelSize(width: width, height: height), fit: .contain)
        #expect(try Bitmap(decoding: picture.encoded(as: .png), framing: framing).distance(to: whole) == 0)
    }
}
