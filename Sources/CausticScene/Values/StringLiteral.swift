import CausticViews

/// A string literal, which `Text` reads as Markdown and everything else as a `String`.
struct StringLiteral {
    enum Piece {
        case written(String)
        /// Never Markdown. A `Text` shows the rich form, if there is one.
        case interpolated(String, rich: Text? = nil)
    }

    let pieces: [Piece]

    var text: String {
        if pieces.count == 1, case .written(let whole) = pieces[0] { return whole }
        return pieces.reduce(into: "") { text, piece in
            switch piece {
            case .written(let part), .interpolated(let part, _): text += part
            }
        }
    }

    var key: LocalizedStringKey {
        var parts = LocalizedStringKey.StringInterpolation(literalCapacity: 0, interpolationCount: 0)
        for piece in pieces {
            switch piece {
            case .written(let text): parts.appendLiteral(text)
            case .interpolated(let text, let rich): parts.appendInterpolation(rich ?? Text(verbatim: text))
            }
        }
        return LocalizedStringKey(stringInterpolation: parts)
    }
}
