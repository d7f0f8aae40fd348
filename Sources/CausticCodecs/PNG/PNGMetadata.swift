import CZlib
import CausticImage
import CausticSupport

/// What a PNG's chunks say of its colours and orientation, but for `iCCP`, which libpng reads.
struct PNGMetadata: Sendable {
    /// Of a profile that is kept as text.
    private static let largestText = 8 << 20
    private static let colorChunks = ["cICP", "sRGB", "gAMA", "cHRM"]

    private(set) var exif: [UInt8] = []
    private var codePoints: ColorSpace?
    private var describedSpace: ColorSpace?
    private var textProfile: [UInt8] = []
    private var isDamaged = false

    init(of file: [UInt8]) {
        var chunks: [String: ArraySlice<UInt8>] = [:]
        var texts: [String: PNGChunk] = [:]
        for chunk in PNGChunk.all(in: file) {
            if let name = chunk.nameOfRawProfile {
                texts[name] = texts[name] ?? chunk
            } else if Self.colorChunks.contains(chunk.type) || ["eXIf", "exIf"].contains(chunk.type) {
                if chunk.isIntact { chunks[chunk.type] = chunks[chunk.type] ?? chunk.data }
                if !chunk.isIntact, Self.colorChunks.contains(chunk.type) { isDamaged = true }
            }
        }
        func rawProfile(_ names: String...) -> [UInt8] {
            names.compactMap { texts[$0] }.first?.rawProfile(limit: Self.largestText) ?? []
        }
        exif = (chunks["eXIf"] ?? chunks["exIf"]).map(Array.init) ?? rawProfile("exif", "app1")
        textProfile = rawProfile("icc", "icm")
        codePoints = chunks["cICP"].flatMap(Self.space(inCodePoints:))
        describedSpace = chunks["sRGB"] == nil ? Self.space(gamma: chunks["gAMA"], primaries: chunks["cHRM"]) : .sRGB
    }

    /// The specification's order is `cICP`, then a profile, then `sRGB`, and then `gAMA` with `cHRM`.
    func describeColors(of picture: inout StoredPicture) {
        picture.colorSpace = codePoints ?? describedSpace ?? Exif(exif).colorSpace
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

// Before `eXIf`, ImageMagick and those who followed it kept profiles as text: a name, a length, and hexadecimal digits.
extension PNGChunk {
    fileprivate var nameOfRawProfile: String? {
        let prefix = "Raw profile type "
        guard ["tEXt", "zTXt", "iTXt"].contains(type), data.has(prefix) else { return nil }
        return String(decoding: data.prefix(80).dropFirst(prefix.count).prefix { $0 != 0 }, as: UTF8.self).lowercased()
    }

    fileprivate func rawProfile(limit: Int) -> [UInt8]? {
        guard isIntact, let text = text(limit: limit) else { return nil }
        let lines = text.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let digits = lines.dropFirst(3).joined().compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
        return stride(from: 1, to: digits.count, by: 2).map { UInt8(digits[$0 - 1] << 4 | digits[$0]) }
    }

    private func text(limit: Int) -> [UInt8]? {
        func skippingString(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> { bytes.drop { $0 != 0 }.dropFirst() }
        let rest = skippingString(data)
        let isCompressed = type == "zTXt" || type == "iTXt" && rest.first == 1
        let body =
            switch type {
            case "zTXt": rest.dropFirst()
            case "iTXt": skippingString(skippingString(rest.dropFirst(2)))
            default: rest
            }
        guard isCompressed else { return body.count <= limit ? Array(body) : nil }
        // Deflate shrinks nothing more than 1,032 times.
        var text = [UInt8](repeating: 0, count: min(limit, 1032 * body.count))
        var length = uLong(text.count)
        guard uncompress(&text, &length, Array(body), uLong(body.count)) == Z_OK else { return nil }
        return Array(text.prefix(Int(length)))
    }
}
