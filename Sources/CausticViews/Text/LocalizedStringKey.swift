import CausticText
import Foundation

/// A string literal for a `Text`. Nothing is translated: the name is SwiftUI's. The literal's own characters are
/// inline Markdown, and the values in it are shown as they are.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Sendable {
    public struct StringInterpolation: StringInterpolationProtocol, Sendable {
        fileprivate enum Piece {
            case literal(String)
            case plain(String)
            case value(Text)
        }

        fileprivate var pieces: [Piece] = []

        public init(literalCapacity: Int, interpolationCount: Int) {
            pieces.reserveCapacity(2 * interpolationCount + 1)
        }

        public mutating func appendLiteral(_ literal: String) { pieces.append(.literal(literal)) }

        public mutating func appendInterpolation(_ text: Text) {
            if text.runs.count == 1, text.runs[0].attributes.isEmpty, case .string(let string) = text.runs[0].content {
                pieces.append(.plain(string))
            } else {
                pieces.append(.value(text))
            }
        }

        public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            appendInterpolation(Text(date, style: style))
        }

        public mutating func appendInterpolation(_ attributed: AttributedString) {
            appendInterpolation(Text(attributed))
        }

        /// As in any Swift string.
        public mutating func appendInterpolation<Value>(_ value: Value) {
            pieces.append(.plain("\(value)"))
        }

        public mutating func appendInterpolation<Format: FormatStyle & Sendable>(
            _ input: Format.FormatInput, format: Format
        )
        where Format.FormatOutput == String, Format.FormatInput: Sendable {
            appendInterpolation(Text(input, format: format))
        }

        /// The specifier is `printf`'s, such as `%.1f` or `%03d`.
        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
            appendInterpolation(Text(.real(Double(value)), specifier: specifier))
        }

        public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
            appendInterpolation(Text(.integer(Int(clamping: value)), specifier: specifier))
        }
    }

    private let pieces: [StringInterpolation.Piece]

    /// Takes the string for Markdown, as if it were a literal.
    public init(_ value: String) { pieces = [.literal(value)] }
    public init(stringLiteral value: String) { self.init(value) }
    public init(stringInterpolation: StringInterpolation) { pieces = stringInterpolation.pieces }

    /// Nil if any of it may have a style of its own.
    private var withoutMarkup: String? {
        var whole = ""
        for piece in pieces {
            switch piece {
            case .literal(let literal) where InlineMarkdown.mayHaveMarkup(literal): return nil
            case .literal(let string), .plain(let string): whole += string
            case .value: return nil
            }
        }
        return whole
    }

    var runs: [Text.Run] {
        if let plain = withoutMarkup { return [Text.Run(content: .string(plain))] }
        var characters: [Character?] = []
        var values: [Int: Text] = [:]
        for piece in pieces {
            switch piece {
            case .literal(let literal): characters += literal.map(Optional.some)
            case .plain(let string):
                values[characters.count] = Text(verbatim: string)
                characters.append(nil)
            case .value(let text):
                values[characters.count] = text
                characters.append(nil)
            }
        }
        return InlineMarkdown(characters).segments.flatMap { segment in
            let address = segment.destination?.map { characters[$0].map(String.init) ?? values[$0]?.plainString ?? "" }
                .joined()
            let attributes = TextAttributes(
                InlinePresentationIntent(segment.marks), isLink: address != nil,
                to: address.flatMap(URL.init(markdownDestination:)))
            return (values[segment.start] ?? Text(verbatim: segment.text ?? "")).within(attributes).runs
        }
    }
}

extension Text {
    /// Without its pictures and formats.
    fileprivate var plainString: String {
        runs.map { if case .string(let string) = $0.content { string } else { "" } }.joined()
    }

    fileprivate init(_ value: PrintfFormat.Argument, specifier: String) {
        self.init(runs: [Run(content: .formatted { _ in try PrintfFormat(specifier).string(with: [value]) })])
    }
}
