import Caustic
import Foundation
import Testing

/// The inputs are laid out as the standards describe, and the outputs are searched as bytes or read by ImageMagick.
struct MetadataTests {
    private static let formats = ["jpg", "png", "webp"]

    private static let exif = ExifBlock(entries: [
        0x112: .short(6), 0x10f: .text("Cam"), 0x13b: .text("Ada"), 0x11a: .ratios([72]), 0x11b: .ratios([72]),
        0x8769: .directory([0xa001: .short(2), 0xa002: .short(48), 0xa003: .short(32), 0x927c: .text("MkN")]),
        0x8825: .directory([0x12: .text("WGS"), 2: .ratios([51, 30, 0])]),
    ])

    private static let xmp = packet(
        """
        <r:Description xmlns:d="http://purl.org/dc/elements/1.1/" xmlns:p="http://ns.adobe.com/photoshop/1.0/"
            xmlns:t="http://ns.adobe.com/tiff/1.0/" xmlns:g="http://ns.adobe.com/hdr-gain-map/1.0/"
            xmlns:c="http://ns.google.com/photos/1.0/camera/" xmlns:u="http://ns.useplus.org/ldf/xmp/1.0/"
            p:City="Kyoto" p:Credit="Fish &amp; Chips" t:Orientation="6" t:XResolution="72/1" g:Version="1.0"
            c:MotionPhoto="1">
          <d:rights><r:Alt><r:li xml:lang="x-default">© Лев</r:li><r:li xml:lang="ja">写真家</r:li></r:Alt></d:rights>
          <u:Licensor><r:Seq><r:li r:parseType="Resource">
            <u:LicensorURL>https://example.com/buy</u:LicensorURL><u:LicensorCity>Osaka</u:LicensorCity>
          </r:li></r:Seq></u:Licensor>
        </r:Description>
        """)

    private static func packet(_ description: String) -> String {
        """
        <x:xmpmeta xmlns:x="adobe:ns:meta/"><r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#">\
        \(description)</r:RDF></x:xmpmeta>
        """
    }

    private static func segment(_ marker: UInt8, _ data: [UInt8]) -> [UInt8] {
        [0xff, marker] + UInt16(data.count + 2).bigEndianBytes + data
    }

    private static func segment(xmp: String) -> [UInt8] {
        segment(0xe1, Array("http://ns.adobe.com/xap/1.0/\0\(xmp)".utf8))
    }

    private static func segment(iptc datasets: [UInt8: [UInt8]]) -> [UInt8] {
        let records = datasets.flatMap { number, data -> [UInt8] in
            [0x1c, 2, number] + UInt16(data.count).bigEndianBytes + data
        }
        let resource = Array("8BIM\u{4}\u{4}\0\0".utf8) + UInt32(records.count).bigEndianBytes + records
        return segment(0xed, Array("Photoshop 3.0\0".utf8) + resource)
    }

    private func jpeg(with segments: [UInt8]...) throws -> [UInt8] {
        let plain = try Bitmap.gradient().encoded(as: .jpeg)
        return Array(plain[..<2]) + segments.joined() + plain[2...]
    }

    private func photograph() throws -> [UInt8] {
        let iptc = Self.segment(iptc: [92: Array("Gion".utf8), 202: Array("Preview".utf8)])
        return try Self.exif.inserted(into: jpeg(with: Self.segment(xmp: Self.xmp), iptc))
    }

    private func convert(_ file: [UInt8], to format: String, _ options: String = "") throws -> [UInt8] {
        let result = try caustic("apply - -o - --format \(format) \(options)", input: file)
        try #require(result.status == 0 && result.errors.isEmpty, "\(result.errors)")
        return result.output
    }

    /// Those of the words that the file has.
    private func found(_ words: [String], in file: [UInt8]) -> [String] {
        words.filter { Data(file).range(of: Data($0.utf8)) != nil }
    }

    @Test(arguments: formats)
    func byDefaultOnlyTheCreatorAndTheRightsStay(format: String) throws {
        let once = try convert(photograph(), to: format)
        let kept = ["Ada", "© Лев", "写真家", "Fish &amp; Chips", "https://example.com/buy"]
        for file in [once, try convert(once, to: "jpg")] {
            #expect(found(kept + ["Kyoto", "Osaka", "Gion", "WGS", "Cam", "MkN"], in: file) == kept)
            #expect(try Bitmap(decoding: file).size == PixelSize(width: 32, height: 48))
        }
        // ImageMagick 6 warns of any XMP in a WebP.
        guard format != "webp" else { return }
        #expect(try ImageMagick.decode(once).size == PixelSize(width: 32, height: 48))
    }

    @Test(arguments: formats)
    func allKeepsThePlaceAndNothingStale(format: String) throws {
        let once = try convert(photograph(), to: format, "--metadata all --size 16x --dpi 300")
        let file = try convert(once, to: "jpg", "--metadata all")
        let kept = ["Ada", "Kyoto", "Osaka", "Gion", "WGS", "Cam"]
        let stale = ["Orientation", "XResolution", "gain-map", "MotionPhoto", "Preview", "MkN"]
        #expect(found(kept + stale, in: file) == kept)
        let tags = "%[EXIF:PixelXDimension],%[EXIF:PixelYDimension],%[EXIF:ColorSpace],%[EXIF:XResolution],%w"
        #expect(try ImageMagick.describe(file, tags) == "16,24,1,300/1,16")
    }

    @Test(arguments: formats)
    func noneLeavesTheFileOfAPictureWithoutMetadata(format: String) throws {
        let described = try jpeg(with: Self.segment(xmp: Self.xmp))
        let plain = try Bitmap(decoding: described).encoded(as: PictureFormat(name: format))
        #expect(try convert(described, to: format, "--metadata none") == plain)
        #expect(try convert(jpeg(), to: format, "--metadata all") == plain)
    }

    @Test func iptcInAnOldEncodingMovesToWhatWebPHolds() throws {
        let iptc = Self.segment(iptc: [80: [0x5a, 0x6f, 0xeb], 116: [0xa9, 0x20, 0x93, 0x41, 0x94]])
        let words = ["<rdf:li>Zoë</rdf:li>", "© “A”"]
        #expect(try found(words, in: convert(jpeg(with: iptc), to: "webp")) == words)
    }

    @Test func aPNGsTextsAreRead() throws {
        let compressed = Array("Copyright\0\0".utf8) + PNGFile.deflate(Array("Example Press".utf8))
        let chunks = [
            ("iTXt", Array("Author\0\0\0\0\0李白".utf8)), ("zTXt", compressed), ("tEXt", Array("Title\0At home".utf8)),
        ]
        let file = PNGFile(chunks: chunks).bytes { _, _ in [1, 2, 3] }
        let words = ["李白", "Example Press", "At home"]
        #expect(try found(words, in: convert(file, to: "jpg")) == words.dropLast())
        #expect(try found(words, in: convert(file, to: "jpg", "--metadata all")) == words)
        #expect(try ImageMagick.describe(convert(file, to: "png"), "%[Copyright]") == "Example Press")
    }

    @Test func aPacketTooLargeForASegmentIsSplitAndJoined() throws {
        let long = String(repeating: "0123456789", count: 15000)
        let xmp = Self.packet(#"<r:Description xmlns:e="urn:example" e:long="\#(long)" e:short="brief"/>"#)
        let png = PNGFile(chunks: [("iTXt", Array("XML:com.adobe.xmp\0\0\0\0\0\(xmp)".utf8))]).bytes { _, _ in
            [1, 2, 3]
        }
        let split = try convert(png, to: "jpg", "--metadata all")
        #expect(try ImageMagick.describe(split, "%w") == "11")
        let words = [long, "brief", "HasExtendedXMP"]
        #expect(found(words, in: split) == words.suffix(2))
        #expect(try found(words, in: convert(split, to: "webp", "--metadata all")) == words.dropLast())
    }

    @Test(arguments: ["copyright", "all"])
    func aDamagedBlockIsDropped(policy: String) throws {
        let entity = #"<!DOCTYPE x [<!ENTITY e "Kyoto">]>"# + Self.xmp.replacing("Fish", with: "&e;")
        var iptc = Self.segment(iptc: [80: Array("Kyoto".utf8)])
        iptc[iptc.count - 6] = 200
        let blocks = [String(Self.xmp.dropLast(30)), entity, String(repeating: "<a>", count: 20000)].map {
            Self.segment(xmp: $0)
        }
        for block in blocks + [iptc] {
            let file = try convert(Self.exif.inserted(into: jpeg(with: block)), to: "jpg", "--metadata \(policy)")
            #expect(found(["Ada", "Kyoto"], in: file) == ["Ada"])
        }
    }

    @Test(arguments: ["jpg", "png"])
    func theResolutionIsStated(format: String) throws {
        let file = try convert(jpeg(), to: format, "--dpi 254")
        #expect(
            try ImageMagick.describe(file, "%x,%U")
                == (format == "jpg" ? "254,PixelsPerInch" : "100,PixelsPerCentimeter"))
    }

    @Test(arguments: ["tiff", "webp", "avif", "jxl"])
    func theResolutionPassesThrough(format: String) throws {
        let stated = try convert(convert(jpeg(), to: format, "--dpi 254"), to: "jpg", "--metadata all")
        #expect(try ImageMagick.describe(stated, "%[EXIF:XResolution],%[EXIF:ResolutionUnit]") == "254/1,2")
        #expect(try ImageMagick.describe(convert(stated, to: "tiff", "--metadata all"), "%x") == "254")
    }

    @Test func aKeptCopyrightLeavesTheUsualResolution() throws {
        #expect(try ImageMagick.describe(convert(photograph(), to: "jpg"), "%x") == "72")
    }

    @Test func theRightsOfAGIFAndAnSVGAreRead() throws {
        let plain = try Bitmap.gradient().encoded(as: .gif)
        let trailer: [UInt8] = [1] + (0...255).reversed() + [0]
        let gif = plain.dropLast() + [0x21, 0xff, 11] + Array("XMP DataXMP\(Self.xmp)".utf8) + trailer + [0x3b]
        #expect(try found(["© Лев", "Kyoto"], in: convert(Array(gif), to: "jpg")) == ["© Лев"])
        let svg = """
            <svg xmlns="http://www.w3.org/2000/svg" xmlns:dc="http://purl.org/dc/elements/1.1/" viewBox="0 0 8 8"
              xmlns:cc="http://creativecommons.org/ns#" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
            <metadata><rdf:RDF><cc:Work><dc:title>Kyoto</dc:title>
            <dc:creator><cc:Agent><dc:title>Example Press</dc:title></cc:Agent></dc:creator>
            </cc:Work></rdf:RDF></metadata></svg>
            """
        #expect(try found(["Example Press", "Kyoto"], in: convert(Array(svg.utf8), to: "png")) == ["Example Press"])
    }

    @Test func aProgressiveJPEGHasTheSamePixels() throws {
        let file = try convert(jpeg(), to: "jpg", "--progressive")
        #expect(try ImageMagick.describe(file, "%[interlace]") == "JPEG")
        #expect(try ImageMagick.decode(file).distance(to: ImageMagick.decode(convert(jpeg(), to: "jpg"))) == 0)
    }

    @Test(arguments: ["webp", "apng"])
    func anAnimatedStillKeepsItsRights(format: String) throws {
        let file = try convert(photograph(), to: format, "--duration 0.1")
        #expect(found(["© Лев", "Kyoto"], in: file) == ["© Лев"])
        #expect(try Bitmap(decoding: file).width == 32)
    }

    @Test func numberedFramesTakeTheOptions() throws {
        let folder = try TemporaryFolder()
        _ = try caustic("apply - -o %d.png --duration 0.1 --colors 4 --dpi 254", input: photograph(), in: folder)
        let file = try folder.read("2.png")
        #expect(found(["PLTE", "pHYs", "© Лев"], in: file).count == 3)
    }
}
