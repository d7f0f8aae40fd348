import CausticDrawing
import CausticImage
import Foundation

// For general paths, filtered patterns and the rarer blend modes.
extension TilePainter {
    func runWithCairo(_ command: DrawCommand, within area: PixelRect) throws {
        switch command.blendMode {
        case .plusDarker: try blendApart(command, within: area, by: .plusLighter, changing: \.inverted)
        case .hue, .saturation, .color, .luminosity:
            // These tell red from blue. In them pixman also applies an edge or an opacity to the wrong channels.
            try blendApart(command, within: area, by: command.blendMode, changing: \.swappingRedAndBlue)
        default: try draw(command, by: command.blendMode, within: area, with: sharedCairo())
        }
    }

    private func sharedCairo() -> Cairo {
        let shared = cairo ?? Cairo(on: surface)
        cairo = shared
        return shared
    }

    /// Draws on a surface of its own, and blends that while both are changed. The change is its own inverse.
    private func blendApart(
        _ command: DrawCommand, within area: PixelRect, by mode: BlendMode, changing change: (UInt32) -> UInt32
    ) throws {
        let apart = try Surface(clear: area.size)
        try Cairo.draw(on: apart, whichLiesAt: area) { try draw(command, by: .normal, within: area, with: $0) }
        apart.withPixels { $0.change(PixelRect(size: area.size), change) }
        surface.withPixels { $0.change(area, change) }
        defer { surface.withPixels { $0.change(area, change) } }
        let blending = DrawCommand(bounds: area, source: .pattern(Pattern(apart, at: area)))
        try draw(blending, by: mode, within: area, with: sharedCairo())
    }

    private func draw(_ command: DrawCommand, by mode: BlendMode, within area: PixelRect, with cairo: Cairo) throws {
        try cairo.savingState {
            cairo.clip(to: area.rect)
            var clip = command.clip
            while let current = clip, !current.leavesAll(of: area) {
                cairo.trace(current.outline.path, through: current.outline.transform)
                cairo.clip(current.style)
                clip = current.outer
            }
            cairo.use(mode)
            try use(command.source, within: area, with: cairo)
            try cover(
                command.fills(area) ? .all : command.coverage, within: area, opacity: command.opacity, with: cairo)
        }
        try cairo.check()
    }

    private func use(_ source: DrawCommand.Source, within area: PixelRect, with cairo: Cairo) throws {
        switch source {
        case .color(let color): cairo.use(pixel: color)
        case .pattern(let pattern): cairo.use(pattern)
        case .gradient(let gradient):
            let colors = try Surface(uninitialized: area.size)
            colors.withPixels { for y in area.rows { gradient.fill($0[y - area.y], atColumn: area.x, row: y) } }
            cairo.use(Pattern(colors, at: area))
        }
    }

    private func cover(_ coverage: DrawCommand.Coverage, within area: PixelRect, opacity: Double, with cairo: Cairo)
        throws
    {
        switch coverage {
        case .all: cairo.paint(opacity: opacity)
        case .fill(let outlines, let style, _):
            for outline in outlines { cairo.trace(outline.path, through: outline.transform) }
            cairo.fill(style)
        case .stroke(let line, let style, let isAntialiased, let scaling):
            cairo.trace(line.path, through: line.transform)
            cairo.stroke(style, isAntialiased: isAntialiased, through: scaling)
        case .mask(let pattern): cairo.paint(through: pattern)
        case .box(let box):
            cairo.paint(through: try mask(over: area) { box.coverage(atColumn: $0, row: $1) })
        case .silhouettes(let glyphs):
            try withStencil(of: glyphs, in: area) { stencil in
                cairo.paint(through: try mask(over: area) { stencil[($1 - area.y) * area.size.width + $0 - area.x] })
            }
        }
    }

    private func mask(over area: PixelRect, coverage: (_ x: Int, _ y: Int) -> UInt8) throws -> Pattern {
        let mask = try Surface(uninitialized: area.size)
        mask.withPixels { pixels in
            for y in area.rows {
                let row = pixels[y - area.y]
                for x in area.columns { row[x - area.x] = UInt32(coverage(x, y)) << 24 }
            }
        }
        return Pattern(mask, at: area)
    }
}

extension Pattern {
    init(_ surface: Surface, at area: PixelRect) {
        self.init(surface: surface, placement: CGAffineTransform(translation: area.rect.origin))
    }
}
