import CausticImage

/// A texture whose rows are made when a pass needs them, and dropped once no pass will. It serves one thread at a time.
final class StreamedTexture: @unchecked Sendable {
    /// Gives one pass the rows that each of its bands reads, in turn.
    final class Reader {
        let texture: StreamedTexture
        private let number: Int
        /// For each band that is left: its rows, and the first that any later band reads.
        private var requests: ArraySlice<(rows: Range<Int>, laterFrom: Int)>

        fileprivate init(of texture: StreamedTexture, rowsByBand: [Range<Int>]) {
            var laterFrom = texture.layout.size.height
            let backwards = rowsByBand.reversed().map { rows in
                defer { laterFrom = min(laterFrom, rows.lowerBound) }
                return (rows: rows, laterFrom: laterFrom)
            }
            self.texture = texture
            requests = ArraySlice(backwards.reversed())
            number = texture.firstNeededRows.count
            texture.firstNeededRows.append(laterFrom)
        }

        /// A pass whose result nothing reads holds no rows back.
        deinit { texture.firstNeededRows[number] = texture.layout.size.height }

        func next() throws -> TextureRows {
            let request = requests.removeFirst()
            texture.releaseUnneededRows()
            let plane = try texture.rows.rows(request.rows)
            texture.firstNeededRows[number] = request.laterFrom
            texture.releaseUnneededRows()
            return TextureRows(plane: plane, firstRow: request.rows.lowerBound)
        }
    }

    let layout: TextureLayout
    let rows: RowBuffer
    /// By each reader.
    private var firstNeededRows: [Int] = []

    init(_ layout: TextureLayout, rows: RowBuffer) {
        self.layout = layout
        self.rows = rows
    }

    func reader(of rowsByBand: [Range<Int>]) -> Reader { Reader(of: self, rowsByBand: rowsByBand) }

    private func releaseUnneededRows() { rows.release(before: firstNeededRows.min() ?? 0) }
}
