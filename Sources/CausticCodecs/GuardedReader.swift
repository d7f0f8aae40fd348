import CCodecGuards
import CausticImage
import CausticSupport

/// Reads one file through `CCodecGuards`, which keeps the libraries' `longjmp` away from Swift.
final class GuardedReader {
    struct Functions {
        let title: String
        let open: (caustic_bytes, UnsafeMutablePointer<caustic_picture>) -> OpaquePointer?
        let readHeader: (OpaquePointer) -> Bool
        let readRows: (OpaquePointer, UnsafeMutablePointer<UInt8>, _ stride: Int, _ count: UInt32) -> Bool
        let close: (OpaquePointer) -> Void
    }

    let handle: OpaquePointer
    let file: PinnedBytes
    private let functions: Functions
    private let context: ReadingContext
    private let found: UnsafeMutablePointer<caustic_picture>
    private var rowsRead = 0

    var size: PixelSize { PixelSize(width: Int(found.pointee.width), height: Int(found.pointee.height)) }
    var isInterlaced: Bool { found.pointee.is_interlaced }

    var format: Bitmap.Format {
        Bitmap.Format(
            depth: found.pointee.is_16_bit ? .sixteen : .eight, alpha: found.pointee.has_alpha ? .straight : .opaque)
    }

    /// Reads the header.
    init(_ file: [UInt8], by functions: Functions, context: ReadingContext) throws {
        let pinned = PinnedBytes(file)
        let found = UnsafeMutablePointer<caustic_picture>.allocate(capacity: 1)
        found.initialize(to: caustic_picture())
        guard let handle = functions.open(caustic_bytes(start: pinned.buffer.baseAddress, count: file.count), found)
        else {
            found.deallocate()
            throw CausticError(.failure, "out of memory")
        }
        self.handle = handle
        self.file = pinned
        self.functions = functions
        self.context = context
        self.found = found
        guard functions.readHeader(handle) else { throw failure }
    }

    deinit {
        functions.close(handle)
        found.deallocate()
    }

    /// What the header says.
    func picture(decodedBy decode: @escaping StoredPicture.Decoder) -> StoredPicture {
        let header = found.pointee
        return StoredPicture(
            size: size, model: header.is_cmyk ? .cmyk : header.is_grey ? .grey : .rgb, profile: Array(header.profile),
            hasDamagedProfile: header.has_damaged_profile, decode: decode)
    }

    /// Rows before these that have not been read are skipped.
    func read(_ rows: Range<Int>, into start: UnsafeMutableRawPointer, stride: Int) throws {
        let pixels = start.assumingMemoryBound(to: UInt8.self)
        // With a stride of 0, the skipped rows all land in the first.
        let skipped = rows.lowerBound - rowsRead
        guard skipped == 0 || functions.readRows(handle, pixels, 0, UInt32(skipped)),
            functions.readRows(handle, pixels, stride, UInt32(rows.count))
        else { throw failure }
        rowsRead = rows.upperBound
        if rowsRead == size.height, found.pointee.has_stray_data {
            context.warn("bytes are left over after the pixels, so the picture may be damaged")
        }
    }

    private var failure: CausticError {
        CausticError(.failure, "cannot read this \(functions.title): \(String(found.pointee.error))")
    }
}

extension String {
    init(_ message: caustic_message) {
        self = withUnsafeBytes(of: message.text) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}

extension [UInt8] {
    fileprivate init(_ bytes: caustic_bytes) {
        self.init(UnsafeBufferPointer(start: bytes.start, count: bytes.count))
    }
}
