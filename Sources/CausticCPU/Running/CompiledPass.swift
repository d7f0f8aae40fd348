import CausticEffects
import CausticImage
import CausticSupport

/// A pass that is ready to draw any of its rows. It serves one thread at a time.
struct CompiledPass: Sendable {
    /// The target, without pixels.
    let target: CPUTexture
    let executable: Executable
    let threads: Int

    /// Bands begin and end on multiples of this many rows from the bottom, or at the top.
    var rowAlignment: Int { executable.shape.height }

    /// Draws a band, whose rows are counted from the top. `inputs` has those that it reads of each texture.
    func draw(_ rows: Range<Int>, inputs: (CPUTexture) -> TextureRows?, deadline: Deadline) throws -> Plane {
        let size = target.size
        precondition((size.height - rows.upperBound).isMultiple(of: rowAlignment))
        precondition(rows.lowerBound == 0 || rows.count.isMultiple(of: rowAlignment))
        let result = try Plane(
            uninitialized: PixelSize(width: size.width, height: rows.count), bytesPerPixel: target.format.bytesPerPixel)
        try executable.withTextures { texture in
            texture === target ? TextureRows(plane: result, firstRow: rows.lowerBound) : inputs(texture)
        } _: {
            try run(from: size.height - rows.upperBound, count: rows.count, deadline: deadline)
        }
        return result
    }

    private func run(from bottom: Int, count: Int, deadline: Deadline) throws {
        let shape = executable.shape
        let width = target.size.width
        let tileRows = count.dividedRoundingUp(by: shape.height)
        let tilesPerRow = width.dividedRoundingUp(by: shape.width)
        // With few rows of tiles, each is cut, so that every thread has several pieces and none is left waiting.
        let pieceWidth = tilesPerRow.dividedRoundingUp(by: (8 * threads).dividedRoundingUp(by: tileRows)) * shape.width
        let piecesPerRow = width.dividedRoundingUp(by: pieceWidth)

        try Parallel.tryShare(tileRows * piecesPerRow, threads: threads) { tickets in
            var runner = try TileRunner(executable, size: target.size, deadline: deadline)
            try flushingSubnormals {
                while let ticket = tickets.next() {
                    let (row, piece) = ticket.quotientAndRemainder(dividingBy: piecesPerRow)
                    let columns = piece * pieceWidth..<min(width, (piece + 1) * pieceWidth)
                    try runner.runBand(at: bottom + row * shape.height, columns: columns)
                }
            }
        }
    }
}
