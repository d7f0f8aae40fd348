import CTIFF
import CausticSupport
import Glibc

/// What libtiff calls back: it reads a file in memory through this, and reports to this in place of standard error.
final class TIFFStream {
    /// The first that libtiff has reported.
    var error: String?
    private(set) var hasMendedRows = false
    private let file: PinnedBytes
    private var position = 0

    var failure: CausticError { TIFF.failure("the data is damaged" + (error.map { " (\($0))" } ?? "")) }

    init(_ file: PinnedBytes) { self.file = file }

    /// The stream must outlive the handle.
    func open(with library: LibTIFF) throws -> OpaquePointer {
        guard let options = library.TIFFOpenOptionsAlloc() else { throw CausticError(.failure, "out of memory") }
        defer { library.TIFFOpenOptionsFree(options) }
        let context = Unmanaged.passUnretained(self).toOpaque()
        library.TIFFOpenOptionsSetErrorHandlerExtR(
            options, { $1?.stream.receive(from: $2, format: $3, arguments: $4, isError: true) ?? 1 }, context)
        library.TIFFOpenOptionsSetWarningHandlerExtR(
            options, { $1?.stream.receive(from: $2, format: $3, arguments: $4, isError: false) ?? 1 }, context)

        let read: TIFFReadWriteProc = { $0?.stream.read(into: .init(start: $1, count: Int($2))) ?? 0 }
        let write: TIFFReadWriteProc = { _, _, _ in -1 }
        let seek: TIFFSeekProc = { $0?.stream.seek(to: $1, from: $2) ?? 0 }
        let close: TIFFCloseProc = { _ in 0 }
        let size: TIFFSizeProc = { toff_t($0?.stream.file.buffer.count ?? 0) }
        let map: TIFFMapFileProc = { context, start, size in
            guard let bytes = context?.stream.file.buffer else { return 0 }
            start?.pointee = UnsafeMutableRawPointer(mutating: bytes.baseAddress)
            size?.pointee = toff_t(bytes.count)
            return 1
        }
        let unmap: TIFFUnmapFileProc = { _, _, _ in }
        guard
            let handle = library.TIFFClientOpenExt(
                "TIFF", "r", context, read, write, seek, close, size, map, unmap, options)
        else { throw failure }
        return handle
    }

    private func read(into buffer: UnsafeMutableRawBufferPointer) -> tmsize_t {
        let bytes = file.buffer.dropFirst(position).prefix(buffer.count)
        buffer.copyBytes(from: bytes)
        position += bytes.count
        return tmsize_t(bytes.count)
    }

    private func seek(to offset: toff_t, from origin: Int32) -> toff_t {
        let base = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? position : file.buffer.count
        position = Int(min(toff_t(base) &+ offset, toff_t(file.buffer.count)))
        return toff_t(position)
    }

    /// Returns 1, which keeps libtiff from printing the message.
    private func receive(
        from module: UnsafePointer<CChar>?, format: UnsafePointer<CChar>?, arguments: CVaListPointer?, isError: Bool
    ) -> Int32 {
        let module = module.map { String(cString: $0) } ?? ""
        if module.hasPrefix("Fax") {
            hasMendedRows = true
        } else if isError || module == "JPEGLib", error == nil, let format, let arguments {
            // libjpeg only warns when it makes pixels up.
            var text = [CChar](repeating: 0, count: 256)
            vsnprintf(&text, text.count, format, arguments)
            let bytes = text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:))
            error = String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isWhitespace).joined(separator: " ")
        }
        return 1
    }
}

extension UnsafeMutableRawPointer {
    fileprivate var stream: TIFFStream { object() }
}
