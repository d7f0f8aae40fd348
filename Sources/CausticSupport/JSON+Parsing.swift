import Foundation

extension JSON {
    /// Where and why text is not JSON.
    package struct SyntaxError: Error, CustomStringConvertible {
        /// From 1.
        package let line: Int
        package let reason: String

        package var description: String { "not valid JSON at line \(line): \(reason)" }
    }

    /// Strict JSON. `firstLine` is the number that errors give to the text's first line.
    package init(parsing text: String, firstLine: Int = 1) throws(SyntaxError) {
        do {
            self.init(object: try JSONSerialization.jsonObject(with: Data(text.utf8), options: .fragmentsAllowed))
        } catch {
            throw SyntaxError(error, in: text, firstLine: firstLine)
        }
    }

    /// Also accepts comments and trailing commas, as people write them. Every number is a `number`.
    package init(parsingJSON5 text: String) throws(SyntaxError) {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        // The decoder does not say where it fails, and strict parsing does.
        self =
            if let json = try? decoder.decode(JSON.self, from: Data(text.utf8)) { json } else {
                try JSON(parsing: text)
            }
    }

    private init(object: Any) {
        switch object {
        case let text as String: self = .string(text)
        case let number as NSNumber: self.init(boxed: number)
        case let elements as [Any]: self = .array(elements.map(JSON.init(object:)))
        case let members as [String: Any]:
            // `mapValues` would keep the room that Foundation has reserved.
            self = .object(Dictionary(members.map { ($0, JSON(object: $1)) }) { $1 })
        default: self = .null
        }
    }

    private init(boxed number: NSNumber) {
        switch String(cString: number.objCType) {
        case "c": self = .bool(number.boolValue)
        case "d", "f": self = .number(Double(number.stringValue) ?? number.doubleValue)
        default: self = Int(exactly: number).map(JSON.integer) ?? .number(number.doubleValue)
        }
    }
}

extension JSON.SyntaxError {
    /// Foundation gives the place only in words, as an offset.
    fileprivate init(_ error: any Error, in text: String, firstLine: Int) {
        let description = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? "it cannot be read"
        let parts = description.split(separator: " around character ")
        let offset = parts.dropFirst().first.flatMap { Int($0.prefix(while: \.isNumber)) } ?? 0
        line = firstLine + text.utf8.prefix(offset).count { $0 == UInt8(ascii: "\n") }
        reason = String(parts[0].prefix(200))
    }
}
