import CausticSupport

extension VideoFile {
    /// Whether another file follows the first, as `cat` leaves them. ffmpeg drops its sound, or all of it. MPEG streams
    /// are made for that, and are read as a `JoinedVideo`.
    var hasAppendedFile: Bool {
        get throws {
            switch container {
            case .mov: try hasSecondMovie()
            case .matroska: try hasSecondSegment()
            case .flv: try descriptor.read(4, at: endOfFLVTags()).has("FLV\u{1}")
            case .ogg: try hasChainedOggStream()
            case .avi, .asf, .mxf, .ivf, .y4m, .mpeg, .mpegts: false
            }
        }
    }

    /// A stream of fragments may repeat its header.
    private func hasSecondMovie() throws -> Bool {
        let types = try ContainerElement(descriptor, syntax: .box).children().map(\.type)
        func count(of name: String) -> Int { types.count { $0 == ContainerElement.type(name) } }
        return count(of: "ftyp") > 1 && count(of: "moov") > 1 && count(of: "moof") == 0
    }

    private func hasSecondSegment() throws -> Bool {
        var count = 0
        try forEachOuterElement { if $0.type == Matroska.segment { count += 1 } }
        return count > 1
    }

    /// The pages that begin a file's streams come before all others.
    private func hasChainedOggStream() throws -> Bool {
        var offset = 0
        var hasBegun = false
        while case let header = try descriptor.read(27 + 255, at: offset), header.has("OggS") {
            let beginsStream = header.bigEndian(at: 5, size: 1) & 2 != 0
            if beginsStream, hasBegun { return true }
            hasBegun = !beginsStream
            offset += Self.sizeOfOggPage(header[...])
        }
        return false
    }
}
