import CPango
import CausticSupport

/// A part of a span that lies in one paragraph.
struct Piece {
    let span: Int
    /// In the whole text.
    let bytes: Range<Int>
}

/// Text that one font shapes, in one script and one direction.
struct TextItem {
    let span: Int
    let bytes: Range<Int>
    let font: LoadedFont
    /// Unicode's bidirectional level, which is odd for text that runs right to left.
    var level: UInt8 = 0
    var script = HB_SCRIPT_LATIN
}

/// Cuts paragraphs into items.
struct Itemizer {
    let text: [UInt8]
    let spans: [TextSpan]
    /// One for each span.
    let faces: [PrimaryFace]
    let fonts: FontMap
    let language: String
    let isRightToLeft: Bool

    /// In the order in which they are read.
    func items(of pieces: [Piece]) -> [TextItem] {
        let pieces = pieces.filter { !$0.bytes.isEmpty }
        // Most text is Latin, in a font that has all of it. That needs neither Pango nor its lock.
        guard !pieces.isEmpty, isRightToLeft || !pieces.allSatisfy(isPlain) else {
            return pieces.map { TextItem(span: $0.span, bytes: $0.bytes, font: faces[$0.span].font) }
        }
        return Fontconfig.lock.withLock { askPango(about: pieces) }
    }

    private func isPlain(_ piece: Piece) -> Bool {
        let font = faces[piece.span].font
        if font.hasASCII, text[piece.bytes].allSatisfy({ $0 < 0x80 }) { return true }
        return String(decoding: text[piece.bytes], as: UTF8.self).unicodeScalars.allSatisfy {
            ($0.value < 0x250 || (0x2010...0x2027).contains($0.value) || $0 == "€") && font.has($0)
        }
    }

    private func askPango(about pieces: [Piece]) -> [TextItem] {
        let start = pieces[0].bytes.lowerBound
        let paragraph = text[start..<pieces[pieces.count - 1].bytes.upperBound]
        let attributes = pango_attr_list_new()
        defer { pango_attr_list_unref(attributes) }
        for piece in pieces {
            let attribute = pango_attr_font_desc_new(
                fonts.description(of: spans[piece.span].typeface, language: language))
            attribute?.pointee.start_index = UInt32(piece.bytes.lowerBound - start)
            attribute?.pointee.end_index = UInt32(piece.bytes.upperBound - start)
            pango_attr_list_insert(attributes, attribute)
        }
        pango_context_set_language(fonts.context, pango_language_from_string(language))
        let direction = isRightToLeft ? PANGO_DIRECTION_WEAK_RTL : PANGO_DIRECTION_WEAK_LTR
        let list = Array(paragraph + [0]).withUnsafeBytes {
            let characters = $0.baseAddress?.assumingMemoryBound(to: CChar.self)
            return pango_itemize_with_base_dir(
                fonts.context, direction, characters, 0, Int32(paragraph.count), attributes, nil)
        }
        defer { g_list_free(list) }

        var items: [TextItem] = []
        var rest = pieces[...]
        for link in sequence(first: list, next: { $0?.pointee.next }) {
            guard let item = link?.pointee.data?.assumingMemoryBound(to: PangoItem.self) else { continue }
            defer { pango_item_free(item) }
            let bytes = start + Int(item.pointee.offset)..<start + Int(item.pointee.offset + item.pointee.length)
            rest = rest.drop { $0.bytes.upperBound <= bytes.lowerBound }
            // Pango joins neighbours that have one font.
            for piece in rest.prefix(while: { $0.bytes.lowerBound < bytes.upperBound }) {
                items.append(
                    self.item(of: item.pointee.analysis, span: piece.span, bytes: bytes.clamped(to: piece.bytes)))
            }
        }
        return items
    }

    private func item(of analysis: PangoAnalysis, span: Int, bytes: Range<Int>) -> TextItem {
        let primary = faces[span].font
        let font = analysis.font.map {
            primary.isSame(as: $0) ? primary : fonts.font($0, isItalic: spans[span].typeface.isItalic)
        }
        let tag = g_unicode_script_to_iso15924(GUnicodeScript(Int32(analysis.script)))
        return TextItem(
            span: span, bytes: bytes, font: font ?? primary, level: analysis.level,
            script: hb_script_from_iso15924_tag(tag))
    }
}
