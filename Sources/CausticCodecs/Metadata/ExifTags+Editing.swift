import CExif
import CausticImage
import CausticSupport

extension ExifTags {
    /// In pixels to an inch. EXIF and TIFF require one, and this is what programs take where a file has none.
    static let standardResolution = 72.0

    /// What the first directory says of the photograph. Its other tags describe the pixels, or hold other blocks.
    static let lastingImageTags: Set = [
        EXIF_TAG_DOCUMENT_NAME, EXIF_TAG_IMAGE_DESCRIPTION, EXIF_TAG_MAKE, EXIF_TAG_MODEL, EXIF_TAG_SOFTWARE,
        EXIF_TAG_DATE_TIME, EXIF_TAG_ARTIST, EXIF_TAG_COPYRIGHT, EXIF_TAG_X_RESOLUTION, EXIF_TAG_Y_RESOLUTION,
        EXIF_TAG_RESOLUTION_UNIT, EXIF_TAG_XP_TITLE, EXIF_TAG_XP_COMMENT, EXIF_TAG_XP_AUTHOR, EXIF_TAG_XP_KEYWORDS,
        EXIF_TAG_XP_SUBJECT,
    ]

    /// A maker's note has previews, sizes and an orientation of its own, at offsets that break when it is moved.
    private static let stalePhotoTags: Set = [
        EXIF_TAG_MAKER_NOTE, EXIF_TAG_GAMMA, EXIF_TAG_COMPRESSED_BITS_PER_PIXEL, EXIF_TAG_SUBJECT_AREA,
        EXIF_TAG_SUBJECT_LOCATION, EXIF_TAG_FOCAL_PLANE_X_RESOLUTION, EXIF_TAG_FOCAL_PLANE_Y_RESOLUTION,
        EXIF_TAG_FOCAL_PLANE_RESOLUTION_UNIT, EXIF_TAG_PADDING,
    ]

    /// Only the creator and the rights have tags. They are in UTF-8, as the Metadata Working Group advises.
    init(_ fields: MetadataFields) {
        self.init()
        func entry(_ text: String) -> Entry { Entry(format: EXIF_FORMAT_ASCII, data: text.utf8 + [0]) }
        image[EXIF_TAG_ARTIST] = fields[.creator].map { entry($0.map(\.text).joined(separator: "; ")) }
        image[EXIF_TAG_COPYRIGHT] = fields[.rights].map { entry($0[0].text) }
    }

    var fields: MetadataFields {
        let tags = [MetadataField.creator: EXIF_TAG_ARTIST, .rights: EXIF_TAG_COPYRIGHT]
        return MetadataFields(text: { tags[$0].flatMap(text(of:)) })
    }

    /// What Windows calls the author. It is little-endian UTF-16, whatever the block's order.
    var windowsFields: MetadataFields {
        let data = image[EXIF_TAG_XP_AUTHOR]?.data ?? []
        let units = (0..<data.count / 2).map { UInt16(data.littleEndian(at: 2 * $0, size: 2)) }
        let author = String(decoding: units.prefix { $0 != 0 }, as: UTF16.self)
        return MetadataFields(text: { $0 == .creator ? author : nil })
    }

    /// For an upright sRGB picture of this size.
    mutating func removeStaleTags(for size: PixelSize) {
        image = image.filter { Self.lastingImageTags.contains($0.key) }
        photo = photo.filter { !Self.stalePhotoTags.contains($0.key) }
        guard !photo.isEmpty else { return }
        photo[EXIF_TAG_COLOR_SPACE] = entry(1, as: EXIF_FORMAT_SHORT)
        photo[EXIF_TAG_PIXEL_X_DIMENSION] = entry(size.width, as: EXIF_FORMAT_LONG)
        photo[EXIF_TAG_PIXEL_Y_DIMENSION] = entry(size.height, as: EXIF_FORMAT_LONG)
    }

    /// In pixels to an inch.
    mutating func setResolution(_ resolution: Double) {
        let density = entry(Int(resolution.rounded()), as: EXIF_FORMAT_RATIONAL)
        image[EXIF_TAG_X_RESOLUTION] = density
        image[EXIF_TAG_Y_RESOLUTION] = density
        image[EXIF_TAG_RESOLUTION_UNIT] = entry(2, as: EXIF_FORMAT_SHORT)
    }

    /// Those without which the standard calls a block invalid.
    mutating func addRequiredTags() {
        if image[EXIF_TAG_X_RESOLUTION] == nil { setResolution(Self.standardResolution) }
        image[EXIF_TAG_YCBCR_POSITIONING] = entry(1, as: EXIF_FORMAT_SHORT)
        let placeVersion = ExifTag(rawValue: UInt32(EXIF_TAG_GPS_VERSION_ID))
        if !place.isEmpty, place[placeVersion] == nil {
            place[placeVersion] = Entry(format: EXIF_FORMAT_BYTE, data: [2, 3, 0, 0])
        }
        guard !photo.isEmpty else { return }
        let usual = [
            EXIF_TAG_EXIF_VERSION: "0232", EXIF_TAG_FLASH_PIX_VERSION: "0100",
            EXIF_TAG_COMPONENTS_CONFIGURATION: "\u{1}\u{2}\u{3}\0",
        ]
        photo.merge(usual.mapValues { Entry(format: EXIF_FORMAT_UNDEFINED, data: Array($0.utf8)) }) { own, _ in own }
    }

    /// A copyright may be two strings: the photographer's and the editor's. What follows them is a camera's leavings.
    private func text(of tag: ExifTag) -> String? {
        let strings = image[tag]?.data.split(separator: 0, omittingEmptySubsequences: false) ?? []
        let stated = strings.prefix(tag == EXIF_TAG_COPYRIGHT ? 2 : 1).prefix { !$0.isEmpty }
            .map { String(legacyText: $0).split(separator: " ").joined(separator: " ") }.filter { !$0.isEmpty }
        return stated.isEmpty ? nil : stated.joined(separator: "; ")
    }
}
