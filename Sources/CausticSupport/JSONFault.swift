import Foundation

/// Where and why text is not JSON, which only `JSONSerialization` says.
package struct JSONFault {
    /// From 1.
    package let line: Int
    package let reason: String

    package init(_ error: any Error, in bytes: [UInt8]) {
        let description = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? "it cannot be read"
        let parts = description.split(separator: " around character ")
        let offset = parts.dropFirst().first.flatMap { Int($0.prefix(while: \.isNumber)) } ?? 0
        line = 1 + bytes.prefix(offset).count { $0 == UInt8(ascii: "\n") }
        reason = String(parts[0].prefix(200))
    }

    package init?(in bytes: [UInt8]) {
        do {
            _ = try JSONSerialization.jsonObject(with: Data(bytes))
            return nil
        } catch {
            self.init(error, in: bytes)
        }
    }
}
