import Caustic
import Foundation
import Testing

/// Colours and orientation that a file states without an ICC profile. The matrices are the published ones.
struct StatedColorTests {
    typealias Chunk = (name: String, data: [UInt8])

    private static let stored = [200, 100, 50]
    private static let adobeChromaticities = [0.3127, 0.329, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06]
    private static let displayP3 = srgb(
        light: stored.map { srgbLight(Double($0) / 255) },
        through: [[1.22494, -0.22494, 0], [-0.04206, 1.04206, 0], [-0.01964, -0.07864, 1.09827]])
    private static let adobeRGB = srgb(
        light: stored.map { pow(Double($0) / 255, 2.2) },
        through: [[1.39836, -0.39836, 0], [0, 1, 0], [0, -0.04293, 1.04293]])
    private static let linear = srgb(light: stored.map { Double($0) / 255 })
    private static let unchanged = SIMD4<Double>(200, 100, 50, 255) / 255

    private static func srgbLight(_ value: Double) -> Double { pow((value + 0.055) / 1.055, 2.4) }

    private static func srgb(light: [Double], through matrix: [[Double]] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]) -> SIMD4<
        Double
    > {
        let values = matrix.map { zip($0, light).map(*).reduce(0, +) }.map { 1.055 * pow($0, 1 / 2.4) - 0.055 }
        return SIMD4(SIMD3(values), 1)
    }

    private static func numbers(_ name: String, _ values: [Double]) -> Chunk {
        (name, values.flatMap { UInt32(($0 * 1e5).rounded()).bigEndianBytes })
    }

    private static func profile() throws -> [UInt8] {
        Array(try Data(contentsOf: URL(filePath: "/usr/share/color/icc/colord/AdobeRGB1998.icc")))
    }

    private static func rawProfile(_ name: String, _ bytes: [UInt8], as type: String) -> Chunk {
        let text = Array("\n\(name)\n\(bytes.count)\n\(bytes.map(\.hex).joined())\n".utf8)
        let body = ["tEXt": text, "zTXt": [0] + PNGFile.deflate(text), "iTXt": [1, 0, 0, 0] + PNGFile.deflate(text)]
        return (type, "Raw profile type \(name)\0".utf8 + body[type, default: []])
    }

    private func error(of chunks: [Chunk], from expected: SIMD4<Double>, depth: Int = 8) throws -> Double {
        let file = PNGFile(depth: depth, chunks: chunks).bytes { _, _ in Self.stored.map { depth == 8 ? $0 : $0 * 257 }
        }
        return try Bitmap(decoding: file).distance { _, _ in expected }
    }

    @Test(arguments: [8, 16])
    func aPNGsChunksHoldInTheOrderOfItsSpecification(depth: Int) throws {
        let codePoints: Chunk = ("cICP", [12, 13, 0, 1])
        let icc: Chunk = try ("iCCP", "a\0\0".utf8 + PNGFile.deflate(Self.profile()))
        let srgb: Chunk = ("sRGB", [0])
        let gamma = Self.numbers("gAMA", [1])
        #expect(try error(of: [gamma, srgb, icc, codePoints], from: Self.displayP3, depth: depth) < 0.6)
        #expect(try error(of: [gamma, srgb, icc], from: Self.adobeRGB, depth: depth) < 1.5)
        #expect(try error(of: [gamma, srgb], from: Self.unchanged, depth: depth) == 0)
        #expect(try error(of: [gamma], from: Self.linear, depth: depth) < 0.6)
    }

    @Test func gammaAndChromaticities() throws {
        let gamma = Self.numbers("gAMA", [0.45455])
        let usual = Self.numbers("cHRM", [0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06])
        #expect(try error(of: [gamma, Self.numbers("cHRM", Self.adobeChromaticities)], from: Self.adobeRGB) < 0.6)
        for chunks in [
            [gamma], [gamma, usual], [Self.numbers("gAMA", [0]), Self.numbers("cHRM", Array(repeating: 0, count: 8))],
        ] {
            #expect(try error(of: chunks, from: Self.unchanged) == 0)
        }
    }

    @Test func narrowRangeAndHDR() throws {
        let expanded = SIMD4(SIMD3(Self.stored.map { Double($0 - 16) / 219 }), 1)
        #expect(try error(of: [("cICP", [1, 13, 0, 0])], from: expanded) < 0.6)
        // By BT.2408, a grey card of 26 nits is 38% in both, and diffuse white has 203.
        let card = Self.srgb(light: Array(repeating: 26.0 / 203, count: 3))
        for curve: UInt8 in [16, 18] {
            let file = PNGFile(chunks: [("cICP", [9, curve, 0, 1])]).bytes { _, _ in [97, 97, 97] }
            #expect(try Bitmap(decoding: file).distance { _, _ in card } < 2)
        }
    }

    @Test func aCamerasAdobeRGBNeedsNoProfile() throws {
        let jpeg = try Bitmap.flat(Self.unchanged).encoded(as: .jpeg, quality: 100)
        func photo(_ entries: [UInt16: ExifBlock.Value]) -> [UInt16: ExifBlock.Value] { [0x8769: .directory(entries)] }
        let described: [UInt16: ExifBlock.Value] = [
            0x13e: .ratios(Array(Self.adobeChromaticities[..<2])),
            0x13f: .ratios(Array(Self.adobeChromaticities[2...])),
        ]
        let cases = [
            (photo([0xa001: .short(0xffff), 0xa005: .directory([1: .text("R03")])]), Self.adobeRGB),
            (photo([0xa001: .short(2)]), Self.adobeRGB),
            (photo([0xa001: .short(0xffff), 0xa500: .ratios([2.2])]).merging(described) { $1 }, Self.adobeRGB),
            (photo([0xa001: .short(0xffff)]), Self.unchanged),
            (photo([0xa001: .short(1), 0xa005: .directory([1: .text("R98")])]), Self.unchanged),
        ]
        for (entries, expected) in cases {
            #expect(
                try Bitmap(decoding: ExifBlock(entries: entries).inserted(into: jpeg)).distance { _, _ in expected } < 2
            )
        }
    }

    @Test(arguments: ["tEXt", "zTXt", "iTXt"])
    func profilesThatAreKeptAsTextCount(type: String) throws {
        let exif = ExifBlock(entries: [0x112: .short(6)]).bytes
        for chunk in [
            Self.rawProfile("exif", "Exif\0\0".utf8 + exif, as: type), Self.rawProfile("APP1", exif, as: type),
            ("exIf", exif),
        ] {
            #expect(
                try Bitmap(decoding: PNGFile(chunks: [chunk]).bytes { [$0, $1, 0] }).size
                    == PixelSize(width: 9, height: 11))
        }
        #expect(try error(of: [Self.rawProfile("icc", Self.profile(), as: type)], from: Self.adobeRGB) < 1.5)
    }

    @Test func anAnimatedPNGIsTurnedColouredAndChecked() throws {
        let control: [UInt8] = ([0, 11, 9, 0, 0] as [UInt32]).flatMap(\.bigEndianBytes) + [0, 1, 0, 10, 0, 0]
        let chunks: [Chunk] = [
            ("cICP", [12, 13, 0, 1]), ("eXIf", ExifBlock(entries: [0x112: .short(8)]).bytes),
            ("acTL", [0, 0, 0, 1, 0, 0, 0, 0]), ("fcTL", control),
        ]
        let file = PNGFile(chunks: chunks).bytes { _, _ in Self.stored }
        let picture = try Bitmap(decoding: file)
        #expect(picture.size == PixelSize(width: 9, height: 11) && picture.distance { _, _ in Self.displayP3 } < 0.6)

        var damaged = file
        damaged[try #require(file.firstRange(of: Array("fcTL".utf8))).upperBound + 21] ^= 1
        #expect(try failure { try Bitmap(decoding: damaged) }.message.hasSuffix("fcTL: CRC error"))
    }
}
