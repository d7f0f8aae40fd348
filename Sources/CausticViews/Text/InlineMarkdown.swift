/// Reads CommonMark's emphasis, code, links and escapes, and GitHub's strikethrough. It takes linear time.
struct InlineMarkdown {
    enum Mark: CaseIterable {
        case emphasis, strong, strikethrough, code, link
    }

    struct Segment: Equatable {
        let start: Int
        /// Nil for an embedded value.
        var text: String?
        let marks: Set<Mark>
        /// In a link, the places of the characters between its round brackets.
        var destination: Range<Int>?

    }

    /// A run of `*`, `_` or `~`. It shrinks as its characters are paired off.
    private struct Delimiter {
        struct Kind: Hashable {
            let character: Character
            let lengthClass: Int
            let canOpen, canClose: Bool
        }

        let kind: Kind
        var range: Range<Int>

        /// CommonMark's rule of three keeps `*a**b*` from pairing at the middle.
        func opens(for closer: Kind) -> Bool {
            guard kind.character == closer.character else { return false }
            if kind.character == "~" { return kind.lengthClass == closer.lengthClass }
            return !(kind.canClose || closer.canOpen) || kind.lengthClass + closer.lengthClass != 3
        }
    }

    /// Nil stands for an embedded value, which counts as a word.
    private let characters: [Character?]
    private var isMarkup: [Bool]
    private var spans: [(mark: Mark, range: Range<Int>)] = []
    /// By where each link's text starts.
    private var destinations: [Int: Range<Int>] = [:]
    private var delimiters: [Delimiter] = []
    private var brackets: [(position: Int, delimiters: Int)] = []
    /// Where the runs of backticks of each length start, from the last.
    private var backticks: [Int: [Int]] = [:]
    /// Where the `)` that matches each `(` is.
    private var closings: [Int: Int] = [:]

    static func mayHaveMarkup(_ text: String) -> Bool { text.utf8.contains { "*_~`[\\".utf8.contains($0) } }

    init(_ characters: [Character?]) {
        self.characters = characters
        isMarkup = Array(repeating: false, count: characters.count)
        for start in characters.indices.reversed()
        where characters[start] == "`" && (start == 0 || characters[start - 1] != "`") {
            backticks[run(at: start).count, default: []].append(start)
        }
        var openings: [Int] = []
        for (index, character) in characters.enumerated() {
            if character == "(" { openings.append(index) }
            if character == ")", let opening = openings.popLast() { closings[opening] = index }
        }
        var position = 0
        while position < characters.count { position = scan(at: position) }
        pairDelimiters(from: 0)
    }

    var segments: [Segment] {
        var changes = [[(mark: Mark, step: Int)]](repeating: [], count: characters.count + 1)
        for (mark, range) in spans {
            changes[range.lowerBound].append((mark, 1))
            changes[range.upperBound].append((mark, -1))
        }
        var segments: [Segment] = []
        var depths: [Mark: Int] = [:]
        var marks: Set<Mark> = []
        var lastDestination: Range<Int>?
        for (position, character) in characters.enumerated() {
            lastDestination = destinations[position] ?? lastDestination
            for (mark, step) in changes[position] { depths[mark, default: 0] += step }
            if !changes[position].isEmpty { marks = Set(Mark.allCases.filter { depths[$0, default: 0] > 0 }) }
            guard !isMarkup[position] else { continue }
            let destination = marks.contains(.link) ? lastDestination : nil
            if let character, let last = segments.last, last.text != nil, last.marks == marks,
                last.destination == destination
            {
                segments[segments.count - 1].text?.append(character)
            } else {
                segments.append(
                    Segment(start: position, text: character.map(String.init), marks: marks, destination: destination))
            }
        }
        return segments
    }

    /// Returns where to go on.
    private mutating func scan(at position: Int) -> Int {
        switch characters[position] {
        case "\\" where character(at: position + 1).map({ $0.isASCII && $0.isMark }) == true:
            isMarkup[position] = true
            return position + 2
        case "`": return scanCode(opening: run(at: position))
        case "*", "_", "~": return scanDelimiter(run(at: position))
        case "[": brackets.append((position, delimiters.count))
        case "]": return scanLinkEnd(at: position)
        default: break
        }
        return position + 1
    }

    private mutating func scanCode(opening: Range<Int>) -> Int {
        while let start = backticks[opening.count]?.last, start < opening.upperBound {
            backticks[opening.count]?.removeLast()
        }
        guard let end = backticks[opening.count]?.last else { return opening.upperBound }
        let inside = characters[opening.upperBound..<end]
        let padding = inside.first == " " && inside.last == " " && inside.contains { $0 != " " } ? 1 : 0
        add(.code, between: opening.lowerBound..<opening.upperBound + padding, and: end - padding..<end + opening.count)
        return end + opening.count
    }

    private mutating func scanDelimiter(_ range: Range<Int>) -> Int {
        guard let character = characters[range.lowerBound], character != "~" || range.count <= 2 else {
            return range.upperBound
        }
        func neighbour(at position: Int) -> Character {
            characters.indices.contains(position) ? characters[position] ?? "a" : " "
        }
        func flanks(_ inner: Character, _ outer: Character) -> Bool {
            !inner.isWhitespace && (!inner.isMark || outer.isWhitespace || outer.isMark)
        }
        let (before, after) = (neighbour(at: range.lowerBound - 1), neighbour(at: range.upperBound))
        let (left, right) = (flanks(after, before), flanks(before, after))
        // Underscores inside a word are part of it.
        let kind = Delimiter.Kind(
            character: character, lengthClass: range.count % 3,
            canOpen: left && (character != "_" || !right || before.isMark),
            canClose: right && (character != "_" || !left || after.isMark))
        delimiters.append(Delimiter(kind: kind, range: range))
        return range.upperBound
    }

    private mutating func scanLinkEnd(at position: Int) -> Int {
        guard let bracket = brackets.popLast(), let closing = closings[position + 1] else { return position + 1 }
        add(.link, between: bracket.position..<bracket.position + 1, and: position..<closing + 1)
        destinations[bracket.position] = position + 2..<closing
        pairDelimiters(from: bracket.delimiters)
        brackets = []
        return closing + 1
    }

    /// Each closer takes the nearest opener that suits it.
    private mutating func pairDelimiters(from start: Int) {
        var openers: [Delimiter] = []
        // Where each kind of closer last found nothing, so that the next need not look further back.
        var searched: [Delimiter.Kind: Int] = [:]
        for var closer in delimiters[start...] {
            while closer.kind.canClose, !closer.range.isEmpty {
                let floor = searched[closer.kind] ?? -1
                let nearest = openers.lastIndex { $0.range.lowerBound < floor || $0.opens(for: closer.kind) }
                guard let index = nearest, openers[index].range.lowerBound >= floor else {
                    searched[closer.kind] = closer.range.lowerBound
                    break
                }
                let opening = openers[index].range
                let count = min(2, opening.count, closer.range.count)
                let mark: Mark = closer.kind.character == "~" ? .strikethrough : count == 2 ? .strong : .emphasis
                add(mark, between: opening.suffix(count), and: closer.range.prefix(count))
                openers[index].range.removeLast(count)
                openers.removeSubrange((opening.count == count ? index : index + 1)...)
                closer.range.removeFirst(count)
            }
            if closer.kind.canOpen, !closer.range.isEmpty { openers.append(closer) }
        }
        delimiters.removeSubrange(start...)
    }

    private mutating func add(_ mark: Mark, between opening: Range<Int>, and closing: Range<Int>) {
        for position in [opening, closing].joined() { isMarkup[position] = true }
        spans.append((mark, opening.upperBound..<closing.lowerBound))
    }

    private func character(at position: Int) -> Character? {
        characters.indices.contains(position) ? characters[position] : nil
    }

    private func run(at start: Int) -> Range<Int> {
        start..<(characters[start...].firstIndex { $0 != characters[start] } ?? characters.count)
    }
}

extension Character {
    /// What CommonMark calls punctuation.
    fileprivate var isMark: Bool { isPunctuation || isSymbol }
}
