import CausticDrawing
import CausticImage
import CausticSupport
import CausticText
import Foundation

/// A symbol that has been found, sized, and divided into the parts that look or move differently.
struct SymbolArtwork {
    struct Part {
        var outlines: [GlyphOutline]
        /// Nil is the foreground style.
        var style: ResolvedStyle?
        var opacity = 1.0
        var level = 0
        var step: Int?
    }

    /// Of the steps that a variable value has not reached.
    static let unlitOpacity = 0.3

    /// Nil if the name is empty.
    let symbol: Symbol?
    let isResizable: Bool
    private(set) var parts: [Part] = []
    private let fontSize: CGFloat
    private let scale: CGFloat

    var size: CGSize { box.size.applying(CGAffineTransform(scale: fontSize * scale)) }
    /// At any scale, the middle of the symbol is level with that of a capital letter.
    var baseline: CGFloat { size.height / 2 - Symbol.middle * fontSize }

    /// In ems.
    private var box: CGRect { symbol?.outline.bounds.outset(by: isResizable ? 0 : Symbol.bearing) ?? .zero }

    /// With no font, it has the environment's.
    init(named name: String, of image: Image, font: Font? = nil, in context: Context) throws {
        let environment = context.environment
        let text = environment.text
        let font = font ?? text.attributes.fullFont(at: text.dynamicTypeSize)
        fontSize = font.size
        scale = text.imageScale.factor
        isResizable = image.resizing != nil
        let weight = (font.weight ?? .regular).value
        if case .file = image.source {
            symbol = try context.customSymbol(named: name, weight: weight)
        } else if name.isEmpty {
            symbol = nil
        } else {
            symbol = try Symbol.named(
                name, variant: environment.symbolVariants.variant, weight: weight,
                isRightToLeft: environment.layoutDirection == .rightToLeft)
        }
        guard let symbol else { return }

        let mode = image.symbolMode(of: symbol, in: environment)
        if mode == .monochrome, image.variableValue == nil, environment.symbols.effects.isEmpty {
            parts = [Part(outlines: [symbol.outline])]
            return
        }
        for layer in symbol.layers {
            var part = try Part(layer, in: mode, context: context)
            if let value = image.variableValue, let step = layer.step,
                value.saturated * Double(symbol.stepCount) <= Double(step - 1)
            {
                part.opacity *= Self.unlitOpacity
            }
            add(part)
        }
    }

    /// One for each part.
    func styles(foreground: ResolvedStyle) -> [ResolvedStyle] {
        parts.map { part in
            var style = part.style ?? foreground
            style.opacity *= part.opacity
            return style
        }
    }

    func draw(
        in frame: CGRect, with styles: [ResolvedStyle], pose: (Part) -> SymbolPose = { _ in SymbolPose() },
        into list: inout DisplayList
    ) {
        var drawn = DisplayList()
        for (part, style) in zip(parts, styles) {
            let pose = pose(part)
            let placement = CGAffineTransform(from: box, to: frame).concatenating(pose.transform(in: frame))
            guard placement.isDrawable else { continue }
            let glyphs = part.outlines.map { GlyphRun.Glyph($0, at: CGPoint.zero.applying(placement)) }
            drawn.add(
                .glyphs(GlyphRun(glyphs, scaling: placement.withoutTranslation)), with: style.paint(in: frame),
                opacity: pose.opacity.saturated)
        }
        // One part's shadow does not fall on another.
        if drawn.items.count > 1 { list.add(drawn, under: .onePart) } else { list.append(contentsOf: drawn) }
    }

    /// For use inside a text, where a part that is not painted as the text is must have a plain colour.
    func glyph(foreground: @autoclosure () throws -> ResolvedStyle) throws -> Glyph? {
        var outlines: [(outline: GlyphOutline, color: RGBA?)] = []
        for part in parts {
            let followsText = part.style == nil && part.opacity == 1
            let color = followsText ? nil : try (part.style ?? foreground()).plainColor(opacity: part.opacity)
            outlines += part.outlines.map { ($0, color) }
        }
        return symbol?.glyph(of: outlines, scale: scale)
    }

    /// Neighbours that look alike are painted together, so that a translucent style is even where they overlap.
    private mutating func add(_ part: Part) {
        if let last = parts.last, last.style == part.style, last.level == part.level, last.step == part.step {
            parts[parts.count - 1].outlines += part.outlines
        } else {
            parts.append(part)
        }
    }
}

extension SymbolArtwork.Part {
    private static let levelOpacities = [1, 0.5, 0.25]

    fileprivate init(_ layer: Symbol.Layer, in mode: SymbolRenderingMode.Kind, context: Context) throws {
        self.init(
            outlines: [mode == .monochrome ? layer.monochromeOutline : layer.outline], level: layer.level,
            step: layer.step)
        switch mode {
        case .monochrome: break
        case .hierarchical: opacity = Self.levelOpacities[level]
        case .palette:
            let given = min(level, context.environment.styles.foregroundLevelCount - 1)
            guard given > 0 else { break }
            style = try context.resolve(given == 1 ? HierarchicalShapeStyle.secondary : .tertiary)
        case .multicolor:
            let isInlaid = layer.monochromeOutline.isBlank
            style = try (isInlaid ? .white : layer.color).map { try context.resolve(Color($0)) }
        }
    }
}

extension Image {
    fileprivate func symbolMode(of symbol: Symbol, in environment: EnvironmentValues) -> SymbolRenderingMode.Kind {
        let hasColors = symbol.layers.contains { $0.color != nil }
        let original: SymbolRenderingMode? = renderingMode == .original ? .multicolor : nil
        switch (symbolRenderingMode ?? original ?? environment.symbolRenderingMode)?.kind {
        case .multicolor where !hasColors: return .monochrome
        case let mode?: return mode
        case nil: return environment.styles.foregroundLevelCount > 1 ? .palette : .monochrome
        }
    }
}

extension Image.Scale {
    fileprivate var factor: CGFloat { self == .small ? 0.8 : self == .large ? 1.3 : 1 }
}

extension Color {
    fileprivate init(_ color: Symbol.Color) {
        self =
            switch color {
            case .red: .red
            case .orange: .orange
            case .yellow: .yellow
            case .green: .green
            case .cyan: .cyan
            case .blue: .blue
            case .white: .white
            }
    }
}

extension ResolvedStyle {
    fileprivate func plainColor(opacity factor: Double) throws -> RGBA {
        guard case .color(let color) = source else {
            throw CausticError(.failure, "the layers of a symbol inside a text can have only plain colours")
        }
        return RGBA(straight: color.straight * SIMD4(1, 1, 1, (opacity * factor).saturated))
    }
}
