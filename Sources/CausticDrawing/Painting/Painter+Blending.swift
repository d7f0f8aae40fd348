import Foundation

extension Painter {
    /// Runs drawing commands under the blend mode. They touch nothing outside `pixels`.
    func blending(within pixels: CGRect, _ draw: (Painter) throws -> Void) throws {
        func drawnApart() throws -> Layer { try layer(pixels) { try draw($0.with(opacity: opacity)) } }
        switch blendMode {
        case .plusDarker:
            addNegative(of: try drawnApart())
        case .hue, .saturation, .color, .luminosity:
            try blendWithoutMask(drawnApart(), within: pixels)
        case .sourceIn, .sourceOut, .destinationIn, .destinationAtop:
            // Cairo's operator also clears what lies outside a figure.
            cairo.use(blendMode)
            try confined(to: pixels) { try draw(self) }
        default:
            cairo.use(blendMode)
            try draw(self)
        }
    }

    private func addNegative(of source: Layer) {
        for surface in [source.surface, cairo.surface] { surface.invertColors() }
        defer { cairo.surface.invertColors() }
        cairo.use(.plusLighter)
        cairo.use(source)
        cairo.paint()
    }

    /// In these modes pixman applies an edge, a clip or an opacity to the wrong channels, so it is given none.
    private func blendWithoutMask(_ source: Layer, within pixels: CGRect) throws {
        let backdrop = Layer(surface: cairo.surface, placement: .identity)
        let blended = try layer(pixels) { painter in
            for (mode, layer) in [(.normal, backdrop), (blendMode, source)] {
                painter.cairo.use(mode)
                painter.cairo.use(layer.moved(by: pixels.origin * -1))
                painter.cairo.paint()
            }
        }
        cairo.use(.copy)
        confined(to: pixels) {
            cairo.use(blended)
            cairo.paint()
        }
    }

    private func confined(to pixels: CGRect, _ draw: () throws -> Void) rethrows {
        try cairo.savingState {
            cairo.trace(Path(pixels))
            cairo.clip()
            try draw()
        }
    }
}
