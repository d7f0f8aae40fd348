import Caustic
import CausticCodecs
import CausticImage
import CausticSupport
import Testing

struct HEICTests {
    private typealias File = HEIFBuilder
    private typealias Item = HEIFBuilder.Item

    private static let identity = File.colours(matrix: 0)
    /// Red is four times the column, and green four times the row.
    private static let coordinates = Result {
        let green = (0..<64 * 48).map { UInt8($0 / 64 * 4) }
        let red = (0..<64 * 48).map { UInt8($0 % 64 * 4) }
        let blue = [UInt8](repeating: 9, count: 64 * 48)
        return try Item.hevc(green + blue + red, format: "yuv444p", height: 48).with(identity)
    }

    private func read(_ items: Item...) throws -> Bitmap { try Bitmap(decoding: File(items: items).bytes) }

    private func storedPlace(of picture: Bitmap, _ x: Int, _ y: Int) -> [Int] {
        [picture[x, y].x, picture[x, y].y].map { Int(($0 * 255 / 4).rounded()) }
    }

    private func isNear(_ pixel: SIMD4<Double>, _ expected: SIMD4<Double>, within tolerance: Double = 1) -> Bool {
        let error = pixel * 255 - expected
        return max(error.max(), -error.min()) <= tolerance
    }

    /// The stored places of the top corners.
    @Test(arguments: [
        ("", [0, 0, 63, 0]), ("r1", [63, 0, 63, 47]), ("r2", [63, 47, 0, 47]), ("r3", [0, 47, 0, 0]),
        ("m0", [0, 47, 63, 47]), ("m1", [63, 0, 0, 0]), ("r1 m1", [63, 47, 63, 0]), ("r1 m0", [0, 0, 0, 47]),
        ("m1 r1", [0, 0, 0, 47]),
    ])
    func turnsAndMirroringsApplyInOrder(steps: String, corners: [Int]) throws {
        var item = try Self.coordinates.get()
        item.properties += steps.utf8.split(separator: 32).map(Array.init).map {
            File.box($0[0] == UInt8(ascii: "r") ? "irot" : "imir", [$0[1] - UInt8(ascii: "0")])
        }
        let picture = try read(item)
        #expect(storedPlace(of: picture, 0, 0) + storedPlace(of: picture, picture.width - 1, 0) == corners)
    }

    @Test func aCleanApertureIsMeasuredFromTheCentre() throws {
        let crop = File.box("clap", File.long(20, 1, 10, 1, -7, 1, 6, 2))
        let turn = File.box("irot", [1])
        let picture = try read(Self.coordinates.get().with(crop))
        #expect(picture.size == PixelSize(width: 20, height: 10) && storedPlace(of: picture, 0, 0) == [15, 22])
        #expect(try storedPlace(of: read(Self.coordinates.get().with(crop, turn)), 0, 0) == [34, 22])
        #expect(try storedPlace(of: read(Self.coordinates.get().with(turn, crop)), 0, 0) == [33, 7])
    }

    @Test func aCroppedPictureShrinksFromItsCrop() throws {
        let item = try Self.coordinates.get().with(File.box("clap", File.long(30, 1, 30, 1, 13, 1, 1, 1)))
        let still = try PictureDecoder().still(in: File(items: [item]).bytes, named: "in")
        let framing = Framing(size: RequestedSize(width: 10, height: 10), fit: .cover)
        let layout = try framing.layout(for: still.size, limit: .standard)
        #expect(try storedPlace(of: still.strips(framedBy: layout, decodingAhead: false).whole(), 5, 5) == [46, 26])
    }

    @Test func exifDoesNotTurnThePictureAgain() throws {
        let block = Array("MM\0*".utf8) + File.long(8) + File.short(1, 0x112, 3, 0, 1, 6, 0, 0, 0)
        let exif = Item(type: "Exif", data: File.long(0) + block, references: ["cdsc": [1]])
        let picture = try read(Self.coordinates.get().with(File.box("irot", [3])), exif)
        #expect(picture.width == 48 && storedPlace(of: picture, 0, 0) == [0, 47])
    }

    /// Y′ 120, Cb 100 and Cr 160, by the equations of ITU-T H.273.
    @Test(
        arguments: [
            (6, true, [164.9, 106.8, 70.4, 255]), (2, true, [164.9, 106.8, 70.4, 255]),
            (1, true, [170.4, 110.3, 68, 255]), (9, true, [167.2, 106.3, 67.3, 255]),
            (1, false, [178.5, 110, 62, 255]), (0, true, [160, 120, 100, 255]), (0, false, [167.7, 121.1, 97.8, 255]),
            (8, true, [180, 92, 116, 255]),
        ] as [(Int, Bool, SIMD4<Double>)])
    func matricesAndRanges(matrix: Int, isFullRange: Bool, expected: SIMD4<Double>) throws {
        let item = try Item.flat([120, 100, 160]).with(File.colours(matrix: matrix, isFullRange: isFullRange))
        #expect(try isNear(read(item)[5, 5], expected))
    }

    @Test func displayP3BecomesSRGBWhereverItIsStated() throws {
        let expected: SIMD4<Double> = [215, 93, 31, 255]
        let inHeader = try Item.flat([100, 50, 200]).with(File.colours(primaries: 12, matrix: 0))
        #expect(try isNear(read(inHeader)[5, 5], expected))
        let inData = try Item.flat(
            [100, 50, 200], format: "gbrp", ":colorprim=smpte432:range=full:scaling-list=default")
        #expect(try isNear(read(inData)[5, 5], expected))
    }

    @Test func hdrIsToneMapped() throws {
        // In PQ, 0.4 is 32.4 nits, which is 0.16 of diffuse white.
        let item = try Item.flat([102, 128, 128]).with(File.colours(primaries: 9, transfer: 16, matrix: 9))
        #expect(try isNear(read(item)[5, 5], [111, 111, 111, 255]))
    }

    @Test(arguments: [10, 12]) func deepGreyKeepsItsPrecision(bits: Int) throws {
        let samples = (0..<64 * 64).flatMap { _ in File.short(601).reversed() }
        let picture = try read(Item.hevc(samples, format: "gray\(bits)le").with(File.colours(matrix: 6)))
        #expect(isNear(picture[5, 5], SIMD4(SIMD3(repeating: 601 * 255 / Double(1 << bits - 1)), 255), within: 0.01))
    }

    @Test(arguments: [false, true]) func alpha(isPremultiplied: Bool) throws {
        var colour = try Item.flat([40, 20, 80]).with(Self.identity)
        if isPremultiplied { colour.references = ["prem": [2]] }
        var alpha = try Item.flat([102], format: "gray", ":range=full")
        alpha.properties.append(File.box("auxC", File.long(0) + "urn:mpeg:hevc:2015:auxid:1\0".utf8))
        alpha.references = ["auxl": [1]]
        #expect(try isNear(read(colour, alpha)[5, 5], isPremultiplied ? [200, 100, 50, 102] : [80, 40, 20, 102]))
    }

    @Test func tilesFillAGridRowByRow() throws {
        let grid = Item(
            type: "grid", data: [0, 0, 1, 1] + File.short(101, 71),
            properties: [File.size(101, 71), File.colours(matrix: 6)], references: ["dimg": [2, 3, 4, 5]])
        let tiles = try [10, 20, 30, 40].map { try Item.flat([$0, 128, 128], format: "yuv420p") }
        let picture = try Bitmap(decoding: File(items: [grid] + tiles).bytes)
        #expect(picture.size == PixelSize(width: 101, height: 71))
        let pixels = [picture[63, 63], picture[64, 63], picture[63, 64], picture[100, 70]]
        #expect(pixels.map { ($0.x * 255).rounded() } == [10, 20, 30, 40])
    }

    @Test func aGainMapShowsItsBase() throws {
        let picture = try read(
            Item(type: "tmap", references: ["dimg": [2, 3]]), Self.coordinates.get(), .flat([1, 2, 3]))
        #expect(storedPlace(of: picture, 7, 9) == [7, 9])
    }

    @Test func everyTruncationIsCalledSo() throws {
        let file = try File(items: [Self.coordinates.get()]).bytes
        for length in 12..<file.count {
            #expect(try failure { try Bitmap(decoding: Array(file[..<length])) }.message.contains("truncated"))
        }
    }

    @Test func dataThatStopsEarlyIsDamaged() throws {
        var generator = SeededGenerator(seed: 1)
        let whole = try Item.hevc((0..<64 * 64).map { _ in .random(in: 0...255, using: &generator) }, format: "gray")
        for length in stride(from: 20, to: whole.data.count * 9 / 10, by: 97) {
            var item = whole
            item.data = File.long(length) + whole.data.dropFirst(4).prefix(length)
            #expect(try failure { try read(item) }.message.contains("damaged"))
        }
    }

    @Test func whatIsNotSupportedIsNamed() throws {
        let item = try Item.flat([1, 2, 3])
        #expect(try failure { try read(item.with(File.colours(matrix: 14))) }.message.contains("ICtCp"))
        #expect(try failure { try read(item.with(File.box("abcd", []))) }.message.contains("abcd"))
        #expect(try failure { try read(Item(type: "vvc1").with(File.size(8, 8))) }.message.contains("VVC"))
        #expect(try failure { try read(Item(type: "iden", references: ["dimg": [1]])) }.message.contains("damaged"))
    }

    @Test func aHugePictureIsJudgedFromItsHeader() throws {
        #expect(try failure { try read(Item(type: "hvc1").with(File.size(60000, 60000))) }.kind == .size)
    }

    @Test(arguments: [
        ("heic", "HEIC"), ("heix", "HEIC"), ("mif1", "HEIC"), ("msf1", "HEIC"), ("avif", "AVIF"), ("avis", "AVIF"),
        ("isom", nil), ("mp42", nil), ("qt  ", nil),
    ])
    func theMajorBrandTellsPicturesFromVideo(brand: String, title: String?) {
        #expect(Codec(sniffing: File(items: [], brand: brand).bytes)?.title == title)
    }
}
