import CCodecGuards
import CausticSupport

/// The calls that read one format through `CCodecGuards`, which keeps the libraries' `longjmp` away from Swift.
struct GuardedReader {
    let name: String
    let open: (caustic_bytes, UnsafeMutablePointer<caustic_picture>) -> OpaquePointer?
    let readHeader: (OpaquePointer) -> Bool
    let readPixels: (OpaquePointer, UnsafeMutablePointer<UInt8>) -> Bool
    let close: (OpaquePointer) -> Void
    /// It may change the size that is read, once the header has given the file's size and EXIF block.
    var prepare: (OpaquePointer, PixelSize, Exif) throws -> Void = { _, _, _ in }

    func decode(_ file: [UInt8], limit: PixelLimit) throws -> StoredPicture {
        var picture = caustic_picture()
        return try file.withUnsafeBufferPointer { file in
            try withUnsafeMutablePointer(to: &picture) { picture in
                guard let reader = open(caustic_bytes(start: file.baseAddress, count: file.count), picture) else {
                    throw CausticError(.failure, "out of memory")
                }
                defer { close(reader) }
                return try read(reader, describedIn: picture, limit: limit)
            }
        }
    }

    private func read(
        _ reader: OpaquePointer, describedIn picture: UnsafePointer<caustic_picture>, limit: PixelLimit
    ) throws -> StoredPicture {
        var found: caustic_picture { picture.pointee }
        var failure: CausticError { CausticError(.failure, "cannot read this \(name): \(String(found.error))") }

        guard readHeader(reader) else { throw failure }
        var size: PixelSize { PixelSize(width: Int(found.width), height: Int(found.height)) }
        try limit.check(size)
        let exif = Exif(Array(found.exif))
        try prepare(reader, size, exif)

        let bitmap = try Bitmap(
            uninitialized: size, depth: found.is_16_bit ? .sixteen : .eight,
            alpha: found.has_alpha ? .straight : .opaque)
        guard readPixels(reader, bitmap.memory.start.assumingMemoryBound(to: UInt8.self)) else { throw failure }
        return StoredPicture(
            bitmap: bitmap, model: found.is_cmyk ? .cmyk : found.is_grey ? .grey : .rgb,
            profile: Array(found.profile), hasDamagedProfile: found.has_damaged_profile,
            hasStrayData: found.has_stray_data, exif: exif)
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
