import CPango
import CausticDrawing
import CausticSupport
import Foundation

/// Has Pango choose fonts, directions, glyphs and places to break. Use it only under `Fontconfig.lock`.
final class Shaper {
    /// A part of a span that lies in one paragraph.
    typealias Piece = (span: Int, text: String)

    private static let missingFlag: UInt32 = 0x1000_0000
    private static let emptyGlyph: UInt32 = 0x0fff_ffff
    /// Tracking would tear these apart.
    private static let joinedScripts = [
        PANGO_SCRIPT_ARABIC, PANGO_SCRIPT_SYRIAC, PANGO_SCRIPT_NKO, PANGO_SCRIPT_MONGOLIAN,
    ].map(\.rawValue)

    /// Those of all the clusters so far.
    private(set) var glyphs: [PlacedGlyph] = []
    private let spans: [TextSpan]
    private let fonts: FontMap
    private let language: String
    private let isRightToLeft: Bool

    init(spans: [TextSpan], fonts: FontMap, language: String, isRightToLeft: Bool) {
        (self.spans, self.fonts, self.language, self.isRightToLeft) = (spans, fonts, language, isRightToLeft)
    }

    func marks(forSpan index: Int) throws -> ShapedText.Marks {
        let span = spans[index]
        let (metrics, known) = (try fonts.primaryFont(for: span.typeface).metrics, try fonts.marks(for: span.typeface))
        func cluster(_ mark: FontMap.Mark) -> Cluster {
            glyphs += mark.glyphs.lazy.map { ($0.glyph, $0.origin * span.size) }
            return Cluster(
                kind: .visible, span: index, level: 0, glyphs: glyphs.count - mark.glyphs.count..<glyphs.count,
                advance: mark.advance * span.size + span.tracking, ascent: metrics.ascent * span.size,
                descent: metrics.descent * span.size)
        }
        return ShapedText.Marks(metrics: metrics, ellipsis: cluster(known.ellipsis), hyphen: cluster(known.hyphen))
    }

    /// One paragraph, in the order in which it is read.
    func clusters(of pieces: [Piece]) throws -> [Cluster] {
        var (bytes, ends): ([UInt8], [Int]) = ([], [])
        let attributes = pango_attr_list_new()
        defer { pango_attr_list_unref(attributes) }
        for (span, text) in pieces {
            let start = bytes.count
            bytes += text.utf8
            ends.append(bytes.count)
            add(spans[span].typeface, to: attributes, range: start..<bytes.count)
        }
        guard !bytes.isEmpty else { return [] }

        let length = Int32(bytes.count)
        let places = places(in: bytes + [0])
        return try (bytes + [0]).withUnsafeBytes { buffer in
            guard let text = buffer.baseAddress?.assumingMemoryBound(to: CChar.self) else { return [] }
            pango_context_set_language(fonts.context, pango_language_from_string(language))
            let direction = isRightToLeft ? PANGO_DIRECTION_WEAK_RTL : PANGO_DIRECTION_WEAK_LTR
            let list = pango_itemize_with_base_dir(fonts.context, direction, text, 0, length, attributes, nil)
            let items = sequence(first: list, next: { $0?.pointee.next }).compactMap {
                $0?.pointee.data?.assumingMemoryBound(to: PangoItem.self)
            }
            defer {
                for item in items { pango_item_free(item) }
                g_list_free(list)
            }

            var (clusters, piece): ([Cluster], Int) = ([], 0)
            clusters.reserveCapacity(bytes.count)
            let primaries = try pieces.map { try fonts.primaryFont(for: spans[$0.span].typeface) }
            for item in items {
                try forEachCluster(of: item, in: text, length: length, places: places) { offset, infos in
                    while ends[piece] <= offset { piece += 1 }
                    var cluster = try cluster(
                        of: infos, in: item.pointee, span: pieces[piece].span, primary: primaries[piece],
                        firstBytes: bytes[offset...])
                    cluster.mayStartLine = places[offset].is_line_break != 0
                    clusters.append(cluster)
                }
            }
            return clusters
        }
    }

    private func add(_ typeface: Typeface, to attributes: OpaquePointer?, range: Range<Int>) {
        var made = [pango_attr_font_desc_new(fonts.description(of: typeface, language: language))]
        if !typeface.features.isEmpty {
            made.append(pango_attr_font_features_new(typeface.features.joined(separator: ",")))
        }
        for attribute in made {
            attribute?.pointee.start_index = UInt32(range.lowerBound)
            attribute?.pointee.end_index = UInt32(range.upperBound)
            pango_attr_list_insert(attributes, attribute)
        }
    }

    /// For each byte of a C string, what may start there.
    private func places(in string: [UInt8]) -> [PangoLogAttr] {
        let starts = string.indices.filter { !UTF8.isContinuation(string[$0]) }
        var attributes = Array(repeating: PangoLogAttr(), count: starts.count)
        string.withUnsafeBytes {
            pango_get_log_attrs(
                $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(string.count - 1), -1,
                pango_language_from_string(language), &attributes, Int32(starts.count))
        }
        var places = Array(repeating: PangoLogAttr(), count: string.count)
        for (start, attribute) in zip(starts, attributes) { places[start] = attribute }
        return places
    }

    /// `body` gets a cluster's first byte in the paragraph, and its glyphs from left to right.
    private func forEachCluster(
        of item: UnsafeMutablePointer<PangoItem>, in text: UnsafePointer<CChar>, length: Int32, places: [PangoLogAttr],
        _ body: (Int, ArraySlice<PangoGlyphInfo>) throws -> Void
    ) rethrows {
        guard let string = pango_glyph_string_new() else { return }
        defer { pango_glyph_string_free(string) }
        let start = Int(item.pointee.offset)
        pango_shape_with_flags(
            text + start, item.pointee.length, text, length, &item.pointee.analysis, string, PANGO_SHAPE_NONE)

        let count = Int(string.pointee.num_glyphs)
        let glyphs = Array(UnsafeBufferPointer(start: string.pointee.glyphs, count: count))
        let offsets = UnsafeBufferPointer(start: string.pointee.log_clusters, count: count)
        // Pango gives a mark a cluster of its own, but here it stays with its letter.
        let firsts = (0..<count).filter {
            $0 == 0
                || offsets[$0] != offsets[$0 - 1]
                    && places[start + Int(max(offsets[$0], offsets[$0 - 1]))].is_cursor_position != 0
        }
        let ranges = zip(firsts, firsts.dropFirst() + [count]).map { $0..<$1 }
        for range in item.pointee.analysis.level.isMultiple(of: 2) ? ranges : ranges.reversed() {
            try body(start + Int(offsets[range].min() ?? 0), glyphs[range])
        }
    }

    private func cluster(
        of infos: ArraySlice<PangoGlyphInfo>, in item: PangoItem, span index: Int, primary: LoadedFont,
        firstBytes: ArraySlice<UInt8>
    ) throws -> Cluster {
        let (span, start) = (spans[index], glyphs.count)
        let font = item.analysis.font.map { fonts.font($0, isItalic: span.typeface.isItalic) } ?? primary
        let scale = span.size / font.unitsPerEm
        var cluster = Cluster(kind: Cluster.Kind(firstBytes: firstBytes), span: index, level: item.analysis.level)

        if let attachment = span.attachment {
            glyphs.append((attachment, .zero))
            cluster.advance = (attachment.bounds.maxX + attachment.bounds.minX) * span.size
        } else if cluster.kind == .visible || cluster.kind == .space {
            for info in infos {
                let origin = CGPoint(
                    x: cluster.advance + CGFloat(info.geometry.x_offset) * scale,
                    y: CGFloat(info.geometry.y_offset) * scale)
                if info.glyph & Self.missingFlag != 0,
                    Unicode.Scalar(info.glyph & ~Self.missingFlag)?.properties.isWhitespace == true
                {
                    // Pango leaves a space in its neighbour's font, even if that has none.
                    cluster.advance += span.size / 4
                } else if info.glyph & Self.missingFlag != 0 {
                    let (box, advance) = try primary.missingGlyph
                    glyphs.append((box, origin))
                    cluster.advance += advance * span.size
                } else {
                    if info.glyph != Self.emptyGlyph { glyphs.append((try font.glyph(info.glyph), origin)) }
                    cluster.advance += CGFloat(info.geometry.width) * scale
                }
            }
        }
        let isJoined = cluster.kind == .visible && Self.joinedScripts.contains(Int32(item.analysis.script))
        if cluster.advance > 0, !isJoined { cluster.advance += span.tracking }
        cluster.glyphs = start..<glyphs.count
        let ink = glyphs[start...].lazy.filter { !$0.glyph.isPicture || span.attachment != nil }.reduce(CGRect.null) {
            $0.union($1.glyph.bounds.applying(.init(scale: span.size)).offsetBy(dx: 0, dy: $1.origin.y))
        }
        // A fallback's own line is often far taller, so only what its glyphs fill counts.
        cluster.ascent = max(primary.metrics.ascent * span.size, ink.isNull ? 0 : -ink.minY) + span.baselineOffset
        cluster.descent = max(primary.metrics.descent * span.size, ink.isNull ? 0 : ink.maxY) - span.baselineOffset
        return cluster
    }
}
