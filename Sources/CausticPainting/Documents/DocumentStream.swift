import CCairo
import CausticSupport

/// Takes the bytes that Cairo writes, a few at a time, and passes them on in blocks.
final class DocumentStream {
    private static let blockSize = 64 << 10

    /// Its context is the stream.
    static let write: cairo_write_func_t = { context, bytes, count in
        let stream: DocumentStream? = context?.object()
        return stream?.take(UnsafeRawBufferPointer(start: bytes, count: Int(count))) == true
            ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR
    }

    private let output: ByteSink
    private var block: [UInt8] = []
    private var failure: (any Error)?

    var context: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    init(to output: ByteSink) { self.output = output }

    /// Throws the first error that writing met.
    func check() throws { if let failure { throw failure } }

    func flush() throws {
        try check()
        try output.write(block)
        block.removeAll(keepingCapacity: true)
    }

    /// Nothing more is written.
    func abandon() { failure = failure ?? CancellationError() }

    private func take(_ bytes: UnsafeRawBufferPointer) -> Bool {
        guard failure == nil else { return false }
        block += bytes
        do {
            if block.count >= Self.blockSize { try flush() }
        } catch {
            failure = error
        }
        return failure == nil
    }
}
