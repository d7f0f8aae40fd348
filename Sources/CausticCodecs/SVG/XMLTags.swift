import CLinux
import CausticSupport

/// Skims XML for its tags. It checks nothing and expands no entity: that is the work of librsvg's parser.
struct XMLTags: Sequence, IteratorProtocol {
    typealias Bytes = ArraySlice<UInt8>

    enum Token {
        /// `<name …>`, or `<name …/>` if it is empty. The name has no namespace prefix.
        case start(name: String, attributes: Bytes, isEmpty: Bool)
        case end
        /// Characters, which may be those of a CDATA section.
        case text(Bytes)
        /// `<?…?>`
        case instruction(Bytes)
        /// `<!…>`, or a DOCTYPE up to its `[`.
        case declaration(Bytes)
        case comment
    }

    private var rest: Bytes

    init(_ file: [UInt8]) {
        if file.has("\u{ff}\u{fe}") || file.has("\u{fe}\u{ff}") {
            // Markup is ASCII, so in UTF-16 it lacks only its zeros.
            rest = file.dropFirst(2).filter { $0 != 0 }[...]
        } else {
            rest = file.dropFirst(file.has("\u{ef}\u{bb}\u{bf}") ? 3 : 0)
        }
    }

    mutating func next() -> Token? {
        guard let first = rest.first else { return nil }
        guard first == UInt8(ascii: "<") else { return .text(take(upTo: rest.range(of: "<")?.lowerBound)) }
        switch rest.dropFirst().first {
        case UInt8(ascii: "/"):
            _ = take(through: ">")
            return .end
        case UInt8(ascii: "?"): return .instruction(take(through: "?>"))
        case UInt8(ascii: "!") where rest.has("<!--"):
            _ = take(through: "-->")
            return .comment
        case UInt8(ascii: "!") where rest.has("<![CDATA["): return .text(take(through: "]]>"))
        case UInt8(ascii: "!"): return .declaration(takeTag())
        default:
            let tag = takeTag().dropFirst()
            let name = tag.prefix { !$0.isXMLSpace && $0 != UInt8(ascii: "/") }
            return .start(
                name: name.localName, attributes: tag[name.endIndex...], isEmpty: tag.last == UInt8(ascii: "/"))
        }
    }

    /// Whether the root element has this name, and only a prolog comes before it.
    mutating func startsWithElement(named root: String) -> Bool {
        var hasDoctype = false
        while let token = next() {
            switch token {
            case .start(let name, _, _): return name == root
            case .end: return false
            case .declaration(let body) where body.has("<!DOCTYPE") || body.has("<!doctype"):
                guard body.dropFirst(9).drop(while: \.isXMLSpace).prefix(while: { !$0.isXMLSpace }).localName == root
                else { return false }
                hasDoctype = true
            // What a DOCTYPE has between and after its declarations looks like text.
            case .text(let text) where !hasDoctype && !text.allSatisfy(\.isXMLSpace): return false
            default: continue
            }
        }
        return false
    }

    /// Calls `body` with each of a tag's attributes. The name has no namespace prefix.
    static func forEachAttribute(in attributes: Bytes, _ body: (_ name: String, _ value: Bytes) throws -> Void) rethrows
    {
        var rest = attributes
        while let open = rest.firstIndex(where: \.isQuote), let close = rest.closingQuote(after: open) {
            let name = rest[..<open].drop(while: \.isXMLSpace).prefix { !$0.isXMLSpace && $0 != UInt8(ascii: "=") }
            try body(name.localName, rest[open + 1..<close])
            rest = rest[(close + 1)...]
        }
    }

    /// Up to the first `>` or `[` that is not in quotes.
    private mutating func takeTag() -> Bytes {
        var index = rest.startIndex
        while index < rest.endIndex, rest[index] != UInt8(ascii: ">"), rest[index] != UInt8(ascii: "[") {
            index = rest[index].isQuote ? (rest.closingQuote(after: index) ?? rest.endIndex - 1) + 1 : index + 1
        }
        defer { rest = rest.dropFirst() }
        return take(upTo: index)
    }

    private mutating func take(through ending: StaticString) -> Bytes { take(upTo: rest.range(of: ending)?.upperBound) }

    /// With no end, all that is left.
    private mutating func take(upTo end: Int?) -> Bytes {
        let taken = rest[..<(end ?? rest.endIndex)]
        rest = rest[taken.endIndex...]
        return taken
    }
}

extension UInt8 {
    var isXMLSpace: Bool { self == 0x20 || self == 0x09 || self == 0x0a || self == 0x0d }
    var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
}

extension XMLTags.Bytes {
    fileprivate var localName: String {
        String(decoding: lastIndex(of: UInt8(ascii: ":")).map { self[($0 + 1)...] } ?? self, as: UTF8.self)
    }

    /// Of the first occurrence. The C library's search is far quicker than the generic one.
    func range(of word: StaticString) -> Range<Int>? {
        withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress,
                let found = memmem(start, bytes.count, word.utf8Start, word.utf8CodeUnitCount)
            else { return nil }
            let index = startIndex + start.distance(to: found)
            return index..<index + word.utf8CodeUnitCount
        }
    }

    func mentions(_ word: StaticString) -> Bool { range(of: word) != nil }

    fileprivate func closingQuote(after open: Int) -> Int? {
        self[(open + 1)...].range(of: self[open] == UInt8(ascii: "'") ? "'" : "\"")?.lowerBound
    }
}
