import CPango
import CausticDrawing
import CausticSupport
import Foundation

/// Has HarfBuzz turn items into clusters of glyphs.
final class Shaper {
    /// Tracking would tear these apart.
    private static let joinedScripts = [HB_SCRIPT_ARABIC, HB_SCRIPT_SYRIAC, HB_SCRIPT_NKO, HB_SCRIPT_MONGOLIAN]
    /// In ems. Ink that sticks out of a cluster by less is no wider than a line's rounding.
    private static let leastOverhang: CGFloat = 0.025

    /// Those of all the clusters so far.
    private(set) var glyphs: [PlacedGlyph] = []
    private let source: Itemizer
    private let buffer = hb_buffer_create()

    init(for source: Itemizer) {
        self.source = source
        glyphs.reserveCapacity(source.text.count + 2 * source.spans.count)
    }

    deinit { hb_buffer_destroy(buffer) }

    /// What a span's face adds where a line is cut.
    func marks(forSpan index: Int) -> ShapedText.Marks {
        let span = source.spans[index]
        let face = source.faces[index]
        func cluster(_ mark: PrimaryFace.Mark) -> Cluster {
            for placed in mark.glyphs { glyphs.append((placed.glyph, placed.origin * span.size)) }
            return Cluster(
                kind: .visible, span: index, level: 0, glyphs: glyphs.count - mark.glyphs.count..<glyphs.count,
                advance: mark.advance * span.size + span.tracking, ascent: face.metrics.ascent * span.size,
                descent: face.metrics.descent * span.size)
        }
        return ShapedText.Marks(metrics: face.metrics, ellipsis: cluster(face.ellipsis), hyphen: cluster(face.hyphen))
    }

    /// One paragraph, in the order in which it is read.
    func clusters(of pieces: [Piece]) throws -> [Cluster] {
        let paragraph = pieces[0].bytes.lowerBound..<pieces[pieces.count - 1].bytes.upperBound
        let boundaries = try TextBoundaries(in: source.text[paragraph], language: source.language)
        var clusters: [Cluster] = []
        clusters.reserveCapacity(paragraph.count)
        for item in source.items(of: pieces) {
            try withGlyphs(of: item, in: paragraph) { infos, positions in
                let isReversed = !item.level.isMultiple(of: 2)
                func index(_ order: Int) -> Int { isReversed ? infos.count - 1 - order : order }
                func offset(_ order: Int) -> Int {
                    order < infos.count
                        ? Int(infos[index(order)].cluster) : item.bytes.upperBound - paragraph.lowerBound
                }
                var first = 0
                // A mark stays with its letter.
                for end in infos.indices.lazy.map({ $0 + 1 })
                where end == infos.count
                    || offset(end) != offset(end - 1) && boundaries.startsCharacter(at: offset(end))
                {
                    let range = isReversed ? index(end - 1)..<index(first) + 1 : first..<end
                    let bytes = paragraph.lowerBound + offset(first)..<paragraph.lowerBound + offset(end)
                    var cluster = try cluster(of: infos[range], at: positions[range], bytes: bytes, in: item)
                    cluster.mayStartLine = boundaries.mayStartLine(at: offset(first))
                    clusters.append(cluster)
                    first = end
                }
            }
        }
        return clusters
    }

    private typealias Infos = UnsafeBufferPointer<hb_glyph_info_t>
    private typealias Positions = UnsafeBufferPointer<hb_glyph_position_t>

    /// From left to right. A glyph's cluster is the offset of its first byte in the paragraph.
    private func withGlyphs(of item: TextItem, in paragraph: Range<Int>, _ body: (Infos, Positions) throws -> Void)
        rethrows
    {
        hb_buffer_clear_contents(buffer)
        source.text[paragraph].withUnsafeBytes {
            hb_buffer_add_utf8(
                buffer, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32($0.count),
                UInt32(item.bytes.lowerBound - paragraph.lowerBound), Int32(item.bytes.count))
        }
        hb_buffer_set_direction(buffer, item.level.isMultiple(of: 2) ? HB_DIRECTION_LTR : HB_DIRECTION_RTL)
        hb_buffer_set_script(buffer, item.script)
        hb_buffer_set_language(buffer, hb_language_from_string(source.language, -1))
        item.font.shape(buffer, features: source.faces[item.span].features)
        let count = Int(hb_buffer_get_length(buffer))
        try body(
            Infos(start: hb_buffer_get_glyph_infos(buffer, nil), count: count),
            Positions(start: hb_buffer_get_glyph_positions(buffer, nil), count: count))
    }

    private func cluster(of infos: Slice<Infos>, at positions: Slice<Positions>, bytes: Range<Int>, in item: TextItem)
        throws
        -> Cluster
    {
        let size = source.spans[item.span].size
        let start = glyphs.count
        var cluster = Cluster(kind: Cluster.Kind(of: source.text[bytes]), span: item.span, level: item.level)
        cluster.characters = Int32(bytes.lowerBound)..<Int32(bytes.upperBound)

        if let attachment = source.spans[item.span].attachment {
            glyphs.append((attachment, .zero))
            cluster.advance = (attachment.bounds.maxX + attachment.bounds.minX) * size
        } else if cluster.kind == .visible || cluster.kind == .space {
            for (info, position) in zip(infos, positions) {
                try add(info.codepoint, at: position, to: &cluster, in: item, bytes: bytes)
            }
        }
        cluster.glyphs = start..<glyphs.count
        let isJoined =
            cluster.kind == .visible && item.script != HB_SCRIPT_LATIN && Self.joinedScripts.contains(item.script)
        if cluster.advance > 0, !isJoined {
            let isOwn = item.font === source.faces[item.span].font && source.spans[item.span].attachment == nil
            cluster.advance += source.spans[item.span].tracking + (isOwn ? source.spans[item.span].opticalTracking : 0)
        }
        measureInk(of: &cluster, in: item)
        return cluster
    }

    private func add(
        _ id: UInt32, at position: hb_glyph_position_t, to cluster: inout Cluster, in item: TextItem, bytes: Range<Int>
    )
        throws
    {
        let size = source.spans[item.span].size
        let scale = size * item.font.emsPerUnit
        let origin = CGPoint(
            x: cluster.advance + CGFloat(position.x_offset) * scale, y: -CGFloat(position.y_offset) * scale)
        if id != 0 {
            glyphs.append((try item.font.glyph(id, isBlank: cluster.kind == .space), origin))
            cluster.advance += CGFloat(position.x_advance) * scale
        } else if String(decoding: source.text[bytes], as: UTF8.self).allSatisfy(\.isWhitespace) {
            // Pango leaves a space in its neighbour's font, even if that has none.
            cluster.advance += size / 4
        } else {
            let (box, advance) = try source.faces[item.span].font.missingGlyph
            glyphs.append((box, origin))
            cluster.advance += advance * size
        }
    }

    private func measureInk(of cluster: inout Cluster, in item: TextItem) {
        let size = source.spans[item.span].size
        let isAttachment = source.spans[item.span].attachment != nil
        var box = BoundingBox()
        for index in cluster.glyphs
        where !glyphs[index].glyph.isBlank && (isAttachment || !glyphs[index].glyph.isPicture) {
            let bounds = glyphs[index].glyph.bounds
            box.include(bounds.origin * size + glyphs[index].origin)
            box.include((bounds.origin + CGPoint(bounds.size)) * size + glyphs[index].origin)
        }
        let metrics = source.faces[item.span].metrics
        cluster.ascent = metrics.ascent * size
        cluster.descent = metrics.descent * size
        if case let ink = box.rect, ink.isFinite {
            // A fallback's own line is often far taller, so only what its glyphs fill counts.
            if isAttachment || item.font !== source.faces[item.span].font || !metrics.isFixed {
                cluster.ascent = max(cluster.ascent, -ink.origin.y)
                cluster.descent = max(cluster.descent, ink.origin.y + ink.size.height)
            }
            func counted(_ overhang: CGFloat) -> Float {
                overhang > Self.leastOverhang * size && item.level == 0 ? Float(overhang) : 0
            }
            cluster.leftOverhang = counted(-ink.origin.x)
            cluster.rightOverhang = counted(ink.origin.x + ink.size.width - cluster.advance)
        }
        cluster.ascent += source.spans[item.span].baselineOffset
        cluster.descent -= source.spans[item.span].baselineOffset
    }
}
