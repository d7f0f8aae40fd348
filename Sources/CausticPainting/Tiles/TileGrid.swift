import CausticImage
import CausticSupport
import Foundation

/// A surface cut into tiles, which are numbered row by row. Their size is fixed, so no pixel depends on the number of cores.
struct TileGrid: Sendable {
    /// Wide, since rows are what kernels work on, and small enough for a core's own cache.
    private static let tile = PixelSize(width: 512, height: 64)

    let size: PixelSize
    private let columns: Int

    var count: Int { columns * size.height.dividedRoundingUp(by: Self.tile.height) }

    init(over size: PixelSize) {
        self.size = size
        columns = size.width.dividedRoundingUp(by: Self.tile.width)
    }

    subscript(index: Int) -> PixelRect {
        let x = index % columns * Self.tile.width
        let y = index / columns * Self.tile.height
        return PixelRect(
            columns: x..<min(x + Self.tile.width, size.width), rows: y..<min(y + Self.tile.height, size.height))
    }

    func forEachTile(touching area: PixelRect, _ body: (_ index: Int) -> Void) {
        guard let area = area.overlap(with: PixelRect(size: size)) else { return }
        for row in area.y / Self.tile.height...(area.rows.upperBound - 1) / Self.tile.height {
            for column in area.x / Self.tile.width...(area.columns.upperBound - 1) / Self.tile.width {
                body(row * columns + column)
            }
        }
    }
}
