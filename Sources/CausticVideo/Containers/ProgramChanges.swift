import CausticSupport

/// Finds where a transport stream's first program changes its streams or their codecs, which ffprobe does not tell.
struct ProgramChanges {
    struct Change {
        /// That of the tables that announce it.
        let offset: Int
        let changesVideo: Bool
    }

    private static let packetSize = 188
    private static let syncByte: UInt8 = 0x47
    /// MPEG-1, -2 and -4, H.264, HEVC, VVC and VC-1.
    private static let videoTypes = [0x01, 0x02, 0x10, 0x1b, 0x24, 0x33, 0xea]

    private var changes: [Change] = []
    private var mapID: Int?
    private var associationOffset: Int?
    private var typesByID: [Int: Int]?

    static func all(in file: Descriptor, deadline: Deadline) throws -> [Change] {
        let head = try file.read(VideoContainer.signatureSize, at: 0)
        let step = VideoContainer.transportPacketSpacing(in: head) ?? packetSize
        let prefix = step - packetSize
        var finder = ProgramChanges()
        var offset = 0
        while case let piece = try file.read(4096 * step, at: offset), piece.count >= step {
            try deadline.check()
            var start = 0
            while start + step <= piece.count {
                // A recording that was cut inside a packet puts those after it out of step.
                let next = start + step + prefix
                guard piece[start + prefix] == syncByte, next >= piece.count || piece[next] == syncByte else {
                    start += 1
                    continue
                }
                finder.read(piece[start + prefix..<start + step], at: offset + start)
                start += step
            }
            offset += start
        }
        return finder.changes
    }

    private mutating func read(_ packet: ArraySlice<UInt8>, at offset: Int) {
        let header = packet.bigEndian(at: 0)
        let id = header >> 8 & 0x1fff
        let startsUnit = header & 0x40_0000 != 0
        guard startsUnit else { return }
        guard id == 0 || id == mapID else {
            associationOffset = nil
            return
        }
        let payload = packet.dropFirst(header & 0x20 == 0 ? 4 : 5 + packet.bigEndian(at: 4, size: 1))
        let section = payload.dropFirst(1 + payload.bigEndian(at: 0, size: 1))
        let length = 3 + section.bigEndian(at: 1, size: 2) & 0xfff
        // A longer table is read as far as this packet has it. One that it holds whole must be sound.
        guard length > section.count || Self.checksum(of: section.prefix(length)) == 0 else { return }
        let table = section.prefix(max(length - 4, 0))
        if id == 0 {
            associationOffset = offset
            // Program 0 is no program.
            let entry = stride(from: 8, to: table.count, by: 4).first { table.bigEndian(at: $0, size: 2) != 0 }
            mapID = entry.map { table.bigEndian(at: $0 + 2, size: 2) & 0x1fff }
        } else if table.first == 2 {
            readMap(table, at: associationOffset ?? offset)
        }
    }

    private mutating func readMap(_ table: ArraySlice<UInt8>, at offset: Int) {
        var types: [Int: Int] = [:]
        var entry = table.dropFirst(12 + table.bigEndian(at: 10, size: 2) & 0xfff)
        while entry.count >= 5 {
            types[entry.bigEndian(at: 1, size: 2) & 0x1fff] = entry.bigEndian(at: 0, size: 1)
            entry = entry.dropFirst(5 + entry.bigEndian(at: 3, size: 2) & 0xfff)
        }
        guard let old = exchange(&typesByID, with: types), old != types else { return }
        let videos = [old, types].map { $0.filter { Self.videoTypes.contains($0.value) } }
        changes.append(Change(offset: offset, changesVideo: videos[0] != videos[1]))
    }

    /// CRC-32/MPEG-2, which is 0 over a section with its own.
    private static func checksum(of bytes: ArraySlice<UInt8>) -> UInt32 {
        bytes.reduce(.max) { checksum, byte in
            (0..<8).reduce(checksum ^ UInt32(byte) << 24) { bits, _ in bits << 1 ^ (bits >> 31) &* 0x04c1_1db7 }
        }
    }
}
