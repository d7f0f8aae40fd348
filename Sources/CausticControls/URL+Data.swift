import CausticSupport
import Foundation

extension URL {
    /// What a `data:` URL holds, by RFC 2397. Its media type is passed over, since a picture is known by its bytes.
    func embeddedBytes() throws -> [UInt8] {
        let address = absoluteString.utf8.prefix { $0 != UInt8(ascii: "#") }
        guard let comma = address.firstIndex(of: UInt8(ascii: ",")) else {
            throw CausticError(.failure, "a data: URL needs a comma before its data")
        }
        let bytes = Array(address[comma...].dropFirst()).decodingPercentEscapes
        guard String(decoding: address[..<comma], as: UTF8.self).lowercased().hasSuffix(";base64") else { return bytes }
        // As in browsers, spaces and line breaks are passed over, and the padding may be missing.
        var digits = bytes.filter { $0 > UInt8(ascii: " ") }
        while !digits.count.isMultiple(of: 4) { digits.append(UInt8(ascii: "=")) }
        guard let data = Data(base64Encoded: Data(digits)) else {
            throw CausticError(.failure, "a data: URL has data that is not base64")
        }
        return Array(data)
    }
}

extension [UInt8] {
    /// Foundation's decoding gives only text.
    fileprivate var decodingPercentEscapes: [UInt8] {
        var bytes: [UInt8] = []
        var rest = self[...]
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "%"),
                let escaped = UInt8(String(decoding: rest.prefix(2), as: UTF8.self), radix: 16)
            {
                bytes.append(escaped)
                rest = rest.dropFirst(2)
            } else {
                bytes.append(byte)
            }
        }
        return bytes
    }
}
