import CausticDialects
import CausticEffects
import CausticImage
import Foundation

extension Painter {
    /// Pixels of their own, and where they belong on the painter's surface.
    typealias Layer = Cairo.Pattern

    /// In pixels. A wider blur is done on fewer, larger pixels, which looks the same.
    private static let widestBlur: CGFloat = 24
    /// In points. What sticks out of a shaded view is left out when it is this far out of sight.
    private static let hiddenOverhang: CGFloat = 512

    /// `bounds` are the result's, in points, and `pixels` are those of it that can be seen.
    func paintLayer(
        of content: DisplayList, under effect: GroupEffect, in bounds: CGRect, within pixels: CGRect,
        as input: FilterInput?
    ) throws {
        let recipe = LayerCache.Recipe(effect: effect, content: content, transform: transform, area: pixels)
        if case .shadow(let color, let radius, let offset) = effect, transform.isSimilarity {
            let offset = CGPoint(offset.applying(transform))
            let layers = try rasterizer.reusing(recipe) {
                try shadowLayers(of: content, radius: radius, offset: offset, within: pixels)
            }
            return try layers.map { try paint(content, from: $0, shadow: color, offset: offset, within: pixels) } ?? ()
        }
        guard
            let layer = try rasterizer.reusing(
                recipe, orMake: { try layer(of: content, under: effect, in: bounds, within: pixels) })
        else { return }
        if opacity == 1, blendMode == .normal, input?.take(layer, for: cairo.surface) == true { return }
        if case .blur = effect, transform.isSimilarity {
            try composite(layer.fetch(), within: pixels)
        } else {
            try composite(layer.fetch())
        }
    }

    /// Nil if nothing of it can be seen.
    private func layer(of content: DisplayList, under effect: GroupEffect, in bounds: CGRect, within pixels: CGRect)
        throws -> FilteredLayer?
    {
        switch effect {
        case .transform, .opacity, .blend, .clip, .onePart, .isolate:
            return FilteredLayer(try layer(pixels) { try $0.paint(content) })
        case .mask(let mask, let isInverse):
            let masked = try layer(pixels) { painter in
                try painter.paint(content)
                painter.cairo.use(try painter.layer(painter.visible) { try $0.paint(mask) })
                painter.cairo.use(isInverse ? .destinationOut : .destinationIn)
                painter.cairo.paint()
            }
            return FilteredLayer(masked)
        case .colorMatrix(let matrix): return try filter(content, within: pixels, with: .recolor(by: matrix))
        case .alphaThreshold(let minimum, let maximum, let color):
            return try filter(
                content, within: pixels.outset(by: 1),
                with: .threshold(minimum: minimum, maximum: maximum, color: color))
        case .shader(let effect, let frame, let margin):
            let wanted = frame.union(pixels.applying(transform.inverted()).outset(by: Self.hiddenOverhang))
            let area = bounds.intersection(wanted.insetBy(dx: -margin.width, dy: -margin.height))
            return try shadedLayer(effect, of: content, frame: frame, area: area)
        case .perspective(let homography): return try layer(of: content, through: homography, within: pixels)
        case .blur(let radius, let isOpaque) where transform.isSimilarity:
            let limits = isOpaque ? bounds.applying(transform).coveredPixels : .infinite
            return try blurredLayer(radius: radius, within: pixels, clampedTo: limits) { try $0.paint(content, as: $1) }
        case .blur, .shadow:
            // A blur is round before it is stretched.
            let area = pixels.applying(transform.inverted()).intersection(bounds)
            return FilteredLayer(
                try uprightLayer(area, gridOrigin: .zero) { try $0.paint(content.under(effect)) }.layer)
        }
    }

    func composite(_ layer: Layer) throws {
        try composite(layer, within: layer.surface.bounds.applying(layer.placement).intersection(visible).coveredPixels)
    }

    /// A layer on the surface's own grid, or on one whose pixels are `coarseness` times as wide.
    func layer(_ pixels: CGRect, coarseness: CGFloat = 1, _ body: (Painter) throws -> Void) throws -> Layer {
        let grid = CGAffineTransform(scale: coarseness)
        let area = pixels.applying(grid.inverted()).integral
        let placement = grid.translatedBy(x: area.minX, y: area.minY)
        let surface = try rasterizer.surface(
            covering: area.size, transform: transform.concatenating(placement.inverted()), body)
        return Layer(surface: surface, placement: placement)
    }

    /// What a shader makes of the content in `area`, where a view lies at `frame`. With no content it sees white.
    func shadedLayer(_ effect: ConfiguredEffect, of content: DisplayList?, frame: CGRect, area: CGRect) throws
        -> FilteredLayer
    {
        // A shader that moves is often given the same picture in every frame.
        let recipe = LayerCache.Recipe(
            effect: .transform(CGAffineTransform(translation: frame.origin)), content: content ?? DisplayList(),
            transform: transform, area: area)
        let (backdrop, placement, fromPoints) = try rasterizer.reusing(recipe) {
            let input = FilterInput()
            let (layer, fromPoints) = try uprightLayer(area, gridOrigin: frame.origin) { painter in
                if let content { return try painter.paint(content, as: input) }
                painter.cairo.use(.white, opacity: 1)
                painter.cairo.paint()
            }
            return (input.backdrop(paintedOn: layer.surface), layer.placement, fromPoints)
        }
        let origin = frame.origin.applying(fromPoints) * (1 / fromPoints.a)
        let placed = effect.onView(
            origin: [origin.x, origin.y], size: [frame.width, frame.height], scale: fromPoints.a)
        return FilteredLayer(try rasterizer.shade(backdrop, with: placed), placement: placement)
    }

    func blurredBackdrop(radius: CGFloat, tint: RGBA, within pixels: CGRect) throws -> Layer {
        let backdrop = Layer(surface: cairo.surface, placement: .identity, outside: .padded)
        let blurred = try blurredLayer(radius: radius, within: pixels, clampedTo: cairo.surface.bounds) { painter, _ in
            try painter.composite(backdrop.moved(from: self, to: painter))
        }.fetch()
        let tinting = Cairo(on: blurred.surface)
        tinting.use(tint, opacity: 1)
        tinting.paint()
        return blurred
    }

    private func composite(_ layer: Layer, within pixels: CGRect) throws {
        guard !pixels.isEmpty, layer.isDrawable else { return }
        try blending(within: pixels) { painter in
            painter.cairo.savingState {
                painter.cairo.trace(Path(pixels), through: transform.inverted().concatenating(painter.transform))
                painter.cairo.clip(FillStyle(antialiased: false))
                painter.cairo.use(layer.moved(from: self, to: painter))
                painter.cairo.paint(opacity: painter.opacity)
            }
        }
    }

    private func filter(_ content: DisplayList, within pixels: CGRect, with filter: Shader) throws -> FilteredLayer {
        let input = FilterInput()
        let layer = try layer(pixels) { try $0.paint(content, as: input) }
        let picture = try rasterizer.shade(input.backdrop(paintedOn: layer.surface), with: filter)
        return FilteredLayer(picture, placement: layer.placement)
    }

    /// A layer whose rows run along the points' own x, however those are turned. It is as fine as the surface, unless
    /// a magnified view would make it huge.
    private func uprightLayer(
        _ area: CGRect, gridOrigin: CGPoint, _ body: (Painter) throws -> Void
    ) throws -> (layer: Layer, fromPoints: CGAffineTransform) {
        let affordable = (CGFloat(1 << 24) / (area.width * area.height)).squareRoot()
        let density = min(transform.largestScale, max(rasterizer.settings.scale, affordable))
        let grid = CGAffineTransform(scale: density).translatedBy(x: -gridOrigin.x, y: -gridOrigin.y)
        let exact = area.applying(grid)
        let pixels =
            exact.coveredPixels.isEmpty
            ? CGRect(origin: exact.origin, size: CGSize(width: 1, height: 1)) : exact.coveredPixels
        let fromPoints = grid.concatenating(CGAffineTransform(translation: pixels.origin * -1))
        let surface = try rasterizer.surface(covering: pixels.size, transform: fromPoints, body)
        return (Layer(surface: surface, placement: fromPoints.inverted().concatenating(transform)), fromPoints)
    }

    /// Right within `pixels`. Past `limits`, the pixels of their edge are taken to go on.
    private func blurredLayer(
        radius: CGFloat, within pixels: CGRect, clampedTo limits: CGRect = .infinite,
        _ body: (Painter, FilterInput?) throws -> Void
    ) throws -> FilteredLayer {
        let spread = radius * transform.largestScale
        let coarseness = exp2(max(0, log2(spread / Self.widestBlur).rounded(.up)))
        let needed = pixels.outset(by: (GroupEffect.blurReach * spread).rounded(.up))
        let input = spread > 0.05 ? FilterInput() : nil
        let area = limits.isInfinite ? needed : needed.intersection(limits)
        let sharp = try layer(area, coarseness: coarseness) { try body($0, input) }
        guard let input else { return FilteredLayer(sharp) }
        let blur = Shader.blur(radius: spread / coarseness, edge: limits.isInfinite ? .clear : .clamp)
        let picture = try rasterizer.shade(input.backdrop(paintedOn: sharp.surface), with: blur)
        return FilteredLayer(picture, placement: sharp.placement, outside: .padded)
    }

    /// The content is painted once, into a layer. Twice would double the work with each shadow around it.
    private func shadowLayers(of content: DisplayList, radius: CGFloat, offset: CGPoint, within pixels: CGRect) throws
        -> (sharp: Layer, blurred: Layer?)?
    {
        let reach = GroupEffect.blurReach * radius * transform.largestScale
        let occupied = content.bounds.applying(transform)
        let casting = pixels.offsetBy(dx: -offset.x, dy: -offset.y).intersection(occupied.outset(by: reach))
            .coveredPixels
        let needed = casting.outset(by: reach).union(pixels).intersection(occupied).coveredPixels
        guard !needed.isEmpty else { return nil }
        let sharp = try layer(needed) { try $0.paint(content) }
        guard !casting.isEmpty else { return (sharp, nil) }
        var blurred = try blurredLayer(radius: radius, within: casting) { painter, _ in
            try painter.composite(sharp.moved(from: self, to: painter))
        }.fetch()
        blurred.outside = .clear
        return (sharp, blurred)
    }

    private func paint(
        _ content: DisplayList, from layers: (sharp: Layer, blurred: Layer?), shadow color: RGBA, offset: CGPoint,
        within pixels: CGRect
    ) throws {
        if let blurred = layers.blurred {
            try blending(within: pixels) { painter in
                painter.cairo.use(color, opacity: painter.opacity)
                painter.cairo.paint(through: blurred.moved(by: offset).moved(from: self, to: painter))
            }
        }
        try content.readsBackdrop ? paint(content) : composite(layers.sharp)
    }

    private func layer(of content: DisplayList, through homography: Homography, within pixels: CGRect) throws
        -> FilteredLayer?
    {
        let (flat, fromPoints) = try uprightLayer(content.bounds, gridOrigin: .zero) { try $0.paint(content) }
        let placement = CGAffineTransform(translation: pixels.origin)
        let projection = Homography(fromPoints.inverted()).concatenating(homography)
            .concatenating(Homography(transform.concatenating(placement.inverted())))
        guard let inverse = projection.inverse else { return nil }
        let warp = Shader.warp(flat.surface.takeBitmap(), readingThrough: inverse)
        return FilteredLayer(
            try rasterizer.shade(.clear(rasterizer.pixelSize(pixels.size)), with: warp), placement: placement)
    }
}

extension Cairo.Pattern {
    func moved(by offset: CGPoint) -> Self {
        var moved = self
        moved.placement = placement.concatenating(CGAffineTransform(translation: offset))
        return moved
    }

    /// At the same points, on another painter's surface.
    fileprivate func moved(from old: Painter, to new: Painter) -> Self {
        guard old.cairo !== new.cairo else { return self }
        var moved = self
        moved.placement = placement.concatenating(old.transform.inverted()).concatenating(new.transform)
        return moved
    }
}
