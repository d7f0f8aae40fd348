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

    /// One row in this many tries every predictor, and the rows after it use the best.
    private static let rowsPerChoice = 32

    private let bitmap: Bitmap
    /// The bytes of one pixel in the file.
    let pixelSize: Int

    private var rowSize: Int { bitmap.width * pixelSize }
    var filteredRowSize: Int { 1 + rowSize }

    init(_ bitmap: Bitmap) {
        self.bitmap = bitmap
        pixelSize = (bitmap.alpha == .opaque ? 3 : 4) * bitmap.depth.rawValue / 8
    }

    /// The rows, each after the byte that names its predictor.
    func rows(_ range: Range<Int>) throws -> Memory {
        let output = try Memory(count: range.count * filteredRowSize)
        // Two rows, each after zeros that stand for the pixel left of the first.
        let margin = 16
        let scratch = try Memory(count: 2 * (margin + rowSize + margin))
        defer { extendLifetime(scratch) }
        scratch.bytes.initializeMemory(as: UInt8.self, repeating: 0)
        var above = scratch.start.assumingMemoryBound(to: UInt8.self) + margin
        var current = above + rowSize + 2 * margin

        if range.lowerBound > 0 { pack(row: range.lowerBound - 1, into: above) }
        var predictor = Predictor.paeth
        for (index, y) in range.enumerated() {
            pack(row: y, into: current)
            let line = output.start.assumingMemoryBound(to: UInt8.self) + index * filteredRowSize
            // The picture's first row has nothing above it, so it speaks for no other.
            if index % Self.rowsPerChoice == 0 || y == 1 { predictor = bestPredictor(current, above, scratch: line) }
            line[0] = predictor.rawValue
            subtract(predictor, current, above, into: line + 1)
            swap(&above, &current)
        }
        return output
    }

    private func pack(row y: Int, into packed: UnsafeMutablePointer<UInt8>) {
        // Whole pixels are stored, and the next one overwrites an unwanted alpha.
        let (packed, step) = (UnsafeMutableRawPointer(packed), pixelSize)
        switch bitmap.depth {
        case .eight:
            let pixels = Rows<UInt8>(bitmap)[y]
            for x in 0..<bitmap.width { packed.storeBytes(of: pixels[x], toByteOffset: x &* step, as: SIMD4.self) }
        case .sixteen:
            let pixels = Rows<UInt16>(bitmap)[y]
            for x in 0..<bitmap.width {
                packed.storeBytes(of: pixels[x] &<< 8 | pixels[x] &>> 8, toByteOffset: x &* step, as: SIMD4.self)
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

    /// These loops are plain enough for the compiler to vectorise.
    private func subtract(
        _ predictor: Predictor, _ row: UnsafePointer<UInt8>, _ above: UnsafePointer<UInt8>,
        into output: UnsafeMutablePointer<UInt8>
    ) {
        let (left, corner) = (row - pixelSize, above - pixelSize)
        switch predictor {
        case .left:
            for i in 0..<rowSize { output[i] = row[i] &- left[i] }
        case .above:
            for i in 0..<rowSize { output[i] = row[i] &- above[i] }
        case .average:
            for i in 0..<rowSize { output[i] = row[i] &- ((left[i] & above[i]) &+ (left[i] ^ above[i]) >> 1) }
        case .paeth:
            for i in 0..<rowSize { output[i] = row[i] &- paeth(left: left[i], above: above[i], corner: corner[i]) }
        }
    }
}

/// Whichever neighbour is nearest to `left + above - corner`.
@inline(__always)
private func paeth(left: UInt8, above: UInt8, corner: UInt8) -> UInt8 {
    let (across, down) = (Int16(above) &- Int16(corner), Int16(left) &- Int16(corner))
    let (fromLeft, fromAbove, fromCorner) = (across.magnitude, down.magnitude, (across &+ down).magnitude)
    let other = fromAbove <= fromCorner ? above : corner
    return fromLeft <= min(fromAbove, fromCorner) ? left : other
}
