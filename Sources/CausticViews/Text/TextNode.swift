import CausticDrawing
import CausticText
import Foundation

/// All that decides a text's glyphs.
struct TextShaping: Hashable {
    /// It is hashed again whenever the cache grows.
    private let digest: Int
    let spans: [TextSpan]
    let language: String
    let isRightToLeft: Bool

    init(spans: [TextSpan], language: String, isRightToLeft: Bool) {
        digest = spans.hashValue
        self.spans = spans
        self.language = language
        self.isRightToLeft = isRightToLeft
    }

    func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

final class TextNode: LeafNode {
    /// How one run is coloured.
    private struct RunStyles {
        var text = Animated<ResolvedStyle>()
        var decorations: TextAttributes.Decorations?
    }

    private var styles: [RunStyles] = []
    private var rules = TextLayout.Rules()
    private var alignment: TextAlignment?
    private var unconstrained: TextLayout?
    private var idealSize = CGSize.zero
    private var last: (proposal: ProposedViewSize, layout: TextLayout)?
    private var transition = ContentTransition.identity
    private var change: TextChange?

    func update(to text: Text, in context: Context) throws {
        let inherited = context.environment.text
        let runs = (text.runs.isEmpty ? Text(verbatim: "") : text).runs.map {
            Text.Run(content: $0.content, attributes: $0.attributes.over(inherited.attributes))
        }
        let shaping = TextShaping(
            spans: try runs.map { try $0.span(with: inherited, in: context) },
            language: inherited.locale?.identifier ?? "en",
            isRightToLeft: context.environment.layoutDirection == .rightToLeft)
        let shaped = try rendering.assets.texts.value(for: shaping) {
            try rendering.settings.deadline.check()
            return try ShapedText(shaping.spans, language: shaping.language, isRightToLeft: shaping.isRightToLeft)
        }
        if inherited.transition != .identity, shaped !== unconstrained?.text { try beginChange() }
        transition = inherited.transition

        if styles.count > runs.count { styles.removeLast(styles.count - runs.count) }
        for (index, run) in runs.enumerated() {
            if index == styles.count { styles.append(RunStyles()) }
            styles[index].text.set(
                try context.resolve(run.attributes.style ?? HierarchicalShapeStyle.primary), of: self)
            styles[index].decorations = run.attributes.decorations
        }
        rules = inherited.rules
        alignment = inherited.alignment
        unconstrained = TextLayout(shaped, in: CGSize(width: CGFloat.infinity, height: .infinity), rules: rules)
        idealSize = unconstrained?.size ?? .zero
        last = nil
        spacing = ViewSpacing(textWithLeading: shaped.leading.nonNegative)
        explicitGuides = .baselines
    }

    /// Whole pixels, so that snapping never cuts a glyph.
    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let scale = scope.environment.displayScale
        func roundedUp(_ length: CGFloat) -> CGFloat { (length * scale - 1e-6).rounded(.up) / scale }
        let size = fitsWhole(in: proposal) ? idealSize : layout(for: proposal)?.size ?? .zero
        return CGSize(width: min(roundedUp(size.width), proposal.width ?? .infinity), height: roundedUp(size.height))
    }

    /// A stack asks how narrow it can be, which would otherwise break it at every letter.
    override func length(along axis: Axis, for proposal: ProposedViewSize) -> CGFloat {
        axis == .horizontal && proposal.width == 0 ? 0 : super.length(along: axis, for: proposal)
    }

    override func locate(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        guard let layout = layout(for: proposal) else { return nil }
        let baseline = guide.rule == .firstBaseline ? layout.firstBaseline : layout.lastBaseline
        return (baseline * environment.displayScale).rounded() / environment.displayScale
    }

    override func layOut(at placement: Placement) {
        super.layOut(at: placement)
        for index in styles.indices { styles[index].text.advance(self) }
        if change?.advance(self) == false { change = nil }
    }

    override func draw(in frame: CGRect, into list: inout DisplayList) throws {
        guard let placement, let layout = layout(for: placement.proposal) else { return }
        let paints = try paints(in: frame)
        let lines = TextLayout.Placement(
            frame: frame, alignment: shareFromLeft, pixelScale: scope.environment.displayScale)
        var parts = DisplayList()
        if scope.environment.isRedacted {
            for box in layout.lineBoxes(at: lines) {
                parts.addPlaceholder(in: box, cornerRadius: box.height / 6, with: paints[0].text)
            }
        } else if let change {
            change.draw(becoming: layout, at: lines, with: paints, into: &parts)
        } else {
            layout.draw(at: lines, with: paints, into: &parts)
        }
        // One run's shadow does not fall on another.
        if parts.items.count > 1 { list.add(parts, under: .onePart) } else { list.append(contentsOf: parts) }
    }

    override func addTargets(to map: inout TapMap, in surroundings: TapMap.Surroundings) {
        super.addTargets(to: &map, in: surroundings)
        if let unconstrained { map.addName(unconstrained.text.string, in: surroundings) }
    }

    /// Nil leaves it to each paragraph's own direction.
    private var shareFromLeft: CGFloat? {
        guard let alignment else { return environment.layoutDirection == .rightToLeft ? 1 : nil }
        return alignment == .center
            ? 0.5 : (alignment == .leading) == (environment.layoutDirection == .leftToRight) ? 0 : 1
    }

    private func beginChange() throws {
        guard let placement, let frame = shownFrame, let old = layout(for: placement.proposal) else { return }
        change = TextChange(from: old, paints: try paints(in: frame), after: transition, of: self)
    }

    private func fitsWhole(in proposal: ProposedViewSize) -> Bool {
        idealSize.width <= proposal.width ?? .infinity && idealSize.height <= proposal.height ?? .infinity
    }

    private func layout(for proposal: ProposedViewSize) -> TextLayout? {
        if fitsWhole(in: proposal) { return unconstrained }
        if let last, last.proposal == proposal { return last.layout }
        let box = proposal.replacingUnspecifiedDimensions(by: CGSize(width: CGFloat.infinity, height: .infinity))
        last = unconstrained.map { (proposal, TextLayout($0.text, in: box, rules: rules)) }
        return last?.layout
    }

    private func paints(in frame: CGRect) throws -> [SpanPaints] {
        try styles.map { styles in
            var paints = SpanPaints(text: styles.text.value?.paint(in: frame) ?? Paint(.color(.clear)))
            guard let decorations = styles.decorations else { return paints }
            func paint(of color: Color?) throws -> Paint? {
                try color.map { Paint(.color(try $0.rgba(in: environment))) }
            }
            if let rule = decorations.underline, rule.isActive {
                paints.underline = try paint(of: rule.color) ?? paints.text
            }
            if let rule = decorations.strikethrough, rule.isActive {
                paints.strikethrough = try paint(of: rule.color) ?? paints.text
            }
            paints.background = try paint(of: decorations.background)
            paints.link = decorations.link
            return paints
        }
    }
}

extension Text.Run {
    fileprivate func span(with inherited: TextEnvironment, in context: Context) throws -> TextSpan {
        let font = attributes.fullFont(at: inherited.dynamicTypeSize)
        let tracking = attributes.tracking?.finite?.clamped(to: -1e6...1e6) ?? 0
        var span = try context.rendering.span(in: font, isTracked: tracking != 0)
        span.tracking = tracking
        span.baselineOffset = attributes.baselineOffset?.finite ?? 0
        switch content {
        case .string(let string): span.text = string
        case .formatted(let format): span.text = try format(context.environment)
        case .image(let image): span.attachment = try image.glyph(in: font, style: attributes.style, in: context)
        }
        switch inherited.textCase {
        case .uppercase: span.text = inherited.locale.map(span.text.uppercased) ?? span.text.uppercased()
        case .lowercase: span.text = inherited.locale.map(span.text.lowercased) ?? span.text.lowercased()
        case nil: break
        }
        return span
    }
}
