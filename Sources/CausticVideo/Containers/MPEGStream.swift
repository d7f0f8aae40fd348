import CausticSupport

/// The recordings that an MPEG stream was joined from, found from the times and places of all its packets.
struct MPEGStream {
    struct Packet {
        let isVideo: Bool
        /// The container's own number for its stream, as ffprobe writes it.
        let id: String
        let offset: Int
        /// When it is decoded, and when it stops showing.
        let time, end: Double
    }

    /// A stretch with one clock and one video.
    struct Recording {
        let bytes: Range<Int>
        let packets: ArraySlice<Packet>
        /// Its stretches in which the tracks stay as they are.
        let sections: [Range<Int>]
        /// On its own clock.
        let start, end: Double
    }

    /// How far a clock may step before it counts as another.
    private static let steps = -0.1...10.0
    private static let mostSections = 10_000

    let recordings: [Recording]

    init(_ file: VideoFile, deadline: Deadline) throws {
        let changes = file.container == .mpegts ? try ProgramChanges.all(in: file.descriptor, deadline: deadline) : []
        let size = try file.descriptor.size
        try Self.check(sections: changes.count)
        // Each is listed apart, since ffprobe would cut a new codec's packets by the old one's rules.
        let sections = Self.split(0..<size, at: changes.map(\.offset))
        let packets = try sections.flatMap { try Self.packets(of: file, in: $0, deadline: deadline) }
        let joins = Self.joins(in: packets, changes: changes)
        try Self.check(sections: joins.count)
        var rest = packets[...]
        recordings = Self.split(0..<size, at: joins).map { bytes in
            let own = rest.prefix { $0.offset < bytes.upperBound }
            rest = rest.dropFirst(own.count)
            return Recording(
                bytes: bytes, packets: own, sections: Self.split(bytes, at: changes.map(\.offset)),
                start: own.lazy.map(\.time).min() ?? 0, end: own.lazy.map(\.end).max() ?? 0)
        }
    }

    private static func check(sections count: Int) throws {
        guard count >= mostSections else { return }
        throw CausticError(.limit, "the stream is past the limit of \(mostSections) joined parts")
    }

    private static func split(_ bytes: Range<Int>, at offsets: [Int]) -> [Range<Int>] {
        let inner = Set(offsets.filter { bytes.dropFirst().contains($0) }).sorted()
        return zip([bytes.lowerBound] + inner, inner + [bytes.upperBound]).map { $0..<$1 }
    }

    /// Where the video's clock jumps or its codec changes. The new recording begins after the old video's last packet:
    /// with the tables that announce it, or with the first packet of any stream whose clock has jumped.
    private static func joins(in packets: [Packet], changes: [ProgramChanges.Change]) -> [Int] {
        let secondsWithSound = Set(packets.lazy.filter { !$0.isVideo }.map { $0.time.rounded() })
        var joins: [Int] = []
        var changes = changes[...]
        var latest: [String: Packet] = [:]
        var earliestSign: Int?
        for packet in packets {
            while let change = changes.first, change.offset <= packet.offset {
                changes.removeFirst()
                earliestSign = earliestSign ?? change.offset
                if change.changesVideo {
                    joins.append(change.offset)
                    latest = [:]
                }
            }
            guard let previous = latest.updateValue(packet, forKey: packet.id) else {
                if packet.isVideo { earliestSign = nil }
                continue
            }
            let step = packet.time - previous.time
            // The video has only paused if there is sound in the middle of the gap.
            let isPause =
                packet.isVideo && step > 0 && secondsWithSound.contains(((previous.end + packet.end) / 2).rounded())
            // Right after new tables, a clock that merely stands still has been started again too.
            let isRestarted = step <= 0 && packet.isVideo && earliestSign != nil
            let hasJumped = isRestarted || !steps.contains(step) && !isPause
            if hasJumped { earliestSign = earliestSign ?? packet.offset }
            guard packet.isVideo else { continue }
            if hasJumped, let join = earliestSign {
                joins.append(join)
                latest = [packet.id: packet]
            }
            earliestSign = nil
        }
        return joins
    }

    /// Those of video and sound, in the order in which they lie in the file. A stretch that ffprobe cannot read has none.
    private static func packets(of file: VideoFile, in bytes: Range<Int>, deadline: Deadline) throws -> [Packet] {
        let entries = "packet=codec_type,stream_index,pts_time,dts_time,duration_time,pos:stream=index,id"
        let arguments = ["-show_entries", entries, "-of", "csv"] + file.part(bytes).input(0)
        let ffprobe = try FFmpeg(arguments, tool: .ffprobe, files: [file.descriptor], deadline: deadline)
        let lines: [ArraySlice<UInt8>]
        do {
            lines = try ffprobe.output(limit: 1 << 30).split(separator: UInt8(ascii: "\n"))
        } catch let error as CausticError where error.kind == .failure {
            return []
        }
        func fields(of line: ArraySlice<UInt8>) -> [String] {
            line.split(separator: UInt8(ascii: ",")).map { String(decoding: $0, as: UTF8.self) }
        }
        var ids: [String: String] = [:]
        for row in lines.filter({ $0.has("stream,") }).map(fields) where row.count >= 3 { ids[row[1]] = row[2] }

        var packets: [Packet] = []
        var lastOffsets: [String: Int] = [:]
        var delays: [String: Double] = [:]
        for line in lines where line.has("packet,video,") || line.has("packet,audio,") {
            let row = fields(of: line)
            guard row.count >= 7, let id = ids[row[2]], let time = Double(row[4]) ?? Double(row[3]) else { continue }
            // Of the packets that were stored together, only the first is sure to have a place and a time of showing.
            let offset = Int(row[6]).map { bytes.lowerBound + $0 } ?? lastOffsets[id] ?? bytes.lowerBound
            let shown = Double(row[3]) ?? time + delays[id, default: 0]
            lastOffsets[id] = offset
            delays[id] = delays[id] ?? shown - time
            let end = shown + (Double(row[5]) ?? 0)
            packets.append(Packet(isVideo: row[1] == "video", id: id, offset: offset, time: time, end: end))
        }
        return packets.sorted { $0.offset < $1.offset }
    }
}
