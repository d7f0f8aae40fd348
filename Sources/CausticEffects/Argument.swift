import CausticImage
import CausticSupport

/// A value for a parameter.
package enum Argument: Sendable, CustomStringConvertible {
    case numbers([Double])
    case flag(Bool)
    case color(RGBA, inDarkScheme: RGBA? = nil)
    case picture(Bitmap)
    /// Elements of which some are colours. What those come to depends on the parameter.
    case array([Argument])
    /// As a user typed it. The parameter decides what it means, since `red` could name a colour or a file.
    case text(String)

    /// Takes numbers and colours.
    package init(elements: [Argument]) {
        let numbers = elements.compactMap { if case .numbers(let numbers) = $0 { numbers } else { nil } }
        self = numbers.count == elements.count ? .numbers(numbers.flatMap(\.self)) : .array(elements)
    }

    /// Text as the numbers, flag or colours that it spells, if any.
    package var parsed: Argument {
        guard case .text(let text) = self else { return self }
        if let flag = Bool(text.lowercased()) { return .flag(flag) }
        if let color = try? RGBA(parsing: text) { return .color(color) }
        let fields = text.split(separator: ",", omittingEmptySubsequences: false)
        let elements = fields.map { $0.split(separator: " ").joined(separator: " ") }.compactMap { field in
            Double(field).map { Argument.numbers([$0]) } ?? (try? .color(RGBA(parsing: field)))
        }
        return elements.count == fields.count ? Argument(elements: elements) : self
    }

    /// With the colours that it has in the dark scheme.
    package var inDarkScheme: Argument {
        switch self {
        case .color(_, let dark?): .color(dark)
        case .array(let elements): .array(elements.map(\.inDarkScheme))
        default: self
        }
    }

    package var description: String {
        switch self {
        case .numbers(let numbers): numbers.map(\.compactDescription).joined(separator: ",")
        case .flag(let isOn): "\(isOn)"
        case .color: "a colour"
        case .picture: "a picture"
        case .array(let elements): "an array of \(elements.count)"
        case .text(let text): "'\(text)'"
        }
    }
}
