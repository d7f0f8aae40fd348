import CausticSupport
import CausticViews

/// A value in the data. Unlike `JSON`, it tells 2 from 2.0, as a literal does.
package enum Datum: Sendable {
    case null
    case bool(Bool)
    case integer(Int)
    case real(Double)
    case text(String, isQuoted: Bool)
    case array([Datum])
    case object([String: Datum])

    /// Whether `SceneData.set` alone has made it.
    var isFromSingleValues: Bool {
        switch self {
        case .text(_, let isQuoted): !isQuoted
        case .object(let members): !members.isEmpty && members.values.allSatisfy(\.isFromSingleValues)
        default: false
        }
    }

    package init(json bytes: [UInt8], firstLine: Int = 1) throws {
        do {
            self.init(try JSONSerialization.jsonObject(with: Data(bytes), options: .fragmentsAllowed))
        } catch {
            let fault = JSONFault(error, in: bytes)
            throw CausticError("not valid JSON at line \(firstLine + fault.line - 1): \(fault.reason)")
        }
    }

    private init(_ object: Any) {
        switch object {
        case let text as String: self = .text(text, isQuoted: true)
        case let elements as [Any]: self = .array(elements.map(Datum.init))
        case let members as [String: Any]:
            // `mapValues` would keep the room that Foundation has reserved.
            self = .object(Dictionary(members.map { ($0, Datum($1)) }) { $1 })
        case let number as NSNumber:
            self =
                switch Unicode.Scalar(UInt8(bitPattern: number.objCType.pointee)) {
                case "c": .bool(number.boolValue)
                case "d", "f": .real(Double(number.stringValue) ?? number.doubleValue)
                default: Int(exactly: number).map(Datum.integer) ?? .real(number.doubleValue)
                }
        default: self = .null
        }
    }
}
