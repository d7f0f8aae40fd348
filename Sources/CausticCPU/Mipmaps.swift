import CausticEffects
import CausticImage
import CausticSupport

/// A texture's levels, side by side in one texture, so that each lane can read another with one instruction. Each has a
/// border of one texel, which holds what the edge mode shows there.
struct Mipmaps: Sendable {
    /// Between the starts of levels, beyond their widths.
    static let gap = 4

    let levels: [CPUTexture]
    let sheet: CPUTexture

    /// The column of a level's border. `Lowerer.sample` has the same formula.
    private static func start(ofLevel level: Int, baseWidth: Int) -> Int {
        2 * baseWidth - (2 * baseWidth) >> level + gap * level
    }

    init(levels: [CPUTexture], edge: EdgeMode) throws {
        let base = levels[0].layout
        let size = PixelSize(
            width: Self.start(ofLevel: levels.count, baseWidth: base.size.width) + Self.gap,
            height: base.size.height + 2)
        var sheet = try Plane(uninitialized: size, bytesPerPixel: base.format.bytesPerPixel)
        try sheet.update { (_: UInt8) in 0 }
        for (number, level) in levels.enumerated() {
            let left = Self.start(ofLevel: number, baseWidth: base.size.width) + 1
            // Rows are stored from the top, and levels stand on the bottom.
            let top = size.height - 1 - level.plane.height
            for row in Self.parts(of: level.plane.height, edge: edge) {
                for column in Self.parts(of: level.plane.width, edge: edge) {
                    let part = level.plane.cropped(to: PixelRect(columns: column.source, rows: row.source))
                    try sheet.paste(part, x: left + column.target, y: top + row.target)
                }
            }
        }
        self.levels = levels
        self.sheet = CPUTexture(sheet, format: base.format, isOpaque: base.isOpaque && edge != .clear)
    }

    /// Along one axis: a level's own texels, and those that its two borders show.
    private static func parts(of count: Int, edge: EdgeMode) -> [(source: Range<Int>, target: Int)] {
        let first = 0..<1
        let last = count - 1..<count
        switch edge {
        case .clear: return [(0..<count, 0)]
        case .wrap: return [(last, -1), (0..<count, 0), (first, count)]
        case .clamp, .mirror: return [(first, -1), (0..<count, 0), (last, count)]
        }
    }
}
