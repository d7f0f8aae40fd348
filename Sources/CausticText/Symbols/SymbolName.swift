/// A name in the form that the table uses: with no `fill`, and with `left` and `right` for the directions of text.
struct SymbolName {
    private static let enclosures: Set<Substring> = ["circle", "square", "rectangle"]

    let text: String
    private(set) var words: [Substring]
    private(set) var isFilled: Bool

    init(_ text: String, isRightToLeft: Bool = false) {
        let start: Substring = isRightToLeft ? "right" : "left"
        let end: Substring = isRightToLeft ? "left" : "right"
        let sides: [Substring: Substring] = ["backward": start, "leading": start, "forward": end, "trailing": end]
        let all = text.split(separator: ".", omittingEmptySubsequences: false)
        self.text = text
        // As a first word, `forward` is the button of a player.
        words = all.prefix(1) + all.dropFirst().filter { $0 != "fill" }.map { sides[$0] ?? $0 }
        isFilled = all.dropFirst().contains("fill")
    }

    /// A slash or an enclosure is left out if the name has one already, or if there is no such symbol.
    func adding(_ variant: Symbol.Variant) -> SymbolName {
        var name = self
        name.isFilled = isFilled || variant.isFilled
        var longer = words
        if variant.isSlashed, !words.contains("slash") {
            let endsInEnclosure = words.dropFirst().last.map(Self.enclosures.contains) ?? false
            longer.insert("slash", at: words.count - (endsInEnclosure ? 1 : 0))
        }
        if let enclosure = variant.enclosure, Self.enclosures.isDisjoint(with: words) { longer.append(enclosure[...]) }
        if longer != words, SymbolTable.entry(for: longer) != nil { name.words = longer }
        return name
    }
}
