extension Double {
    /// The number as a person would type it: `10`, not `10.0`.
    package var compactDescription: String { Int32(exactly: self).map(String.init) ?? description }
}

extension String {
    /// A file's text, without a byte-order mark and with plain line ends.
    package init(textFile bytes: [UInt8]) throws {
        guard !bytes.contains(0) else { throw CausticError(.failure, "not UTF-8 text; save it as UTF-8") }
        let text = String(decoding: bytes, as: UTF8.self).trimmingPrefix("\u{feff}")
        self =
            text.utf8.contains(UInt8(ascii: "\r"))
            ? String(text.map { $0 == "\r\n" || $0 == "\r" ? "\n" : $0 }) : String(text)
    }
}
