import CZlib
import CausticSupport

enum Gzip {
    static func matches(_ file: [UInt8]) -> Bool { file.has("\u{1f}\u{8b}") }

    /// As much as can be inflated, up to a count of bytes.
    static func inflate(_ file: [UInt8], upTo limit: Int) -> (bytes: [UInt8], isComplete: Bool) {
        var status = Z_OK
        // Deflate shrinks nothing more than 1,032 times.
        let bytes = [UInt8](unsafeUninitializedCapacity: min(limit, 1032 * file.count)) { output, count in
            file.withUnsafeBufferPointer { input in
                var stream = z_stream()
                stream.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
                stream.avail_in = uInt(input.count)
                stream.next_out = output.baseAddress
                stream.avail_out = uInt(min(limit, output.count))
                // The 16 asks for gzip's header in place of zlib's.
                inflateInit2_(&stream, MAX_WBITS + 16, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
                status = CZlib.inflate(&stream, Z_FINISH)
                count = Int(stream.total_out)
                inflateEnd(&stream)
            }
        }
        return (bytes, status == Z_STREAM_END)
    }
}
