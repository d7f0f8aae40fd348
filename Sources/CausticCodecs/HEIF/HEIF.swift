import CausticImage
import CausticSupport

extension Codec {
    static let avif = Codec(
        title: "AVIF", extensions: ["avif"], mediaType: "image/avif", format: .avif, reader: HEIF.avif.reader,
        writer: Writer(
            features: [.alpha, .sixteenBits, .quality, .resolution, .metadata, .numbering], longestSide: 32768,
            still: { try AVIFWriter(options: $1).write($0.whole(), to: $2) }))

    static let heic = Codec(
        title: "HEIC", extensions: ["heic", "heif", "hif"], mediaType: "image/heic", format: .jpeg,
        reader: HEIF.heic.reader)
}

/// The container is read here, and the codecs' own libraries decode what it holds. libheif would do both, but version
/// 1.15 gives no planes but RGB, decodes HEVC on one thread, hides damage, and on Debian 12 loads x265, which is GPL.
private enum HEIF: String {
    case heic = "HEIC"
    case avif = "AVIF"

    private static let avifBrands: Set = ["avif", "avis"]
    private static let pictureBrands = avifBrands.union([
        "heic", "heix", "heim", "heis", "hevc", "hevx", "hevm", "hevs", "mif1", "mif2", "mif3", "msf1", "miaf",
    ])

    var reader: Codec.Reader { Codec.Reader(sniff: { HEIF(head: $0) == self }, open: open) }

    /// A video may list a picture's brand for its cover, and a sequence a video's, so the major brand decides.
    private init?(head: [UInt8]) {
        guard head.has("ftyp", at: 4) else { return nil }
        var fields = Box(head.prefix(min(head.bigEndian(at: 0), Codec.signatureSize)).dropFirst(8))
        guard let major = try? fields.code(), Self.pictureBrands.contains(major) else { return nil }
        var brands = [major]
        while let brand = try? fields.code() { brands.append(brand) }
        self = Self.avifBrands.isDisjoint(with: brands) ? .heic : .avif
    }

    private func open(_ bytes: [UInt8], context: ReadingContext) throws -> Codec.Contents {
        try HEIFError.reporting(as: rawValue) {
            let file = try HEIFFile(bytes)
            var picture = try HEIFPicture(in: file, limit: context.limit).stored(title: rawValue)
            if file.isSequence { picture.omission = "only one picture of this \(rawValue) sequence is read" }
            return .still(picture)
        }
    }
}
