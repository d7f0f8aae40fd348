import CMicrohttpd

/// Takes `multipart/form-data` apart as it arrives.
final class FormReader {
    private static let bufferSize = 64 << 10
    private static let malformed = Problem(
        400, "the body is not well-formed multipart/form-data, with a boundary and a name for each part")

    private let library: Microhttpd
    private let exchange: any HTTPExchange
    private var processor: OpaquePointer?
    private var current: (name: String, isEmpty: Bool)?

    init(on connection: OpaquePointer?, library: Microhttpd, feeding exchange: any HTTPExchange) {
        (self.library, self.exchange) = (library, exchange)
        processor = library.MHD_create_post_processor(
            connection, Self.bufferSize,
            { context, _, name, _, _, _, data, offset, size in
                guard let reader: FormReader = context?.object(), let name else { return .NO }
                reader.take(
                    Array(UnsafeRawBufferPointer(start: data, count: size)), at: offset, of: String(cString: name))
                return .YES
            }, Unmanaged.passUnretained(self).toOpaque())
        if processor == nil { exchange.refuse(Self.malformed) }
    }

    func read(_ bytes: UnsafeBufferPointer<CChar>) {
        if library.MHD_post_process(processor, bytes.baseAddress, bytes.count) != .YES {
            exchange.refuse(Self.malformed)
        }
    }

    func finish() {
        if let processor = processor.take(), library.MHD_destroy_post_processor(processor) != .YES {
            exchange.refuse(Self.malformed)
        }
    }

    /// The first piece of a part may be empty, and the second then starts at 0 too.
    private func take(_ bytes: [UInt8], at offset: UInt64, of name: String) {
        if offset == 0, current?.name != name || current?.isEmpty == false { exchange.begin(part: name) }
        current = (name, offset == 0 && bytes.isEmpty)
        exchange.receive(bytes)
    }
}
