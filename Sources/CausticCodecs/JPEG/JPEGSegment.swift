import CGLib
import CausticSupport

/// A marker and its data.
struct JPEGSegment {
    static let capacity = 65533

    let marker: UInt8
    let data: ArraySlice<UInt8>

    /// Those before the first scan. As in libjpeg, stray bytes between them are skipped.
    static func head(of file: [UInt8]) -> some Sequence<JPEGSegment> {
        let startOfScan: UInt8 = 0xda
        return sequence(state: file.dropFirst(2)) { rest in
            rest = rest.drop { $0 != 0xff }.drop { $0 == 0xff }
            guard let marker = rest.popFirst(), marker != startOfScan else { return nil }
            let standsAlone = marker <= 1 || (0xd0...0xd9).contains(marker)
            let body = rest.prefix(standsAlone ? 0 : rest.bigEndian(at: 0, size: 2))
            rest = rest[body.endIndex...]
            return JPEGSegment(marker: marker, data: body.dropFirst(2))
        }
    }

    /// Without comments, application data or whatever follows the picture. Nil for a coding that readers of PDF lack.
    static func removingMetadata(from file: [UInt8]) -> [UInt8]? {
        // Huffman-coded frames, their tables and restart interval, and Adobe's word on the colours.
        let frames: ClosedRange<UInt8> = 0xc0...0xc2
        let tables: Set<UInt8> = [0xc4, 0xdb, 0xdd, 0xee]
        let all = Array(head(of: file))
        guard all.contains(where: { frames.contains($0.marker) }), let last = all.last,
            let end = file[last.data.endIndex...].firstRange(of: [0xff, 0xd9])?.upperBound
        else { return nil }
        var bare: [UInt8] = [0xff, 0xd8]
        for segment in all where frames.contains(segment.marker) || tables.contains(segment.marker) {
            bare += [0xff, segment.marker] + file[segment.data.startIndex - 2..<segment.data.endIndex]
        }
        return bare + file[last.data.endIndex..<end]
    }
}

/// A use of an application segment, told by what its data starts with.
private struct SegmentKind {
    static let exif = SegmentKind(marker: 0xe1, signature: "Exif\0\0")
    static let xmp = SegmentKind(marker: 0xe1, signature: "http://ns.adobe.com/xap/1.0/\0")
    /// Each piece starts with the whole's digest and length, and its own offset.
    static let extendedXMP = SegmentKind(marker: 0xe1, signature: "http://ns.adobe.com/xmp/extension/\0")
    static let photoshop = SegmentKind(marker: 0xed, signature: "Photoshop 3.0\0")

    static let digestSize = 32
    static let pieceHeadSize = digestSize + 8

    let marker: UInt8
    let signature: String

    var capacity: Int { JPEGSegment.capacity - signature.utf8.count }

    func segment(_ payload: some Sequence<UInt8>) -> JPEGSegment {
        JPEGSegment(marker: marker, data: ArraySlice(signature.utf8) + payload)
    }

    /// Some cameras end the signature with another byte.
    func payloads(in file: [UInt8]) -> [ArraySlice<UInt8>] {
        JPEGSegment.head(of: file).filter { $0.marker == marker && $0.data.starts(with: signature.utf8.dropLast()) }
            .map { $0.data.dropFirst(signature.utf8.count) }.filter { !$0.isEmpty }
    }
}

extension Metadata {
    init(ofJPEG file: [UInt8]) {
        self.init()
        exif = Array(SegmentKind.exif.payloads(in: file).first ?? [])
        iptc = Array(SegmentKind.photoshop.payloads(in: file).joined())
        xmp = Array(SegmentKind.xmp.payloads(in: file).joined())

        // An extension counts only if the packet names it. An editor may have left an older one behind.
        let pieces = SegmentKind.extendedXMP.payloads(in: file)
        guard !pieces.isEmpty, let digest = XMP(xmp).properties.first(where: { $0.name == XMP.extensionName })?.text
        else { return }
        func offset(of piece: ArraySlice<UInt8>) -> Int { piece.bigEndian(at: SegmentKind.digestSize + 4) }
        xmp += pieces.filter { $0.starts(with: digest.utf8) }.sorted { offset(of: $0) < offset(of: $1) }
            .flatMap { $0.dropFirst(SegmentKind.pieceHeadSize) }
    }

    var jpegSegments: [JPEGSegment] {
        var segments = exif.isEmpty ? [] : [SegmentKind.exif.segment(exif)]
        if xmp.count > SegmentKind.xmp.capacity {
            segments += XMP(xmp).extendedSegments
        } else if !xmp.isEmpty {
            segments.append(SegmentKind.xmp.segment(xmp))
        }
        guard !iptc.isEmpty else { return segments }
        let pieces = PhotoshopResources.holding(iptc: iptc).pieces(of: SegmentKind.photoshop.capacity)
        return segments + pieces.map(SegmentKind.photoshop.segment)
    }
}

extension XMP {
    fileprivate static let extensionName = XMLNamespace.note["HasExtendedXMP"]

    /// The creator, the rights and the smallest properties stay in the segment that every program reads.
    fileprivate var extendedSegments: [JPEGSegment] {
        let attribution = Set(MetadataField.attribution.map(\.property))
        let sized = properties.map { (property: $0, size: $0.markup.utf8.count) }.sorted { $0.size < $1.size }
        let isAttribution = { (entry: (property: XMLNode, size: Int)) in attribution.contains(entry.property.name) }
        var standard = XMP()
        var extended = XMP()
        // The rest is for the packet's wrapping and the digest.
        var room = SegmentKind.xmp.capacity - 1024
        for (property, size) in sized.filter(isAttribution) + sized.filter({ !isAttribution($0) }) {
            if size <= room {
                standard.properties.append(property)
                room -= size
            } else {
                extended.properties.append(property)
            }
        }
        let whole = Array(extended.markup.utf8)
        let digest = whole.md5
        standard.properties.append(XMLNode(name: Self.extensionName, text: digest))
        let head = Array(digest.utf8) + UInt32(whole.count).bigEndianBytes
        let pieces = whole.pieces(of: SegmentKind.extendedXMP.capacity - SegmentKind.pieceHeadSize)
        return [SegmentKind.xmp.segment(standard.bytes)]
            + pieces.map { SegmentKind.extendedXMP.segment(head + UInt32($0.startIndex).bigEndianBytes + $0) }
    }
}

extension [UInt8] {
    /// In upper-case hexadecimal.
    fileprivate var md5: String {
        let digits = g_compute_checksum_for_data(G_CHECKSUM_MD5, self, gsize(count))
        defer { g_free(digits) }
        return digits.map { String(cString: $0).uppercased() } ?? ""
    }

    func pieces(of size: Int) -> [ArraySlice<UInt8>] {
        Swift.stride(from: 0, to: count, by: size).map { self[$0...].prefix(size) }
    }
}
