import CTIFF
import CausticImage
import CausticSupport

extension Codec {
    static let tiff = Codec(
        title: "TIFF", extensions: ["tiff", "tif"], mediaType: "image/tiff", format: .tiff,
        reader: Reader(
            sniff: { file in ["II*\0", "MM\0*", "II+\0", "MM\0+"].contains { file.has($0) } },
            open: { .still(try TIFF.open($0, context: $1)) }),
        writer: Writer(features: [.alpha, .sixteenBits, .resolution, .metadata, .numbering], still: TIFFWriter.write))
}

enum TIFF {
    static func open(_ file: [UInt8], context: ReadingContext) throws -> StoredPicture {
        let structure = TIFFStructure(file)
        let directories = structure.directories()
        if let raw = rawFormat(of: file, directories) {
            throw CausticError(.failure, "a camera raw file (\(raw)) is not supported; export it as TIFF or JPEG")
        }
        let pages = directories.filter(\.isPage)
        guard let page = pages.first ?? directories.first else { throw failure("the file is truncated or damaged") }
        guard page.pixelsEnd(within: file.count) else { throw failure("the file is truncated") }

        let reader = try TIFFReader(PinnedBytes(file), directory: page, context: context)
        guard page.mayHoldPixels(in: file.count) else { throw failure("the file is too short for its \(reader.size)") }
        var picture = StoredPicture(size: reader.size, model: reader.pixels.model) { _ in reader.strips() }
        if pages.dropFirst().contains(where: { !$0.isReduction(of: page) }) {
            picture.omission = "it has several pages, and only the first is read"
        }
        picture.hasDamagedProfile = page.missingValues.contains(TIFFTAG_ICCPROFILE)
        picture.colorSpace = reader.pixels.isLinear ? ColorSpace(gamma: 1, primaries: .sRGB) : nil
        picture.profile = reader.pixels.isLab ? [] : page.bytes(TIFFTAG_ICCPROFILE)
        let description = structure.description(in: page)
        if !description.fields.isEmpty || !description.children.isEmpty {
            let offset = TIFFDirectory.headerSize
            picture.adopt(exif: TIFFDirectory.header(directoryAt: offset) + description.encoded(at: offset))
        }
        picture.orientation = Orientation(tag: page.integer(TIFFTAG_ORIENTATION) ?? 1)
        picture.metadata.xmp = page.bytes(TIFFTAG_XMLPACKET)
        picture.metadata.iptc = page.bytes(
            page.fields[TIFFTAG_RICHTIFFIPTC] != nil ? TIFFTAG_RICHTIFFIPTC : TIFFTAG_PHOTOSHOP)
        return picture
    }

    static func failure(_ cause: String) -> CausticError { CausticError(.failure, "cannot read this TIFF: \(cause)") }

    /// A raw file is a TIFF whose only ordinary picture is a preview.
    private static func rawFormat(of file: [UInt8], _ directories: [TIFFDirectory]) -> String? {
        if file.has("CR\u{2}", at: TIFFDirectory.headerSize) { return "CR2" }
        if directories.first?.fields[TIFFTAG_DNGVERSION] != nil { return "DNG" }
        guard directories.contains(where: \.isSensorData) else { return nil }
        let maker = String(decoding: directories[0].bytes(TIFFTAG_MAKE), as: UTF8.self).uppercased()
        let formats = ["NIKON": "NEF", "SONY": "ARW", "PENTAX": "PEF", "RICOH": "PEF", "SAMSUNG": "SRW"]
        return formats.first { maker.hasPrefix($0.key) }?.value ?? "TIFF/EP"
    }
}

extension TIFFDirectory {
    private static let linearRaw = 34892
    private static let sonyRawType: Tag = 0x7000
    /// The most bytes that one byte can stand for, with each compression that has a bound.
    private static let greatestExpansions = [
        COMPRESSION_NONE: 1.0, COMPRESSION_PACKBITS: 64, COMPRESSION_DEFLATE: 1032, COMPRESSION_ADOBE_DEFLATE: 1032,
        COMPRESSION_LZW: 4096,
    ]

    fileprivate var isPage: Bool {
        let isAuxiliary = (integer(TIFFTAG_SUBFILETYPE) ?? 0) & Int(FILETYPE_REDUCEDIMAGE | FILETYPE_MASK) != 0
        return !isAuxiliary && fields[TIFFTAG_IMAGEWIDTH] != nil
    }

    fileprivate var isSensorData: Bool {
        [Int(PHOTOMETRIC_CFA), Self.linearRaw].contains(integer(TIFFTAG_PHOTOMETRIC)) || fields[Self.sonyRawType] != nil
    }

    private var sides: SIMD2<Double> {
        SIMD2(Double(integer(TIFFTAG_IMAGEWIDTH) ?? 0), Double(integer(TIFFTAG_IMAGELENGTH) ?? 0))
    }

    /// Some writers do not mark the levels of a pyramid. Those have the page's shape, at about half its size or less.
    fileprivate func isReduction(of page: TIFFDirectory) -> Bool {
        let scale = sides.max() / page.sides.max()
        return scale < 0.6 && abs(sides.min() - scale * page.sides.min()) < 2
    }

    private var byteCounts: Field? { fields[TIFFTAG_TILEBYTECOUNTS] ?? fields[TIFFTAG_STRIPBYTECOUNTS] }

    fileprivate func pixelsEnd(within fileSize: Int) -> Bool {
        let places = [TIFFTAG_TILEOFFSETS, TIFFTAG_STRIPOFFSETS, TIFFTAG_TILEBYTECOUNTS, TIFFTAG_STRIPBYTECOUNTS]
        guard missingValues.isDisjoint(with: places) else { return false }
        guard let offsets = fields[TIFFTAG_TILEOFFSETS] ?? fields[TIFFTAG_STRIPOFFSETS], let byteCounts else {
            return true
        }
        return zip(offsets.integers, byteCounts.integers).allSatisfy { $0 >= 0 && $1 <= fileSize - $0 }
    }

    /// False if no file of this size could, which is known before any memory is taken for them.
    fileprivate func mayHoldPixels(in fileSize: Int) -> Bool {
        // Equal tiles may share their bytes.
        let stored = max(Double(fileSize), byteCounts?.integers.reduce(0) { $0 + Double($1) } ?? 0)
        let compression = Int32(truncatingIfNeeded: integer(TIFFTAG_COMPRESSION) ?? 1)
        // A fax takes a bit for a row at least.
        if [COMPRESSION_CCITTRLE, COMPRESSION_CCITTFAX3, COMPRESSION_CCITTFAX4].contains(compression) {
            return sides.y <= stored * 8
        }
        let firstSamples = sides.x * sides.y * Double(integer(TIFFTAG_BITSPERSAMPLE) ?? 1) / 8
        return firstSamples <= stored * (Self.greatestExpansions[compression] ?? .infinity)
    }
}
