import CausticImage
import CausticSupport

/// The least Matroska that carries raw frames, with their times and their usual rate, into ffmpeg.
enum TimedFrames {
    static func header(size: PixelSize, hasAlpha: Bool, siting: YCbCrFormat.Siting, frameRate: Double) -> [UInt8] {
        // 1 is on the first column or row, and 2 is halfway.
        let colour = number(0x55b7, siting == .center ? 2 : 1) + number(0x55b8, siting == .topLeft ? 1 : 2)
        let video =
            number(0xb0, size.width) + number(0xba, size.height)
            + element(0x2e_b524, hasAlpha ? [0x59, 0x34, 11, 8] : Array("I420".utf8)) + element(0x55b0, colour)
        let track =
            number(0xd7, 1) + number(0x83, 1) + element(0x86, Array("V_UNCOMPRESSED".utf8))
            + number(0x23_e383, Int((1e9 / frameRate).rounded())) + element(0xe0, video)
        let endlessSegment = head(0x1853_8067, length: 0xff_ffff_ffff_ffff)
        let microseconds = element(0x1549_a966, number(0x2a_d7b1, 1000))
        return element(0x1a45_dfa3, element(0x4282, Array("matroska".utf8))) + endlessSegment + microseconds
            + element(0x1654_ae6b, element(0xae, track))
    }

    /// What goes before a frame's bytes: a cluster with one block, for track 1, that is a key frame.
    static func prefix(at time: Double, byteCount: Int) -> [UInt8] {
        let inside = number(0xe7, Int((time * 1e6).rounded())) + head(0xa3, length: byteCount + 4) + [0x81, 0, 0, 0x80]
        return head(0x1f43_b675, length: inside.count + byteCount) + inside
    }

    private static func number(_ id: UInt32, _ value: Int) -> [UInt8] { element(id, UInt64(value).bigEndianBytes) }
    private static func element(_ id: UInt32, _ contents: [UInt8]) -> [UInt8] {
        head(id, length: contents.count) + contents
    }

    private static func head(_ id: UInt32, length: Int) -> [UInt8] {
        id.bigEndianBytes.drop { $0 == 0 } + (1 << 56 | UInt64(length)).bigEndianBytes
    }
}
