import CausticDrawing
import CausticImage
import CausticSupport

/// Runs commands on one part of a surface after another, on one thread.
final class TilePainter {
    let surface: Surface
    private let sourceRow: Memory
    private var coverage: Memory
    /// Made when a command first needs it.
    var cairo: Cairo?

    init(on surface: Surface) throws {
        self.surface = surface
        sourceRow = try Memory(count: 4 * surface.size.width)
        coverage = try Memory(count: surface.size.width)
    }

    func run(_ command: DrawCommand, within tile: PixelRect) throws {
        guard let area = command.bounds.overlap(with: tile) else { return }
        let isFilled = command.fills(area)
        guard let mode = QuickBlend(command.blendMode), isFilled || mode != .keepInside,
            command.clip?.leavesAll(of: area) ?? true, command.source.hasRows(in: area)
        else { return try runWithCairo(command, within: area) }
        if isFilled { return blend(command, by: mode, in: area) { _, _, paint in paint(area.columns, nil) } }

        switch command.coverage {
        case .box(let box): blend(command, by: mode, in: area, covering: box)
        case .silhouettes(let glyphs):
            try withStencil(of: glyphs, in: area) { stencil in
                blend(command, by: mode, in: area) { y, _, paint in
                    paint(area.columns, stencil + (y - area.y) * area.size.width)
                }
            }
        case .all, .fill, .stroke, .mask: try runWithCairo(command, within: area)
        }
    }

    /// The rows of the area, one after another.
    func withStencil(of glyphs: [Silhouette.Placed], in area: PixelRect, _ body: (UnsafePointer<UInt8>) throws -> Void)
        throws
    {
        if coverage.count < area.size.area { coverage = try Memory(count: area.size.area) }
        try coverage.withUnsafeElements(as: UInt8.self) { bytes in
            bytes.prefix(area.size.area).update(repeating: 0)
            for glyph in glyphs { glyph.add(to: bytes, covering: area) }
            if let start = bytes.baseAddress { try body(start) }
        }
    }

    private func blend(_ command: DrawCommand, by mode: QuickBlend, in area: PixelRect, covering box: RoundedBox) {
        blend(command, by: mode, in: area) { y, bytes, paint in
            let (touched, covered) = box.spans(inRow: y, within: area.columns)
            func paintEdge(_ columns: Range<Int>) {
                for x in columns {
                    bytes[x - columns.lowerBound] = covered.contains(x) ? 255 : box.coverage(atColumn: x, row: y)
                }
                paint(columns, bytes.baseAddress)
            }
            // A short row is quicker in one piece.
            guard covered.count > 24 else { return paintEdge(touched) }
            paintEdge(touched.lowerBound..<covered.lowerBound)
            paint(covered, nil)
            paintEdge(covered.upperBound..<touched.upperBound)
        }
    }

    /// `cover` paints the spans of one row, and has a row of bytes in which to work out their coverage.
    @inline(__always)
    private func blend(
        _ command: DrawCommand, by mode: QuickBlend, in area: PixelRect,
        cover: (_ y: Int, UnsafeMutableBufferPointer<UInt8>, _ paint: (Range<Int>, UnsafePointer<UInt8>?) -> Void) ->
            Void
    ) {
        let replaces = mode == .over && command.hasOpaqueSource
        let opacity = UInt8(command.opacity * 255 + 0.5)
        surface.withPixels { pixels in
            coverage.withUnsafeElements(as: UInt8.self) { bytes in
                sourceRow.withUnsafeElements(as: UInt32.self) { scratch in
                    command.source.withRows(in: area, scratch: scratch) { rows in
                        for y in area.rows {
                            cover(y, bytes) { columns, coverage in
                                guard !columns.isEmpty else { return }
                                if replaces, coverage == nil { return rows.copy(columns, y, to: pixels[columns, y]) }
                                pixels[columns, y].blend(
                                    rows[columns, y], coverage: coverage, opacity: opacity, by: mode)
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A source's pixels, span by span.
private enum SourceRows {
    /// With a row that is full of it.
    case color(UInt32, PixelRow)
    case gradient(GradientRaster, scratch: PixelRow)
    case pattern(Pixels, at: PixelRect)

    subscript(columns: Range<Int>, y: Int) -> PixelRow {
        switch self {
        case .color(_, let row): return row
        case .gradient(let gradient, let scratch):
            gradient.fill(PixelRow(rebasing: scratch.prefix(columns.count)), atColumn: columns.lowerBound, row: y)
            return scratch
        case .pattern(let pixels, let area):
            return pixels[columns.lowerBound - area.x..<columns.upperBound - area.x, y - area.y]
        }
    }

    func copy(_ columns: Range<Int>, _ y: Int, to target: PixelRow) {
        switch self {
        case .color(let color, _): target.update(repeating: color)
        case .gradient(let gradient, _): gradient.fill(target, atColumn: columns.lowerBound, row: y)
        case .pattern: _ = target.update(fromContentsOf: self[columns, y])
        }
    }
}

extension DrawCommand.Source {
    /// False for a pattern that has to be filtered, or that ends within the area.
    fileprivate func hasRows(in area: PixelRect) -> Bool {
        guard case .pattern(let pattern) = self else { return true }
        return pattern.alignedArea?.covers(area) == true
    }

    @inline(__always)
    fileprivate func withRows(in area: PixelRect, scratch: PixelRow, _ body: (SourceRows) -> Void) {
        switch self {
        case .color(let color):
            PixelRow(rebasing: scratch.prefix(area.size.width)).update(repeating: color)
            body(.color(color, scratch))
        case .gradient(let gradient): body(.gradient(gradient, scratch: scratch))
        case .pattern(let pattern): pattern.surface.withPixels { body(.pattern($0, at: pattern.alignedArea ?? area)) }
        }
    }
}
