import CausticImage
import CausticSupport

/// What a PNG's chunks say of its picture, but for `iCCP`, which libpng reads.
struct PNGMetadata: Sendable {
    private static let xmpKeyword = "XML:com.adobe.xmp"
    /// Those that the specification defines.
    private static let keywords = [
        "Title", "Author", "Description", "Copyright", "Creation Time", "Software", "Disclaimer", "Warning", "Source",
        "Comment",
    ]
    private static let colorChunks = ["cICP", "sRGB", "gAMA", "cHRM"]

    private(set) var blocks = Metadata()
    private var codePoints: ColorSpace?
    private var describedSpace: ColorSpace?
    private var textProfile: [UInt8] = []
    private var isDamaged = false

    init(of file: [UInt8]) {
        var chunks: [String: ArraySlice<UInt8>] = [:]
        var texts: [String: PNGChunk] = [:]
        for chunk in PNGChunk.all(in: file) {
            if let keyword = chunk.keyword?.lowercased() {
                texts[keyword] = texts[keyword] ?? chunk
            } else if Self.colorChunks.contains(chunk.type) || ["eXIf", "exIf"].contains(chunk.type) {
                if chunk.isIntact { chunks[chunk.type] = chunks[chunk.type] ?? chunk.data }
                if !chunk.isIntact, Self.colorChunks.contains(chunk.type) { isDamaged = true }
            }
        }
        func text(_ keyword: String) -> PNGChunk? { texts[keyword.lowercased()] }
        func rawProfile(_ names: String...) -> [UInt8] {
            names.compactMap { text(PNGChunk.rawProfilePrefix + $0) }.first?.rawProfile ?? []
        }
        blocks.exif = (chunks["eXIf"] ?? chunks["exIf"]).map(Array.init) ?? rawProfile("exif", "app1")
        blocks.iptc = rawProfile("iptc", "8bim")
        blocks.xmp = text(Self.xmpKeyword)?.text ?? rawProfile("xmp")
        for keyword in Self.keywords { blocks.texts[keyword] = text(keyword)?.text.map { String(legacyText: $0) } }
        textProfile = rawProfile("icc", "icm")
        codePoints = chunks["cICP"].flatMap(Self.space(inCodePoints:))
        describedSpace = chunks["sRGB"] == nil ? Self.space(gamma: chunks["gAMA"], primaries: chunks["cHRM"]) : .sRGB
    }

    /// The chunks that go between the header and the pixels.
    static func chunks(for options: EncodingOptions) -> [UInt8] {
        let metadata = options.metadata
        var chunks: [UInt8] = []
        if let resolution = options.resolution {
            let perMetre = UInt32(clamping: Int((resolution / 0.0254).rounded())).bigEndianBytes
            chunks += PNG.chunk("pHYs", perMetre + perMetre + [1])
        }
        if !metadata.exif.isEmpty { chunks += PNG.chunk("eXIf", metadata.exif) }
        if !metadata.xmp.isEmpty { chunks += PNG.internationalChunk(xmpKeyword, metadata.xmp) }
        if !metadata.iptc.isEmpty {
            chunks += PNG.rawProfileChunk("iptc", PhotoshopResources.holding(iptc: metadata.iptc))
        }
        return chunks + metadata.texts.sorted { $0.key < $1.key }.flatMap { PNG.textChunk($0.key, $0.value) }
    }

    /// The specification's order is `cICP`, then a profile, then `sRGB`, and then `gAMA` with `cHRM`.
    func describeColors(of picture: inout StoredPicture) {
        picture.colorSpace = codePoints ?? describedSpace ?? Exif(blocks.exif).colorSpace
        picture.hasDamagedProfile = codePoints == nil && (picture.hasDamagedProfile || isDamaged)
        if picture.profile.isEmpty { picture.profile = textProfile }
        if codePoints != nil { picture.profile = [] }
    }

    private static func space(inCodePoints data: ArraySlice<UInt8>) -> ColorSpace? {
        let codes = data.map(Int.init)
        guard codes.count == 4, codes[2] == 0, let primaries = Primaries.byCode[codes[0]],
            let curve = TransferCurve.byCode[codes[1]]
        else { return nil }
        // ffmpeg writes this where a file had the usual gAMA, so it means sRGB as that does.
        let isUsual = curve == .power(2.2) && primaries.areSRGB
        return ColorSpace(primaries: primaries, curve: isUsual ? .sRGB : curve, isNarrowRange: codes[3] == 0)
    }

    private static func space(gamma: ArraySlice<UInt8>?, primaries: ArraySlice<UInt8>?) -> ColorSpace? {
        func numbers(in data: ArraySlice<UInt8>?) -> [Double] {
            data.map { data in (0..<min(data.count / 4, 9)).map { Double(data.bigEndian(at: 4 * $0)) / 100_000 } } ?? []
        }
        let gamma = numbers(in: gamma).first.flatMap { $0 > 0 ? $0 : nil }
        let primaries = Primaries(coordinates: numbers(in: primaries)).flatMap { $0.areValid ? $0 : nil }
        return gamma == nil && primaries == nil ? nil : ColorSpace(gamma: gamma, primaries: primaries)
    }
}
