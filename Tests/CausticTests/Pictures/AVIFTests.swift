import Caustic
import CausticCodecs
import CausticImage
import CausticSupport
import Testing

struct AVIFTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    private func encode(_ picture: Bitmap, quality: Int? = nil) throws -> [UInt8] {
        try PictureEncoder(format: .avif, options: EncodingOptions(quality: quality)).encode(picture)
    }

    @Test(arguments: [
        "-y 444", "-y 422", "-y 420", "-y 444 -d 10", "-y 420 -d 12", "-y 444 -r limited", "-y 444 --cicp 1/13/1",
        "-y 444 --cicp 1/13/8", "--lossless", "-y 444 --grid 2x2",
    ])
    func readsWhatAvifencWrites(options: String) throws {
        let picture = try Bitmap.gradient(width: 128, height: 128)
        try folder.write(PictureEncoder(format: .png).encode(picture), to: "in.png")
        try folder.succeed("avifenc -s 10 --min 0 --max 0 \(options) in.png out.avif >log 2>&1")
        #expect(try Bitmap(decoding: folder.read("out.avif")).converted(to: .eight).distance(to: picture) <= 5)
    }

    @Test func aSequenceGivesItsFirstFrameAndAWarning() throws {
        try folder.succeed(
            "convert -size 16x16 xc:red PNG24:a.png && convert -size 16x16 xc:blue PNG24:b.png"
                + " && avifenc -s 10 a.png b.png out.avif >log 2>&1")
        let file = try folder.read("out.avif")
        var tracksOnly = file
        tracksOnly.replace("meta".utf8, with: "free".utf8, maxReplacements: 1)
        for file in [file, tracksOnly] {
            let warnings = Locked<[String]>([])
            let decoder = PictureDecoder { warning in warnings.withLock { $0.append(warning) } }
            #expect(try decoder.decode(file, named: "in")[3, 3].x > 0.95)
            #expect(warnings.withLock { $0 } == ["in: only one picture of this AVIF sequence is read"])
        }
    }

    @Test func quality100IsLossless() throws {
        let picture = try Bitmap(width: 33, height: 17, alpha: .straight) { x, y in
            SIMD4<Double>(SIMD4(x * 37, y * 91, x * y * 13, x * 7 + y) & 255) / 255
        }
        try folder.write(encode(picture, quality: 100), to: "out.avif")
        try folder.succeed("avifdec out.avif back.png >log")
        #expect(try Bitmap(decoding: folder.read("back.png")).distance(to: picture) == 0)
        #expect(try Bitmap(decoding: folder.read("out.avif")).distance(to: picture) == 0)
    }

    @Test(arguments: [(Bitmap.Depth.eight, UInt8(8)), (.sixteen, 10)])
    func aFileIsTaggedAsSRGB(depth: Bitmap.Depth, bits: UInt8) throws {
        let file = try encode(.gradient(depth: depth))
        #expect(file.contains(HEIFBuilder.colours(primaries: 1, transfer: 13, matrix: 6)))
        #expect(file.contains(HEIFBuilder.box("pixi", [0, 0, 0, 0, 3, bits, bits, bits])))
        #expect(!file.contains("auxC".utf8))
    }

    @Test func exifAndXMPAreKept() throws {
        var options = EncodingOptions()
        let block = Array("MM\0*".utf8) + HEIFBuilder.long(8) + HEIFBuilder.short(0, 0, 0)
        let source = HEIFBuilder(items: [
            try .flat([1, 2, 3]), .init(type: "Exif", data: HEIFBuilder.long(0) + block, references: ["cdsc": [1]]),
            .init(type: "mime\0application/rdf+xml", data: Array("<x:xmpmeta/>".utf8), references: ["cdsc": [1]]),
        ])
        options.metadata = try PictureDecoder().still(in: source.bytes, named: "in").metadata
        let file = try PictureEncoder(format: .avif, options: options).encode(.gradient())
        #expect(file.contains(block) && file.contains("<x:xmpmeta/>".utf8))
        #expect(try PictureDecoder().still(in: file, named: "out").metadata == options.metadata)
    }

    @Test func everyTruncationIsCalledSo() throws {
        let file = try encode(.gradient())
        for length in 12..<file.count {
            #expect(try failure { try Bitmap(decoding: Array(file[..<length])) }.message.contains("truncated"))
        }
    }
}
