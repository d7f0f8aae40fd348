import CausticSupport

/// The items of a file in the High Efficiency Image File Format (ISO/IEC 23008-12), which HEIC and AVIF share.
struct HEIFFile {
    private(set) var isSequence = false
    private var items: [Int: HEIFItem] = [:]
    private var primaryID: Int?
    /// For each item, those that describe it or add a channel to it.
    private var attachmentIDs: [Int: [Int]] = [:]

    var primary: HEIFItem { get throws { try item(primaryID) } }

    init(_ file: [UInt8]) throws {
        let boxes = try Box.all(inFile: file)
        let meta = try boxes["meta"]?.children(after: 4)
        if let meta, meta["pitm"] != nil {
            try readItems(meta, in: file)
        } else if let movie = boxes["moov"] {
            let frames = try HEIFItem.firstFrames(of: movie, in: file)
            items = Dictionary(frames.map { ($0.id, $0) }) { first, _ in first }
            primaryID = frames.first { $0.references.isEmpty }?.id
        } else if boxes["mini"] != nil {
            throw HEIFError.unsupported("the low-overhead ('mini') header")
        } else {
            throw boxes["mdat"] == nil ? HEIFError.truncated : HEIFError.damagedHeader
        }
        isSequence = boxes["moov"] != nil
        for (id, item) in items.sorted(by: { $0.key < $1.key }) {
            for target in ["auxl", "cdsc"].flatMap({ item.references[$0] ?? [] }) {
                attachmentIDs[target, default: []].append(id)
            }
        }
    }

    /// The pictures from which this one is derived.
    func inputs(of derived: HEIFItem) throws -> [HEIFItem] { try derived.references["dimg", default: []].map(item) }

    func attachments(of item: HEIFItem) -> [HEIFItem] { attachmentIDs[item.id, default: []].compactMap { items[$0] } }

    func alpha(of item: HEIFItem) -> HEIFItem? { attachments(of: item).first(where: \.isAlpha) }

    private func item(_ id: Int?) throws -> HEIFItem {
        guard let id, let item = items[id] else { throw HEIFError.damagedHeader }
        return item
    }

    private mutating func readItems(_ meta: [Box], in file: [UInt8]) throws {
        var primary = try meta.required("pitm")
        primaryID = try primary.number(primary.version() == 0 ? 2 : 4)
        try readTypes(meta.required("iinf"))
        try readLocations(meta.required("iloc"), file: file[...], inline: meta["idat"]?.rest ?? [])
        let properties = try meta.required("iprp").children()
        let shared = try properties.required("ipco").children()
        for box in properties where box.type == "ipma" { try readAssociations(box, with: shared) }
        if let box = meta["iref"] { try readReferences(box) }
    }

    private mutating func readTypes(_ box: consuming Box) throws {
        let countSize = try box.version() == 0 ? 2 : 4
        for var entry in try box.children(after: countSize) where entry.type == "infe" {
            let version = try entry.version()
            guard version >= 2 else { continue }
            let id = try entry.number(version == 2 ? 2 : 4)
            try entry.skip(2)  // Protection
            let type = try entry.code()
            _ = entry.string()  // The name
            let mediaType = entry.string()
            let isCompressed = !entry.string().isEmpty
            items[id] = HEIFItem(id: id, type: type == "mime" && !isCompressed ? mediaType : type)
        }
    }

    private mutating func readLocations(_ box: consuming Box, file: ArraySlice<UInt8>, inline: ArraySlice<UInt8>) throws
    {
        let version = try box.version()
        let sizes = try box.number(2)
        let offsetSize = sizes >> 12
        let lengthSize = sizes >> 8 & 15
        let baseSize = sizes >> 4 & 15
        let indexSize = version == 0 ? 0 : sizes & 15
        let idSize = version < 2 ? 2 : 4
        for _ in try 0..<box.number(idSize) {
            let id = try box.number(idSize)
            let method = try version == 0 ? 0 : box.number(2) & 15
            let isElsewhere = try box.number(2) != 0 || method > 1
            let base = try box.number(baseSize)
            let extentCount = try box.number(2)
            guard extentCount <= 1 || lengthSize > 0 else { throw HEIFError.damagedHeader }
            var extents: [ArraySlice<UInt8>] = []
            for _ in 0..<extentCount {
                try box.skip(indexSize)
                let offset = try base + box.number(offsetSize)
                let length = try box.number(lengthSize)
                if !isElsewhere { extents.append(try (method == 0 ? file : inline).extent(at: offset, length: length)) }
            }
            guard extents.reduce(0, { $0 + $1.count }) <= file.count else { throw HEIFError.damagedHeader }
            items[id]?.extents = extents
        }
    }

    private mutating func readAssociations(_ box: consuming Box, with properties: [Box]) throws {
        let indexSize = box.rest.bigEndian(at: 0) & 1 == 0 ? 1 : 2
        let essentialBit = 1 << (8 * indexSize - 1)
        let idSize = try box.version() == 0 ? 2 : 4
        for _ in try 0..<box.number(4) {
            let id = try box.number(idSize)
            for _ in try 0..<box.number(1) {
                let association = try box.number(indexSize)
                // They count from 1, and 0 is none.
                let number = association & ~essentialBit
                guard number <= properties.count else { throw HEIFError.damagedHeader }
                guard let property = properties.prefix(number).last else { continue }
                items[id]?.properties.append(property)
                if association & essentialBit != 0 { items[id]?.essentialProperties.append(property.type) }
            }
        }
    }

    private mutating func readReferences(_ box: consuming Box) throws {
        let idSize = try box.version() == 0 ? 2 : 4
        for var list in try box.children() {
            let id = try list.number(idSize)
            let targets = try (0..<list.number(2)).map { _ in try list.number(idSize) }
            items[id]?.references[list.type, default: []] += targets
        }
    }
}

extension ArraySlice<UInt8> {
    /// A length of 0 means all the rest.
    func extent(at offset: Int, length: Int) throws -> Self {
        guard offset + length <= count else { throw HEIFError.truncated }
        return dropFirst(offset).prefix(length == 0 ? count : length)
    }
}
