import CausticDrawing
import CausticText
import Foundation

final class TextNode: Node {
    private struct Shaping: Hashable {
        let spans: [TextSpan]
        let language: String
        let isRightToLeft: Bool
    }

    private let attributes: [TextAttributes]
    private let shaped: ShapedText
    private let rules: TextLayout.Rules
    private let alignment: TextAlignment
    private let unconstrained: TextLayout
    private var last: (proposal: ProposedViewSize, layout: TextLayout)?

    init(_ text: Text, _ context: Context) throws {
        let inherited = context.environment.text
        let runs = (text.runs.isEmpty ? Text(verbatim: "") : text).within(inherited.attributes).runs
        let shaping = Shaping(
            spans: try runs.map { try $0.span(textCase: inherited.textCase, in: context) },
            language: inherited.locale?.identifier ?? "en",
            isRightToLeft: context.environment.layoutDirection == .rightToLeft)
        shaped = try context.rendering.remembered(shaping) {
            try ShapedText(shaping.spans, language: shaping.language, isRightToLeft: shaping.isRightToLeft)
        }
        (attributes, rules, alignment) = (runs.map(\.attributes), inherited.rules, inherited.alignment)
        unconstrained = TextLayout(shaped, in: CGSize(width: CGFloat.infinity, height: .infinity), rules: rules)
        super.init(context)
        spacing = ViewSpacing(textWithLeading: shaped.leading)
        explicitGuides = .baselines
    }

    /// Whole pixels, so that snapping never cuts a glyph.
    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        func roundedUp(_ length: CGFloat) -> CGFloat {
            (length * environment.displayScale - 1e-6).rounded(.up) / environment.displayScale
        }
        let size = layout(for: proposal).size
        return CGSize(width: min(roundedUp(size.width), proposal.width ?? .infinity), height: roundedUp(size.height))
    }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        let layout = layout(for: proposal)
        let baseline = guide.rule == .firstBaseline ? layout.firstBaseline : layout.lastBaseline
        return (baseline * environment.displayScale).rounded() / environment.displayScale
    }

    override func draw(at placement: Placement, into list: inout DisplayList) {
        let frame = shownFrame(of: placement)
        guard frame.isFinite,
            let paints = context.attempt({ try attributes.map { try self.paints(for: $0, in: frame) } })
        else { return }
        let fromLeft: CGFloat =
            alignment == .center
            ? 0.5 : (alignment == .leading) == (environment.layoutDirection == .leftToRight) ? 0 : 1
        let glyphs = layout(for: placement.proposal).displayList(
            in: frame, alignment: fromLeft, paints: paints, pixelScale: environment.displayScale)
        // One run's shadow does not fall on another.
        if glyphs.items.count > 1 {
            list.add(glyphs, under: .onePart)
        } else {
            list.append(contentsOf: glyphs)
        }
    }

    private func layout(for proposal: ProposedViewSize) -> TextLayout {
        let box = proposal.replacingUnspecifiedDimensions(by: CGSize(width: CGFloat.infinity, height: .infinity))
        let ideal = unconstrained.size
        if ideal.width <= box.width, ideal.height <= box.height { return unconstrained }
        if let last, last.proposal == proposal { return last.layout }
        let layout = TextLayout(shaped, in: box, rules: rules)
        last = (proposal, layout)
        return layout
    }

    private func paints(for attributes: TextAttributes, in frame: CGRect) throws -> SpanPaints {
        let text = try context.paint(of: attributes.style ?? HierarchicalShapeStyle.primary, in: frame)
        func paint(of rule: TextAttributes.Rule?) throws -> Paint? {
            rule?.isActive == true ? try rule?.color?.paint(in: frame, context) ?? text : nil
        }
        return SpanPaints(
            text: text, underline: try paint(of: attributes.underline),
            strikethrough: try paint(of: attributes.strikethrough))
    }
}

extension Text.Run {
    fileprivate func span(textCase: Text.Case?, in context: Context) throws -> TextSpan {
        let font = attributes.fullFont
        let tracking = attributes.tracking?.finite?.clamped(to: -1e6...1e6) ?? 0
        var typeface = try context.rendering.typeface(for: font)
        // Letters that are set apart are not joined.
        if tracking != 0 { typeface.features += ["-liga", "-clig"] }
        var span = TextSpan("", typeface: typeface, size: font.size)
        span.tracking = tracking
        span.baselineOffset = attributes.baselineOffset?.finite ?? 0
        switch content {
        case .string(let string): span.text = string
        case .formatted(let format): span.text = try format(context.environment)
        case .image(let image): span.attachment = try image.glyph(forFontSize: font.size, in: context)
        }
        if let textCase { span.text = textCase == .uppercase ? span.text.uppercased() : span.text.lowercased() }
        return span
    }
}
