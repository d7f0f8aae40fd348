import CJXL
import CausticSupport

/// One pass of libjxl through a file, which stops at the events that were asked for.
final class JPEGXLDecoder {
    /// A small box may hold any amount once Brotli has expanded it.
    private static let largestBox = 16 << 20

    let library: LibJXL
    let handle: OpaquePointer
    private let file: PinnedBytes

    init(_ file: PinnedBytes, events: [JxlDecoderStatus]) throws {
        library = try LibJXL.load()
        guard let handle = library.JxlDecoderCreate(nil) else { throw CausticError(.failure, "out of memory") }
        self.handle = handle
        self.file = file
        try check(library.JxlDecoderSubscribeEvents(handle, events.reduce(0) { $0 | Int32($1.rawValue) }))
        try check(library.JxlDecoderSetParallelRunner(handle, LibJXL.runner, nil))
        try check(library.JxlDecoderSetKeepOrientation(handle, JXL_TRUE))
        try check(library.JxlDecoderSetUnpremultiplyAlpha(handle, JXL_TRUE))
        try check(library.JxlDecoderSetInput(handle, file.buffer.baseAddress, file.buffer.count))
    }

    deinit { library.JxlDecoderDestroy(handle) }

    static func failure(_ cause: String) -> CausticError {
        CausticError(.failure, "cannot read this JPEG XL: \(cause)")
    }

    func nextEvent() -> JxlDecoderStatus { JPEGXLChatter.silenced { library.JxlDecoderProcessInput(handle) } }

    func advance(to event: JxlDecoderStatus) throws { try check(nextEvent(), is: event) }

    func check(_ status: JxlDecoderStatus, is expected: JxlDecoderStatus = JXL_DEC_SUCCESS) throws {
        guard status != expected else { return }
        throw Self.failure(status == JXL_DEC_NEED_MORE_INPUT ? "the file is truncated" : "the data is damaged")
    }

    /// In ticks. No pixels are decoded.
    static func frameDurations(in file: PinnedBytes) throws -> [Int] {
        let decoder = try JPEGXLDecoder(file, events: [JXL_DEC_FRAME])
        var durations: [Int] = []
        var header = JxlFrameHeader()
        while header.is_last == JXL_FALSE {
            try decoder.advance(to: JXL_DEC_FRAME)
            try decoder.check(decoder.library.JxlDecoderGetFrameHeader(decoder.handle, &header))
            durations.append(Int(header.duration))
        }
        return durations
    }

    /// The first box of each of these types. One that is damaged or too large is left out.
    static func boxes(_ types: Set<String>, in file: PinnedBytes) throws -> [String: [UInt8]] {
        let decoder = try JPEGXLDecoder(file, events: [JXL_DEC_BOX])
        let library = decoder.library
        try decoder.check(library.JxlDecoderSetDecompressBoxes(decoder.handle, JXL_TRUE))
        var boxes: [String: [UInt8]] = [:]
        var event = decoder.nextEvent()
        while event == JXL_DEC_BOX {
            var code = [CChar](repeating: 0, count: 4)
            try decoder.check(library.JxlDecoderGetBoxType(decoder.handle, &code, JXL_TRUE))
            let type = String(decoding: code.map(UInt8.init(bitPattern:)), as: UTF8.self)
            guard types.contains(type), boxes[type] == nil else {
                event = decoder.nextEvent()
                continue
            }
            let contents = try [UInt8](unsafeUninitializedCapacity: largestBox) { buffer, count in
                try decoder.check(library.JxlDecoderSetBoxBuffer(decoder.handle, buffer.baseAddress, largestBox))
                event = decoder.nextEvent()
                count = largestBox - library.JxlDecoderReleaseBoxBuffer(decoder.handle)
            }
            if event != JXL_DEC_ERROR, event != JXL_DEC_BOX_NEED_MORE_OUTPUT { boxes[type] = contents }
        }
        return boxes
    }
}
