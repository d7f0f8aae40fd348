import CausticSupport

/// How a camera was held, as EXIF's orientation tag says.
struct Orientation: Equatable, Sendable {
    static let upright = Orientation(tag: 1)

    /// Whether the stored rows are the upright picture's columns.
    private let isTransposed: Bool
    private let reversesStoredColumns: Bool
    private let reversesStoredRows: Bool

    /// Values outside 1...8 mean upright, as they do in browsers.
    init(tag: Int) {
        isTransposed = (5...8).contains(tag)
        reversesStoredColumns = [2, 3, 7, 8].contains(tag)
        reversesStoredRows = [3, 4, 6, 7].contains(tag)
    }

    /// 1 for each axis of the upright picture that runs against the file's order, and otherwise 0.
    var reversals: SIMD2<Double> {
        let stored = SIMD2<Double>(reversesStoredColumns ? 1 : 0, reversesStoredRows ? 1 : 0)
        return isTransposed ? SIMD2(stored.y, stored.x) : stored
    }

    func upright(_ stored: PixelSize) -> PixelSize { isTransposed ? stored.transposed : stored }

    func turnUpright(_ stored: consuming Bitmap) throws -> Bitmap {
        if self == Self.upright { return stored }
        let result = try Bitmap(uninitialized: upright(stored.size), depth: stored.depth, alpha: stored.alpha)
        switch stored.depth {
        case .eight: copy(Rows<UInt8>(stored), to: Rows(result))
        case .sixteen: copy(Rows<UInt16>(stored), to: Rows(result))
        }
        extendLifetime(stored)
        return result
    }

    private func copy<Value: Sample>(_ source: Rows<Value>, to target: Rows<Value>) {
        let columnStep = reversesStoredColumns ? -1 : 1
        let rowStep = reversesStoredRows ? -source.size.width : source.size.width
        let (stepAcross, stepDown) = isTransposed ? (rowStep, columnStep) : (columnStep, rowStep)
        // Square tiles keep both pictures in the cache when one is read by columns.
        let tile = 64
        Parallel.forEachRange(of: target.size.height, length: tile) { band in
            let firstRow = source[reversesStoredRows ? source.size.height - 1 : 0]
            let origin = firstRow + (reversesStoredColumns ? source.size.width - 1 : 0)
            for left in stride(from: 0, to: target.size.width, by: tile) {
                for y in band {
                    let (from, to) = (origin + y * stepDown, target[y])
                    for x in left..<min(left + tile, target.size.width) { to[x] = from[x &* stepAcross] }
                }
            }
        }
    }
}

extension Bitmap {
    package func upsideDown() throws -> Bitmap { try Orientation(tag: 4).turnUpright(self) }
}
