/// A part of a picture, from its top left corner.
package struct PixelRect: Equatable, Sendable {
    package var x: Int
    package var y: Int
    package var size: PixelSize

    package var columns: Range<Int> { x..<x + size.width }
    package var rows: Range<Int> { y..<y + size.height }

    package init(x: Int = 0, y: Int = 0, size: PixelSize) {
        self.x = x
        self.y = y
        self.size = size
    }

    package init(columns: Range<Int>, rows: Range<Int>) {
        self.init(x: columns.lowerBound, y: rows.lowerBound, size: PixelSize(width: columns.count, height: rows.count))
    }

    package func lies(within whole: PixelSize) -> Bool {
        x >= 0 && y >= 0 && size.width <= whole.width - x && size.height <= whole.height - y
    }

    /// With a margin on each side, and then out to the lines of a grid, as far as the whole picture allows.
    package func widened(by margin: Int, toGrid step: Int, in whole: PixelSize) -> PixelRect {
        func widened(_ range: Range<Int>, below limit: Int) -> Range<Int> {
            let end = (range.upperBound + margin + step - 1) / step * step
            return max(range.lowerBound - margin, 0) / step * step..<min(end, limit)
        }
        return PixelRect(columns: widened(columns, below: whole.width), rows: widened(rows, below: whole.height))
    }
}
