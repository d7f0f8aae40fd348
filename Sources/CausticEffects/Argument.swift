import CausticImage
import CausticSupport

/// A value for a parameter.
package enum Argument: Sendable, CustomStringConvertible {
    case numbers([Double])
    case flag(Bool)
    case color(RGBA, inDarkScheme: RGBA? = nil)
    case picture(Bitmap)
    /// As a user typed it. The parameter decides what it means, since `red` could name a colour or a file.
    case text(String)

    /// Text as the number, flag or colour that it spells, if any.
    package var parsed: Argument {
        guard case .text(let text) = self else { return self }
        if let flag = Bool(text.lowercased()) { return .flag(flag) }
        if let color = try? RGBA(parsing: text) { return .color(color) }
        let fields = text.split(separator: ",", omittingEmptySubsequences: false)
        let numbers = fields.compactMap { Double($0.split(separator: " ").joined(separator: " ")) }
        return numbers.count == fields.count ? .numbers(numbers) : self
    }

    package var description: String {
        switch self {
        case .numbers(let numbers): numbers.map(\.compactDescription).joined(separator: ",")
        case .flag(let isOn): "\(isOn)"
        case .color: "a colour"
        case .picture: "a picture"
        case .text(let text): "'\(text)'"
        }
    }
}
