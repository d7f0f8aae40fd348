import CausticSupport

/// The datasets of IPTC's Information Interchange Model.
struct IPTC {
    private struct Dataset {
        let record: UInt8
        let number: UInt8
        let data: [UInt8]

        var bytes: [UInt8] {
            // With its top bit set, the length says how many bytes hold the real one.
            let length =
                data.count < 0x8000
                ? UInt16(data.count).bigEndianBytes : [0x80, 4] + UInt32(data.count).bigEndianBytes
            return [IPTC.marker, record, number] + length + data
        }
    }

    private static let marker: UInt8 = 0x1c
    private static let envelope: UInt8 = 1
    private static let application: UInt8 = 2
    /// The rasterised caption, the picture's type and orientation, and the preview.
    private static let staleDatasets: Set<UInt8> = [125, 130, 131, 200, 201, 202]
    private static let mostDatasets = 10_000

    private var datasets: [Dataset] = []

    /// With or without Photoshop's resources around it. A damaged block is empty.
    init(_ block: [UInt8]) {
        var rest = (PhotoshopResources.iptc(in: block) ?? block[...]).prefix(Metadata.largestBlock)
        while rest.first == Self.marker, datasets.count < Self.mostDatasets {
            let stated = rest.bigEndian(at: 3, size: 2)
            let lengthSize = stated < 0x8000 ? 0 : stated - 0x8000
            let length = lengthSize == 0 ? stated : rest.bigEndian(at: 5, size: min(lengthSize, 4))
            guard lengthSize <= 4, 5 + lengthSize + length <= rest.count else {
                datasets = []
                return
            }
            let data = rest.dropFirst(5 + lengthSize).prefix(length)
            datasets.append(
                Dataset(record: rest[rest.startIndex + 1], number: rest[rest.startIndex + 2], data: Array(data)))
            rest = rest[data.endIndex...]
        }
    }

    init(_ fields: MetadataFields) {
        for field in MetadataField.all {
            guard let number = field.dataset, let values = fields[field] else { continue }
            datasets += values.map { Dataset(record: Self.application, number: number, data: Array($0.text.utf8)) }
        }
        guard !datasets.isEmpty else { return }
        let envelopeVersion = Dataset(record: Self.envelope, number: 0, data: [0, 4])
        let isUTF8 = Dataset(record: Self.envelope, number: 90, data: Array("\u{1b}%G".utf8))
        let version = Dataset(record: Self.application, number: 0, data: [0, 4])
        datasets = [envelopeVersion, isUTF8, version] + datasets.sorted { $0.number < $1.number }
    }

    var bytes: [UInt8] { datasets.flatMap(\.bytes) }

    var fields: MetadataFields {
        MetadataFields { field in
            datasets.filter { $0.record == Self.application && $0.number == field.dataset }
                .map { MetadataField.Value(text: String(legacyText: $0.data)) }
        }
    }

    /// The records after the second describe the pixels, or hold them.
    mutating func removeStaleDatasets() {
        datasets.removeAll {
            $0.record > Self.application || $0.record == Self.application && Self.staleDatasets.contains($0.number)
        }
    }
}

/// The list in which JPEG and PNG keep IPTC. Its other entries, such as thumbnails and paths, are never kept.
enum PhotoshopResources {
    private static let iptcNumber: UInt16 = 0x0404

    static func holding(iptc: [UInt8]) -> [UInt8] {
        let noName: [UInt8] = [0, 0]
        let head = Array("8BIM".utf8) + iptcNumber.bigEndianBytes + noName + UInt32(iptc.count).bigEndianBytes
        return head + iptc + repeatElement(0, count: iptc.count % 2)
    }

    static func iptc(in resources: [UInt8]) -> ArraySlice<UInt8>? {
        var rest = resources[...]
        while rest.has("8BIM") {
            // The name, with the byte that counts it, and the data are each padded to an even length.
            let nameSize = (rest.bigEndian(at: 6, size: 1) + 2) & ~1
            let length = rest.bigEndian(at: 6 + nameSize)
            let data = rest.dropFirst(10 + nameSize)
            if rest.bigEndian(at: 4, size: 2) == iptcNumber { return data.prefix(length) }
            rest = data.dropFirst(length + length % 2)
        }
        return nil
    }
}
