import CISAL
import CZlib
import CausticSupport

/// Filtered rows as deflate blocks that end on a byte, so that strips compressed apart can be joined.
///
/// What suits a photograph does not suit a graphic, so a sample of each strip chooses the method.
struct DeflateStrip {
    private static let sampleSize = 12 << 10
    private static let wholeWindow: UInt16 = 15

    let bytes: [UInt8]

    init(_ rows: Memory, pixelSize: Int, isLast: Bool) throws {
        defer { extendLifetime(rows) }
        let input = rows.bytes.assumingMemoryBound(to: UInt8.self)
        let sample = UnsafeMutableBufferPointer(rebasing: input.dropFirst(input.count / 2).prefix(Self.sampleSize))
        // In a photograph distant matches are chance, and cost more bits than the bytes that they replace.
        let onePixelWindow: UInt16 = pixelSize <= 4 ? 2 : 3
        let near = try Self.quickly(sample, windowBits: onePixelWindow, isLast: true).count
        let far = try Self.quickly(sample, windowBits: Self.wholeWindow, isLast: true).count

        // A clear sky compresses well too, but zlib is slow on its noise and gains nothing.
        let isGraphic = far * (far < near ? 8 : 32) < sample.count
        if isGraphic || input.count < Self.sampleSize {
            bytes = try Self.thoroughly(input, isLast: isLast)
        } else {
            bytes = try Self.quickly(input, windowBits: far < near ? Self.wholeWindow : onePixelWindow, isLast: isLast)
        }
    }

    /// ISA-L, which is some twenty times as fast as zlib on a photograph.
    private static func quickly(
        _ input: UnsafeMutableBufferPointer<UInt8>, windowBits: UInt16, isLast: Bool
    ) throws -> [UInt8] {
        let (state, tables) = (try Memory(count: MemoryLayout<isal_zstream>.size), try Memory(count: 512 << 10))
        defer { extendLifetime((state, tables)) }
        let stream = state.start.bindMemory(to: isal_zstream.self, capacity: 1)
        isal_deflate_stateless_init(stream)
        stream.pointee.level = 1
        stream.pointee.level_buf = tables.start.assumingMemoryBound(to: UInt8.self)
        stream.pointee.level_buf_size = UInt32(tables.bytes.count)
        stream.pointee.hist_bits = windowBits
        stream.pointee.flush = UInt16(FULL_FLUSH)
        stream.pointee.end_of_stream = isLast ? 1 : 0
        (stream.pointee.next_in, stream.pointee.avail_in) = (input.baseAddress, UInt32(input.count))
        return try Array(unsafeUninitializedCapacity: bound(input.count)) { output, count in
            (stream.pointee.next_out, stream.pointee.avail_out) = (output.baseAddress, UInt32(output.count))
            guard isal_deflate_stateless(stream) == COMP_OK else { throw failure }
            count = Int(stream.pointee.total_out)
        }
    }

    /// zlib, which finds far more in flat and repeating rows, and is quick on them.
    private static func thoroughly(_ input: UnsafeMutableBufferPointer<UInt8>, isLast: Bool) throws -> [UInt8] {
        var state = z_stream()
        return try withUnsafeMutablePointer(to: &state) { stream in
            let (rawWindow, memoryLevel, size) = (-Int32(wholeWindow), Int32(8), Int32(MemoryLayout<z_stream>.size))
            guard deflateInit2_(stream, 6, Z_DEFLATED, rawWindow, memoryLevel, Z_FILTERED, ZLIB_VERSION, size) == Z_OK
            else { throw failure }
            defer { deflateEnd(stream) }
            (stream.pointee.next_in, stream.pointee.avail_in) = (input.baseAddress, UInt32(input.count))
            return try Array(unsafeUninitializedCapacity: bound(input.count)) { output, count in
                (stream.pointee.next_out, stream.pointee.avail_out) = (output.baseAddress, UInt32(output.count))
                let status = deflate(stream, isLast ? Z_FINISH : Z_SYNC_FLUSH)
                guard status == (isLast ? Z_STREAM_END : Z_OK), stream.pointee.avail_out > 0 else { throw failure }
                count = Int(stream.pointee.total_out)
            }
        }
    }

    /// Room for data that does not compress, stored in blocks with their headers.
    private static func bound(_ count: Int) -> Int { count + count / 256 + 1024 }

    private static var failure: CausticError { CausticError(.failure, "cannot compress the picture") }
}
