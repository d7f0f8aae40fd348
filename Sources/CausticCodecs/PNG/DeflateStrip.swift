import CISAL
import CZlib
import CausticImage
import CausticSupport

/// Rows as deflate blocks that end on a byte, so that strips compressed apart can be joined.
///
/// What suits a photograph does not suit a graphic, so each strip's content chooses the method.
struct DeflateStrip {
    private static let sampleSize = 12 << 10
    private static let wholeWindow: UInt16 = 15
    /// Unfiltered rows that shrink this many times are a graphic, and no filter is tried.
    private static let graphicRatio = 12

    let bytes: [UInt8]
    /// The Adler-32 of what the bytes inflate to.
    let checksum: UInt32

    /// At the top of the picture there is no row above.
    init(_ rows: Plane, under rowAbove: Plane?, by filter: PNGRowFilter, isLast: Bool) throws {
        func filtered() throws -> DeflateStrip {
            try DeflateStrip(
                differences: filter.filter(rows, under: rowAbove), pixelSize: filter.pixelSize, isLast: isLast)
        }
        if filter.isIndexed {
            self = try DeflateStrip(filter.unfiltered(rows)) {
                try Self.thoroughly($0, strategy: Z_DEFAULT_STRATEGY, isLast: isLast)
            }
        } else if rows.bytesPerPixel == 4, rows.looksDrawn {
            // A gradient's row is much like the one above it, shifted. A filter would turn that likeness into noise.
            let plain = try DeflateStrip(filter.unfiltered(rows)) {
                RunMatcher.block(for: .init($0), pixelSize: filter.pixelSize, rowSize: filter.filteredRowSize)
                    .encoded(isLast: isLast)
            }
            let isGraphic = plain.bytes.count * Self.graphicRatio < rows.height * filter.filteredRowSize
            let other = isGraphic ? plain : try filtered()
            self = other.bytes.count < plain.bytes.count ? other : plain
        } else {
            self = try filtered()
        }
    }

    /// For rows from which what their neighbours predict has been taken.
    init(differences lines: Memory, pixelSize: Int, isLast: Bool) throws {
        try self.init(lines) { try Self.residuals($0, pixelSize: pixelSize, isLast: isLast) }
    }

    private init(_ lines: Memory, deflate: (UnsafeMutableBufferPointer<UInt8>) throws -> [UInt8]) rethrows {
        bytes = try lines.withUnsafeElements(as: UInt8.self, deflate)
        checksum = lines.withUnsafeElements(as: UInt8.self) { isal_adler32(1, $0.baseAddress, UInt64($0.count)) }
    }

    /// For filtered rows, a sample of which chooses the library.
    private static func residuals(_ input: UnsafeMutableBufferPointer<UInt8>, pixelSize: Int, isLast: Bool) throws
        -> [UInt8]
    {
        let sample = UnsafeMutableBufferPointer(rebasing: input.dropFirst(input.count / 2).prefix(Self.sampleSize))
        // In a photograph distant matches are chance, and cost more bits than the bytes that they replace.
        let onePixelWindow: UInt16 = pixelSize <= 4 ? 2 : 3
        let near = try Self.quickly(sample, windowBits: onePixelWindow, isLast: true).count
        let far = try Self.quickly(sample, windowBits: Self.wholeWindow, isLast: true).count

        // A clear sky compresses well too, but zlib is slow on its noise and gains nothing.
        let isGraphic = far * (far < near ? 8 : 32) < sample.count
        if isGraphic || input.count < sampleSize { return try thoroughly(input, strategy: Z_FILTERED, isLast: isLast) }
        return try quickly(input, windowBits: far < near ? wholeWindow : onePixelWindow, isLast: isLast)
    }

    /// ISA-L, which is some twenty times as fast as zlib on a photograph.
    private static func quickly(
        _ input: UnsafeMutableBufferPointer<UInt8>, windowBits: UInt16, isLast: Bool
    ) throws -> [UInt8] {
        try withQuickStream { stream in
            stream.pointee.hist_bits = windowBits
            stream.pointee.flush = UInt16(FULL_FLUSH)
            stream.pointee.end_of_stream = isLast ? 1 : 0
            stream.pointee.next_in = input.baseAddress
            stream.pointee.avail_in = UInt32(input.count)
            return try Array(unsafeUninitializedCapacity: bound(input.count)) { output, count in
                stream.pointee.next_out = output.baseAddress
                stream.pointee.avail_out = UInt32(output.count)
                guard isal_deflate_stateless(stream) == COMP_OK else { throw failure }
                count = Int(stream.pointee.total_out)
            }
        }
    }

    private static func withQuickStream(_ body: (UnsafeMutablePointer<isal_zstream>) throws -> [UInt8]) throws
        -> [UInt8]
    {
        try Memory(count: MemoryLayout<isal_zstream>.size).withUnsafeStart { state in
            try Memory(count: 512 << 10).withUnsafeElements(as: UInt8.self) { tables in
                let stream = state.bindMemory(to: isal_zstream.self, capacity: 1)
                isal_deflate_stateless_init(stream)
                stream.pointee.level = 1
                stream.pointee.level_buf = tables.baseAddress
                stream.pointee.level_buf_size = UInt32(tables.count)
                return try body(stream)
            }
        }
    }

    /// zlib, which finds far more in flat and repeating rows, and is quick on them.
    private static func thoroughly(_ input: UnsafeMutableBufferPointer<UInt8>, strategy: Int32, isLast: Bool) throws
        -> [UInt8]
    {
        var state = z_stream()
        return try withUnsafeMutablePointer(to: &state) { stream in
            let rawWindow = -Int32(wholeWindow)
            let memoryLevel: Int32 = 8
            let size = Int32(MemoryLayout<z_stream>.size)
            guard deflateInit2_(stream, 6, Z_DEFLATED, rawWindow, memoryLevel, strategy, ZLIB_VERSION, size) == Z_OK
            else { throw failure }
            defer { deflateEnd(stream) }
            stream.pointee.next_in = input.baseAddress
            stream.pointee.avail_in = UInt32(input.count)
            return try Array(unsafeUninitializedCapacity: bound(input.count)) { output, count in
                stream.pointee.next_out = output.baseAddress
                stream.pointee.avail_out = UInt32(output.count)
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

extension Plane {
    /// Judged from some rows of 8-bit pixels. In a graphic many pixels repeat the one to their left. So they do in a
    /// blurred photograph, but its channels waver up and down by a level or two, where a gradient's go one way.
    fileprivate var looksDrawn: Bool {
        let sample = Swift.stride(from: 0, to: height, by: 8)
        let pixelCount = sample.underestimatedCount * width
        var changes = 0
        var waverings = 0
        for y in sample {
            withRow(y, as: SIMD4<Int8>.self) { row in
                var lastStep = SIMD4<Int8>.zero
                for x in 1..<row.count where row[x] != row[x - 1] {
                    let step = row[x] &- row[x - 1]
                    let turns = (step .== 0 &- lastStep) .& (step .!= 0) .& (step .>= -2) .& (step .<= 2)
                    changes += 1
                    waverings += any(turns) ? 1 : 0
                    lastStep.replace(with: step, where: step .!= 0)
                }
            }
            guard 4 * changes < 3 * pixelCount, 40 * waverings < pixelCount else { return false }
        }
        return true
    }
}
