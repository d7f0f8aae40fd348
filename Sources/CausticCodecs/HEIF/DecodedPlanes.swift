import CausticImage

/// The samples that a video decoder gives.
struct DecodedPlanes: Sendable {
    /// Luma, and then chroma unless the picture is grey.
    var planes: [Plane]
    let bits: Int
    let subsampling: YCbCrFormat.Subsampling
    var siting = YCbCrFormat.Siting.center
    var codePoints: CodePoints

    var size: PixelSize { planes[0].size }

    /// Blank planes in the same format.
    func canvas(of size: PixelSize) throws -> DecodedPlanes {
        var canvas = self
        canvas.planes = try zip(planes, planeSizes(for: size)).map {
            try Plane(uninitialized: $1, bytesPerPixel: $0.bytesPerPixel)
        }
        return canvas
    }

    /// Keeps the top left corner.
    func cropped(to size: PixelSize) throws -> DecodedPlanes {
        guard PixelRect(size: size).lies(within: self.size) else { throw HEIFError.damagedHeader }
        var result = self
        result.planes = zip(planes, planeSizes(for: size)).map { $0.cropped(to: PixelRect(size: $1)) }
        return result
    }

    mutating func paste(_ tile: DecodedPlanes, x: Int, y: Int) throws {
        guard tile.planes.count == planes.count, tile.bits == bits, tile.subsampling == subsampling else {
            throw HEIFError.unsupported("a grid of tiles in different formats")
        }
        for index in planes.indices {
            let factors = index == 0 ? .one : subsampling.factors
            guard x.isMultiple(of: factors.x), y.isMultiple(of: factors.y) else {
                throw HEIFError.unsupported("a grid whose tiles split samples of colour")
            }
            try planes[index].paste(tile.planes[index], x: x / factors.x, y: y / factors.y)
        }
    }

    /// A grey picture gets neutral chroma.
    func yCbCr() throws -> YCbCrPlanes {
        guard planes.count == 1 else {
            return YCbCrPlanes(planes, format: format(matrix: try codePoints.yCbCrMatrix))
        }
        var neutral = try Plane(uninitialized: planeSizes(for: size)[1], bytesPerPixel: planes[0].bytesPerPixel)
        let middle = 1 << (bits - 1)
        if bits > 8 {
            try neutral.update { (_: UInt16) in UInt16(middle) }
        } else {
            try neutral.update { (_: UInt8) in UInt8(middle) }
        }
        return YCbCrPlanes(planes + [neutral, neutral], format: format(matrix: .bt601))
    }

    func planeSizes(for size: PixelSize) -> [PixelSize] { format(matrix: .bt601).planeSizes(for: size) }

    private func format(matrix: YCbCrFormat.Matrix) -> YCbCrFormat {
        YCbCrFormat(
            matrix: matrix, isFullRange: codePoints.isFullRange, bits: bits, subsampling: subsampling, siting: siting)
    }
}

/// How to decode one coded picture.
struct TileRequest: Sendable {
    /// As the header has it.
    let size: PixelSize
    let threadCount: Int
    /// Whether the picture will shrink so much that the codec's smoothing of block edges would not show.
    let isDraft: Bool

    /// An encoder may pad a picture to whole blocks. Data that claims more than that is not decoded.
    var largestArea: Int { (size.width + 64) * (size.height + 64) }
}
