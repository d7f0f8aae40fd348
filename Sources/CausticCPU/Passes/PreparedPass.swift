import CausticEffects
import CausticImage
import CausticSupport

/// A lowered pass with one frame's uniforms, ready to draw any of its rows.
struct PreparedPass: Sendable {
    let lowered: LoweredPass
    let uniforms: UniformValues
    let target: TextureLayout
    private let threads: Int

    /// Bands begin and end on multiples of this many rows from the bottom, or at the top.
    var rowAlignment: Int { lowered.executable.layout.shape.height }

    init(_ lowered: LoweredPass, for chain: PassChain, uniforms: UniformValues, threads: Int) {
        self.lowered = lowered
        self.uniforms = uniforms
        self.threads = threads
        let graph = lowered.executable.schedule.graph
        let alpha = graph.isInvariant(graph.alpha) ? Float(bitPattern: uniforms[graph.alpha]) : 0
        let isOpaque = chain.last.format.texelFormat.isNormalized ? alpha * 65535 > 65534.5 : alpha == 1
        target = TextureLayout(size: chain.last.size, format: chain.last.format, isOpaque: isOpaque)
    }

    /// Draws a band, whose rows are counted from the top.
    ///
    /// - Parameters:
    ///   - rows: The band.
    ///   - inputs: The rows that the band reads, of each part of each input.
    ///   - framesLeft: How many more times the pass is likely to be drawn.
    ///   - deadline: When to give up.
    func draw(_ rows: Range<Int>, inputs: [[TextureRows]], framesLeft: Int, deadline: Deadline) throws -> Plane {
        let size = target.size
        precondition((size.height - rows.upperBound).isMultiple(of: rowAlignment))
        precondition(rows.lowerBound == 0 || rows.count.isMultiple(of: rowAlignment))
        try lowered.tiering.prepare(deadline: deadline)
        let result = try Plane(
            uninitialized: PixelSize(width: size.width, height: rows.count), bytesPerPixel: target.format.bytesPerPixel)
        let textures = inputs + [[TextureRows(plane: result, firstRow: rows.lowerBound)]]
        let executable = lowered.executable
        let pieces = Pieces(width: size.width, height: rows.count, shape: executable.layout.shape, threads: threads)

        try Parallel.tryShare(pieces.count, threads: threads) { tickets in
            try TileRunner.with(executable, uniforms: uniforms, textures: textures, deadline: deadline) { runner in
                while let ticket = tickets.next() {
                    let piece = pieces[ticket]
                    let work = Tiering.Work(pixels: piece.area, framesLeft: framesLeft, threads: threads)
                    try lowered.tiering.run(work) { compiledCode in
                        try flushingSubnormals {
                            try runner.runBand(
                                at: size.height - rows.upperBound + piece.rows.lowerBound, columns: piece.columns,
                                compiledCode: compiledCode)
                        }
                    }
                }
            }
        }
        return result
    }
}

/// A band, cut into rows of tiles for threads to take. Rows count from the band's bottom.
private struct Pieces {
    let count: Int
    private let bandWidth: Int
    private let bandHeight: Int
    private let width: Int
    private let height: Int
    private let perRow: Int

    init(width: Int, height: Int, shape: TileShape, threads: Int) {
        let tileRows = height.dividedRoundingUp(by: shape.height)
        let tilesPerRow = width.dividedRoundingUp(by: shape.width)
        // With few rows of tiles, each is cut, so that every thread has several pieces and none is left waiting.
        self.width = tilesPerRow.dividedRoundingUp(by: (8 * threads).dividedRoundingUp(by: tileRows)) * shape.width
        self.height = shape.height
        bandWidth = width
        bandHeight = height
        perRow = width.dividedRoundingUp(by: self.width)
        count = tileRows * perRow
    }

    subscript(number: Int) -> (columns: Range<Int>, rows: Range<Int>, area: Int) {
        let (row, piece) = number.quotientAndRemainder(dividingBy: perRow)
        let columns = piece * width..<min(bandWidth, (piece + 1) * width)
        let rows = row * height..<min(bandHeight, (row + 1) * height)
        return (columns, rows, columns.count * rows.count)
    }
}
