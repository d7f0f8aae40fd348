import CausticSupport

extension VideoFile {
    /// Whether its container promises more bytes than there are. ffmpeg reads most such files to their end without a
    /// word. MPEG streams promise nothing.
    var isTruncated: Bool {
        get throws {
            let size = try descriptor.size
            let head = try descriptor.read(4096, at: 0)
            return switch container {
            case .mov: try lastBoxOverruns(size)
            case .matroska: try lastElementOverruns(size)
            case .avi: try lastRIFFChunkOverruns(size)
            case .asf: Self.sizeOfASF(head) > size
            case .flv: try Self.sizeOfFLV(head) > Double(size) || endOfFLVTags() - 4 > size
            case .mxf: Self.footerOffsetOfMXF(head) >= size
            case .ogg: try lacksLastOggPage(size)
            case .ivf: try endsInsideIVFFrame(size, head: head)
            case .y4m: Self.endsInsideY4MFrame(size, head: head)
            case .mpeg, .mpegts: false
            }
        }
    }

    /// Recorders are often stopped so, and the stream is whole up to there.
    var endsInsideTransportPacket: Bool {
        get throws {
            let size = try descriptor.size
            guard container == .mpegts, bytes?.upperBound ?? size == size,
                let step = VideoContainer.transportPacketSpacing(
                    in: try descriptor.read(VideoContainer.signatureSize, at: 0))
            else { return false }
            return try descriptor.read(1, at: size - 188) != [0x47]
                || descriptor.read(1, at: size - 188 - step) != [0x47]
        }
    }

    /// Phones put bytes after the boxes, so only those that hold the video count.
    private func lastBoxOverruns(_ size: Int) throws -> Bool {
        let type = ContainerElement.type
        let boxes = try ContainerElement(descriptor, syntax: .box).children()
        guard let last = boxes.last else { return false }
        let rest = size - last.contents.upperBound
        if rest < 0 { return ["mdat", "moov", "moof"].map(type).contains(last.type) }
        guard boxes.contains(where: { $0.type == type("moof") }) else { return false }
        return try last.type == type("moof") || (1..<8).contains(rest) && last.type == type("mdat")
            || boxes.contains { try $0.type == type("sidx") && Self.endOfFragments(indexedBy: $0) > size }
    }

    /// The index has how far after it the first fragment starts, and then 12 bytes for each, which begin with its size.
    private static func endOfFragments(indexedBy index: ContainerElement) throws -> Int {
        let fields = try index.bytes(upTo: 1 << 20)
        let width = fields.first == 0 ? 4 : 8
        let gap = fields.bigEndian(at: 12 + width, size: width).clamped(to: 0...1 << 60)
        return stride(from: 16 + 2 * width, to: fields.count - 11, by: 12).reduce(index.contents.upperBound + gap) {
            $0 + fields.bigEndian(at: $1) & 0x7fff_ffff
        }
    }

    /// Matroska's outermost elements, and what those of unknown size hold, in order. Such a one seems to hold all that
    /// comes after it.
    func forEachOuterElement(_ body: (ContainerElement) -> Void) throws {
        var parent = Optional(try ContainerElement(descriptor, syntax: .ebml))
        while let children = try parent?.children() {
            children.forEach(body)
            parent = children.last.flatMap { $0.hasKnownSize ? nil : $0 }
        }
    }

    /// What follows a whole segment is no part of it.
    private func lastElementOverruns(_ size: Int) throws -> Bool {
        guard let segment = try ContainerElement(descriptor, syntax: .ebml).descendant(Matroska.segment) else {
            return false
        }
        var end = segment.contents.upperBound
        if !segment.hasKnownSize { try forEachOuterElement { end = $0.contents.upperBound } }
        return end > size
    }

    private func lastRIFFChunkOverruns(_ size: Int) throws -> Bool {
        var offset = 0
        while case let header = try descriptor.read(8, at: offset), header.has("RIFF") {
            let length = header.littleEndian(at: 4)
            // A writer that cannot go back leaves this.
            guard length != 0xffff_ffff else { return false }
            guard offset + 8 + length <= size else { return true }
            offset += 8 + length + length % 2
        }
        return false
    }

    /// From the file properties object, unless that says that this is a broadcast.
    private static func sizeOfASF(_ head: [UInt8]) -> Int {
        guard let start = head.firstRange(of: [0xa1, 0xdc, 0xab, 0x8c, 0x47, 0xa9, 0xcf, 0x11])?.lowerBound,
            head.littleEndian(at: start + 88) & 1 == 0
        else { return 0 }
        return head.littleEndian(at: start + 40, size: 8)
    }

    private static func sizeOfFLV(_ head: [UInt8]) -> Double {
        guard let start = head.firstRange(of: Array("\0\u{8}filesize\0".utf8))?.upperBound else { return 0 }
        return Double(bitPattern: UInt64(truncatingIfNeeded: head.bigEndian(at: start, size: 8)))
    }

    /// A tag has a header of 11 bytes, and 4 after its data.
    func endOfFLVTags() throws -> Int {
        var offset = 13
        while case let header = try descriptor.read(4, at: offset), let type = header.first, [8, 9, 18].contains(type) {
            offset += 15 + header.bigEndian(at: 1, size: 3)
        }
        return offset
    }

    /// From the header's partition pack, which follows a key and a length in BER.
    private static func footerOffsetOfMXF(_ head: [UInt8]) -> Int {
        let length = head.bigEndian(at: 16, size: 1)
        return head.bigEndian(at: 17 + (length < 0x80 ? 0 : length & 0x7f) + 24, size: 8)
    }

    /// The last page is whole, and marked as the end of its stream.
    private func lacksLastOggPage(_ size: Int) throws -> Bool {
        let longestPage = 65307
        let tail = try descriptor.read(longestPage, at: max(size - longestPage, 0))
        guard let start = tail.ranges(of: Array("OggS\0".utf8)).last?.lowerBound else { return false }
        return start + Self.sizeOfOggPage(tail[start...]) > tail.count
            || tail.bigEndian(at: start + 5, size: 1) & 4 == 0
    }

    /// Its header ends with the sizes of its segments.
    static func sizeOfOggPage(_ page: ArraySlice<UInt8>) -> Int {
        let segments = page.bigEndian(at: 26, size: 1)
        return page.dropFirst(27).prefix(segments).reduce(27 + segments) { $0 + Int($1) }
    }

    private func endsInsideIVFFrame(_ size: Int, head: [UInt8]) throws -> Bool {
        var offset = head.littleEndian(at: 6, size: 2)
        while offset < size { offset += try 12 + descriptor.read(4, at: offset).littleEndian(at: 0) }
        return offset > size
    }

    private static func endsInsideY4MFrame(_ size: Int, head: [UInt8]) -> Bool {
        let header = head.prefix { $0 != UInt8(ascii: "\n") }
        let fields = String(decoding: header, as: UTF8.self).split(separator: " ")
        func field(_ letter: Character) -> Substring? { fields.first { $0.first == letter }?.dropFirst() }
        // A frame's own header may have fields, and then no fixed length.
        guard let width = field("W").flatMap({ UInt16($0) }).map(Int.init),
            let height = field("H").flatMap({ UInt16($0) }).map(Int.init), head.has("FRAME\n", at: header.count + 1)
        else { return false }
        let layout = field("C") ?? "420"
        let half = width.dividedRoundingUp(by: 2)
        let otherSamples =
            switch layout.prefix(3) {
            case "420": 2 * half * height.dividedRoundingUp(by: 2)
            case "422": 2 * half * height
            case "411": 2 * width.dividedRoundingUp(by: 4) * height
            case "444": (layout == "444alpha" ? 3 : 2) * width * height
            default: 0
            }
        let isDeep = ["9", "10", "12", "14", "16"].contains { layout.hasSuffix("p" + $0) || layout == "mono" + $0 }
        let frameSize = "FRAME\n".count + (width * height + otherSamples) * (isDeep ? 2 : 1)
        return !(size - header.count - 1).isMultiple(of: frameSize)
    }
}
