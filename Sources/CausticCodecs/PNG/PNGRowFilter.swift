import CPixel
import CausticImage
import CausticSupport

/// Prepares a bitmap's rows for deflate: PNG's sample order, less what neighbouring pixels predict.
struct PNGRowFilter: Sendable {
    /// The filter types of the PNG specification that predict from a neighbour.
    private enum Predictor: UInt8, CaseIterable {
        case paeth = 4
        case average = 3
        case above = 2
        case left = 1
    }

    private enum Layout {
        case samples(Bitmap.Depth)
        /// A byte for each pixel, of which the file gets so many bits.
        case indices(bits: Int)
    }

    /// One row in this many tries every predictor, and the rows after it use the best.
    private static let rowsPerChoice = 32
    /// At each end of a row. Its zeros stand for the pixel left of the first.
    private static let margin = 64

    private let layout: Layout
    private let rowSize: Int
    /// The bytes of one pixel in the file, and at least 1.
    let pixelSize: Int

    var filteredRowSize: Int { 1 + rowSize }
    var isIndexed: Bool { if case .indices = layout { true } else { false } }

    init(width: Int, format: Bitmap.Format) {
        layout = .samples(format.depth)
        pixelSize = (format.alpha == .opaque ? 3 : 4) * format.depth.rawValue / 8
        rowSize = width * pixelSize
    }

    init(width: Int, indexBits: Int) {
        layout = .indices(bits: indexBits)
        pixelSize = 1
        rowSize = (width * indexBits).dividedRoundingUp(by: 8)
    }

    /// The rows as they are, each after the byte that says so.
    func unfiltered(_ rows: Plane) throws -> Memory {
        let output = try Memory(count: rows.height * filteredRowSize)
        output.withUnsafeStart { start in
            for y in 0..<rows.height {
                start.storeBytes(of: 0, toByteOffset: y * filteredRowSize, as: UInt8.self)
                pack(row: y, of: rows, into: start + y * filteredRowSize + 1)
            }
        }
        return output
    }

    /// The rows, each after the byte that names its predictor. At the top of the picture there is no row above.
    func filter(_ rows: Plane, under rowAbove: Plane?) throws -> Memory {
        let output = try Memory(count: rows.height * filteredRowSize)
        try Memory(zeros: 2 * (rowSize + 2 * Self.margin)).withUnsafeStart { scratch in
            output.withUnsafeStart { filter(rows, under: rowAbove, scratch: scratch, into: $0) }
        }
        return output
    }

    /// The scratch memory has room for two rows and their margins.
    private func filter(
        _ rows: Plane, under rowAbove: Plane?, scratch: UnsafeMutableRawPointer, into output: UnsafeMutableRawPointer
    ) {
        var above = scratch.assumingMemoryBound(to: UInt8.self) + Self.margin
        var current = above + rowSize + 2 * Self.margin

        if let rowAbove { pack(row: 0, of: rowAbove, into: above) }
        var predictor = Predictor.paeth
        for y in 0..<rows.height {
            pack(row: y, of: rows, into: current)
            let line = output.assumingMemoryBound(to: UInt8.self) + y * filteredRowSize
            // The picture's first row has nothing above it, so it speaks for no other.
            if y % Self.rowsPerChoice == 0 || y == 1 && rowAbove == nil {
                predictor = bestPredictor(current, above, scratch: line)
            }
            line[0] = predictor.rawValue
            subtract(predictor, current, above, into: line + 1)
            swap(&above, &current)
        }
    }

    private func pack(row y: Int, of rows: Plane, into packed: UnsafeMutableRawPointer) {
        // Whole pixels are stored, and the next one overwrites an unwanted alpha.
        let step = pixelSize
        switch layout {
        case .samples(.eight):
            rows.withRow(y, as: UInt32.self) { row in
                for x in row.indices { packed.storeBytes(of: row[x], toByteOffset: x &* step, as: UInt32.self) }
            }
        case .indices(let bits):
            rows.withRow(y, as: UInt8.self) { row in
                packed.initializeMemory(as: UInt8.self, repeating: 0, count: rowSize)
                let bytes = packed.assumingMemoryBound(to: UInt8.self)
                for x in row.indices { bytes[x * bits / 8] |= row[x] &<< UInt8(8 - bits - x * bits % 8) }
            }
        case .samples(.sixteen):
            rows.withRow(y, as: SIMD4<UInt16>.self) { row in
                for x in row.indices {
                    packed.storeBytes(of: row[x] &<< 8 | row[x] &>> 8, toByteOffset: x &* step, as: SIMD4.self)
                }
            }
        }
    }

    /// The specification's heuristic: the least sum of absolute differences.
    private func bestPredictor(
        _ row: UnsafePointer<UInt8>, _ above: UnsafePointer<UInt8>, scratch: UnsafeMutablePointer<UInt8>
    ) -> Predictor {
        let costs = Predictor.allCases.map { predictor in
            subtract(predictor, row, above, into: scratch)
            let differences = UnsafeBufferPointer(start: scratch, count: rowSize)
            return (predictor: predictor, cost: differences.reduce(UInt32(0)) { $0 &+ UInt32(min($1, 0 &- $1)) })
        }
        return costs.min { $0.cost < $1.cost }?.predictor ?? .paeth
    }

    /// The plain loops are vectorised by the compiler. Paeth's may read and write up to 63 bytes past the row.
    private func subtract(
        _ predictor: Predictor, _ row: UnsafePointer<UInt8>, _ above: UnsafePointer<UInt8>,
        into output: UnsafeMutablePointer<UInt8>
    ) {
        let left = row - pixelSize
        switch predictor {
        case .left:
            for i in 0..<rowSize { output[i] = row[i] &- left[i] }
        case .above:
            for i in 0..<rowSize { output[i] = row[i] &- above[i] }
        case .average:
            for i in 0..<rowSize { output[i] = row[i] &- ((left[i] & above[i]) &+ (left[i] ^ above[i]) >> 1) }
        case .paeth:
            png_subtract_paeth(row, above, pixelSize, output, rowSize)
        }
    }
}
