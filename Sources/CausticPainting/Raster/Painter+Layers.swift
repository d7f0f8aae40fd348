import CausticDialects
import CausticDrawing
import CausticEffects
import CausticImage
import CausticSupport
import Foundation

extension Painter {
    /// Pixels of their own, and where they belong on the painter's surface.
    typealias Layer = Pattern

    /// In pixels. A wider blur is done on fewer, larger pixels, which looks the same.
    private static let widestBlur: CGFloat = 8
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
        if opacity == 1, blendMode == .normal, clip == nil, input?.take(layer, for: target.size) == true { return }
        var area = pixels.outset(by: Damage.bleed)
        if case .blur = effect { area = pixels }
        try composite(layer.fetch(), within: area)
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
                var masking = painter
                masking.blendMode = isInverse ? .destinationOut : .destinationIn
                try masking.add(
                    .pattern(painter.layer(painter.visible) { try $0.paint(mask) }), within: painter.visible)
            }
            return FilteredLayer(masked)
        case .colorMatrix(let matrix): return try filter(content, within: pixels, with: .recolor(by: matrix))
        case .alphaThreshold(let minimum, let maximum, let color):
            let alphas = try layer(pixels.outset(by: 1)) { try $0.paint(content) }
            let painted = try alphas.surface.thresholded(minimum: minimum, maximum: maximum, color: color)
            return FilteredLayer(Layer(surface: painted, placement: alphas.placement))
        case .shader(let shader, let frame, let margin):
            let wanted = frame.union(pixels.applying(transform.inverted()).outset(by: Self.hiddenOverhang))
            let area = bounds.intersection(wanted.insetBy(dx: -margin.width, dy: -margin.height))
            return try shadedLayer(shader, of: content, frame: frame, area: area)
        case .perspective(let homography): return try layer(of: content, through: homography, within: pixels)
        case .blur(let radius, let isOpaque) where transform.isSimilarity:
            let limits = isOpaque ? bounds.applying(transform) : .infinite
            return try blurredLayer(radius: radius, within: pixels, clampedTo: limits) { try $0.paint(content, as: $1) }
        case .blur, .shadow:
            // A blur is round before it is stretched.
            let area = pixels.applying(transform.inverted()).intersection(bounds)
            return FilteredLayer(
                try uprightLayer(area, gridOrigin: .zero) { try $0.paint(content.under(effect)) }.layer)
        }
    }

    /// Paints as much of the layer as lies in the area.
    func composite(_ layer: Layer, within area: CGRect) throws {
        let own = layer.outside == .clear ? layer.surface.bounds.applying(layer.placement).intersection(area) : area
        guard layer.isDrawable, let pixels = own.pixels(within: visible) else { return }
        try add(.pattern(layer), within: pixels, opacity: opacity)
    }

    /// A layer on the surface's own grid, or on one whose pixels are `coarseness` times as wide.
    func layer(_ pixels: CGRect, coarseness: CGFloat = 1, _ body: (Painter) throws -> Void) throws -> Layer {
        let grid = CGAffineTransform(scale: coarseness)
        let area = pixels.applying(grid.inverted()).integral
        let placement = grid.translatedBy(x: area.minX, y: area.minY)
        let surface = try rasterizer.surface(
            covering: area.size, transform: transform.concatenating(placement.inverted())
        ) { painter in
            var painter = painter
            painter.behind = (Behind(self), placement.inverted())
            try body(painter)
        }
        return Layer(surface: surface, placement: placement)
    }

    /// What a shader makes of the content in `area`, where a view lies at `frame`. With no content it sees white.
    func shadedLayer(_ shader: LayerShader, of content: DisplayList?, frame: CGRect, area: CGRect) throws
        -> FilteredLayer
    {
        guard let effect = shader.program as? ConfiguredEffect else {
            throw CausticError(.failure, "the shader is of an unknown kind")
        }
        // A shader that moves is often given the same picture in every frame.
        let recipe = LayerCache.Recipe(
            effect: .transform(CGAffineTransform(translation: frame.origin)), content: content ?? DisplayList(),
            transform: transform, area: area)
        let (backdrop, placement, fromPoints) = try rasterizer.reusing(recipe) {
            let input = FilterInput()
            let (layer, fromPoints) = try uprightLayer(area, gridOrigin: frame.origin) { painter in
                if let content { return try painter.paint(content, as: input) }
                try painter.add(.color(.max), within: painter.visible)
            }
            return (input.backdrop(paintedOn: layer.surface), layer.placement, fromPoints)
        }
        let origin = frame.origin.applying(fromPoints) * (1 / fromPoints.a)
        let placed = effect.onView(
            origin: [origin.x, origin.y], size: [frame.width, frame.height], scale: fromPoints.a)
        return FilteredLayer(try rasterizer.shade(backdrop, with: placed), placement: placement, isTrusted: false)
    }

    func blurredBackdrop(radius: CGFloat, tint: RGBA, within pixels: CGRect) throws -> Layer {
        // From the back, since a layer's own pixels lie over those of the surfaces that it will go on.
        var backdrops: [Layer] = []
        var toOwnPixels = CGAffineTransform.identity
        for painter in sequence(first: self, next: \.behind?.painter.painter) {
            let outside: Pattern.Outside = painter.behind == nil ? .padded : .clear
            backdrops.insert(
                Layer(surface: try painter.target.flush(), placement: toOwnPixels, outside: outside), at: 0)
            toOwnPixels = painter.behind?.toOwnPixels.concatenating(toOwnPixels) ?? toOwnPixels
        }
        let limits = backdrops[0].surface.bounds.applying(backdrops[0].placement).union(pixels).integral
        // The tint is even, so it is the same before the blur as after it.
        return try blurredLayer(radius: radius, within: pixels, clampedTo: limits) { painter, _ in
            for backdrop in backdrops {
                try painter.composite(backdrop.moved(from: self, to: painter), within: painter.visible)
            }
            try painter.add(.color(UInt32(tint)), within: painter.visible)
        }.fetch()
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
        // A pixel that is partly outside the limits would spread its transparency.
        let area = limits.isInfinite ? needed : needed.intersection(limits.wholeCells(ofSide: coarseness))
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
            try painter.composite(sharp.moved(from: self, to: painter), within: painter.visible)
        }.fetch()
        blurred.outside = .clear
        return (sharp, blurred)
    }

    private func paint(
        _ content: DisplayList, from layers: (sharp: Layer, blurred: Layer?), shadow color: RGBA, offset: CGPoint,
        within pixels: CGRect
    ) throws {
        if let blurred = layers.blurred {
            try add(.color(UInt32(color, opacity: opacity)), covering: .mask(blurred.moved(by: offset)), within: pixels)
        }
        try content.readsBackdrop ? paint(content) : composite(layers.sharp, within: pixels)
    }

    private func layer(of content: DisplayList, through homography: Homography, within pixels: CGRect) throws
        -> FilteredLayer?
    {
        let (flat, fromPoints) = try uprightLayer(content.bounds, gridOrigin: .zero) { try $0.paint(content) }
        let placement = CGAffineTransform(translation: pixels.origin)
        let projection = Homography(fromPoints.inverted()).concatenating(homography)
            .concatenating(Homography(transform.concatenating(placement.inverted())))
        guard let inverse = projection.inverse else { return nil }
        let warp = Shader.warp(flat.surface.bitmap, readingThrough: inverse)
        return FilteredLayer(
            try rasterizer.shade(.clear(rasterizer.pixelSize(pixels.size)), with: warp), placement: placement)
    }
}

extension Pattern {
    /// At the same points, on another painter's surface.
    fileprivate func moved(from old: Painter, to new: Painter) -> Self {

        var moved = self
        moved.placement = placement.concatenating(old.transform.inverted()).concatenating(new.transform)
        return moved
    }
}

extension CGRect {
    /// The cells of a grid that lie wholly inside it, or else all that it touches.
    fileprivate func wholeCells(ofSide side: CGFloat) -> CGRect {
        let cells = applying(CGAffineTransform(scale: 1 / side))
        let inner = cells.insetBy(dx: 1 - 1e-6, dy: 1 - 1e-6)
        return inner.isEmpty ? coveredPixels : inner.integral.applying(CGAffineTransform(scale: side))
    }
}
