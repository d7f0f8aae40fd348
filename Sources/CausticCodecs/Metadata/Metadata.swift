import CausticImage

/// What a file says about its picture, in the blocks that it was stored in.
package struct Metadata: Equatable, Sendable {
    /// In bytes. No more than this of a block is read.
    static let largestBlock = 8 << 20

    /// A TIFF header and its directories, perhaps after the signature that JPEG puts first.
    var exif: [UInt8] = []
    /// IIM records. A reader may leave them among Photoshop's resources.
    var iptc: [UInt8] = []
    /// An XML packet. A reader may put the packet's extension after it.
    var xmp: [UInt8] = []
    /// PNG's own texts, by their keywords.
    var texts: [String: String] = [:]

    package init() {}
}

/// How much of its input's metadata a picture keeps.
package enum MetadataPolicy: String, CaseIterable, Sendable {
    case none
    /// The creator and the rights.
    case copyright
    /// All that is still true of the new picture.
    case all
}

extension Metadata {
    /// The blocks for an upright sRGB picture that is made from this one. What is damaged is left out.
    ///
    /// Every format that holds metadata holds XMP, so that also gets what only another block said.
    package func keeping(_ policy: MetadataPolicy, size: PixelSize, resolution: Double?) -> Metadata {
        guard policy != .none, self != Metadata() else { return Metadata() }
        var exif = ExifTags(exif)
        var iptc = IPTC(iptc)
        var xmp = XMP(xmp)
        var result = Metadata()
        let sources = [xmp.fields, iptc.fields, exif.fields, MetadataFields(texts: texts), exif.windowsFields]
        var fields = sources.reduce(MetadataFields()) { $0.adding($1) }
        if policy == .all {
            exif.removeStaleTags(for: size)
            iptc.removeStaleDatasets()
            xmp.removeStaleProperties(keepingResolution: resolution == nil)
            result.texts = texts
        } else {
            // Nothing is copied but the text of known fields, so no place can come along.
            fields = fields.attribution
            exif = ExifTags(exif.fields.adding(fields))
            iptc = IPTC(iptc.fields.attribution)
            xmp = XMP()
            result.texts = MetadataFields(texts: texts).attribution.texts
        }
        xmp.addMissing(fields)
        if let resolution, !exif.isEmpty { exif.setResolution(resolution) }
        result.exif = exif.bytes
        result.iptc = iptc.bytes
        result.xmp = xmp.bytes
        return result
    }
}
