extension Double {
    /// The number as a person would type it: `10`, not `10.0`.
    package var compactDescription: String { Int32(exactly: self).map(String.init) ?? description }
}

extension String {
    /// A file's text, without a byte-order mark and with plain line ends.
    package init(textFile bytes: [UInt8]) throws {
        guard !bytes.contains(0) else { throw CausticError(.failure, "not UTF-8 text; save it as UTF-8") }
        let text = bytes.trimmingPrefix("\u{feff}".utf8)
        guard text.contains(UInt8(ascii: "\r")) else {
            self.init(decoding: text, as: UTF8.self)
            return
        }
        var plain: [UInt8] = []
        plain.reserveCapacity(text.count)
        var followsReturn = false
        for byte in text {
            let isReturn = byte == UInt8(ascii: "\r")
            if !followsReturn || byte != UInt8(ascii: "\n") { plain.append(isReturn ? UInt8(ascii: "\n") : byte) }
            followsReturn = isReturn
        }
        self.init(decoding: plain, as: UTF8.self)
    }
}
