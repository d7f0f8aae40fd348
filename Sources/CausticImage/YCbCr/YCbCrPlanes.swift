import CPixel
import CausticSupport

/// A picture as video and phones' photographs store it.
package struct YCbCrPlanes: Sendable {
    package let format: YCbCrFormat
    /// Y′, Cb and Cr.
    package private(set) var planes: [Plane]

    package var size: PixelSize { planes[0].size }

    /// What `strips()` gives.
    package var bitmapFormat: Bitmap.Format {
        Bitmap.Format(depth: format.bits > 8 ? .sixteen : .eight, alpha: .opaque)
    }

    package init(_ planes: [Plane], format: YCbCrFormat) {
        precondition(planes.map(\.size) == format.planeSizes(for: planes[0].size))
        precondition(planes.allSatisfy { $0.bytesPerPixel == format.bytesPerSample })
        self.planes = planes
        self.format = format
    }

    /// Takes planes that follow one another in memory.
    package init(size: PixelSize, format: YCbCrFormat, memory: Memory) {
        var offset = 0
        let planes = format.planeSizes(for: size).map { size in
            defer { offset += size.area * format.bytesPerSample }
            return Plane(size: size, bytesPerPixel: format.bytesPerSample, memory: memory, offset: offset)
        }
        self.init(planes, format: format)
    }

    /// In the standard format, from 8-bit pixels. Premultiplied ones are taken as they look in front of black.
    package init(_ bitmap: Bitmap) throws {
        let format = YCbCrFormat.standard
        let weights = format.fromRGB.transposed.columns.map { SIMD4($0 / 255, 0) }
        let luma = try bitmap.channel(weights[0], offset: format.zero[0])
        let chroma = try (1...2).map { try bitmap.halvedChannel(weights[$0], offset: format.zero[$0]) }
        self.init([luma] + chroma, format: format)
    }

    /// Each plane is resampled on its own. The chroma is moved to where the new subsampling and siting have it.
    package func resampled(
        _ resampling: Resampling, subsampling: YCbCrFormat.Subsampling, siting: YCbCrFormat.Siting = .left
    ) throws -> YCbCrPlanes {
        var target = format
        target.subsampling = subsampling
        target.siting = siting
        let factors = format.subsampling.factors
        func chromaRange(_ range: Range<Int>, _ factor: Int) -> Range<Int> {
            range.lowerBound / factor..<range.upperBound.dividedRoundingUp(by: factor)
        }
        let bounds = PixelRect(
            columns: chromaRange(resampling.bounds.columns, factors.x),
            rows: chromaRange(resampling.bounds.rows, factors.y))
        var chroma = Resampling(bounds, to: target.planeSizes(for: resampling.size)[1])
        func sourcePosition(of position: SIMD2<Double>) -> SIMD2<Double> {
            format.chromaPosition(of: resampling.origin + target.position(ofChroma: position) / resampling.scale)
        }
        chroma.origin = sourcePosition(of: .zero)
        chroma.extent = sourcePosition(of: chroma.size.sides) - chroma.origin
        return YCbCrPlanes(try zip(planes, [resampling, chroma, chroma]).map { try $0.resampled($1) }, format: target)
    }

    /// Resampled, and in the nearest standard format, with no trip through RGB, which would clip and round.
    package func standardized(_ resampling: Resampling) throws -> YCbCrPlanes {
        let standard = format.nearestStandard
        let source = try resampled(resampling, subsampling: standard.subsampling, siting: standard.siting)
        guard source.format != standard else { return source }
        let weights = format.weights(of: standard.fromRGB, offset: standard.zero).map(SIMD4<Float>.init)
        let converted = try source.planes.indices.map { index in
            var plane = try Plane(uninitialized: source.planes[index].size, bytesPerPixel: 1)
            // Chroma takes nothing from luma, so its own plane can stand in for that.
            try source.fill(&plane, reading: source.planes[index]) { samples, blue, red, row in
                let target = row.assumingMemoryBound(to: UInt8.self)
                ycbcr_convert(source.samples, weights[index], samples, blue, red, target, source.planes[index].width)
            }
            return plane
        }
        return YCbCrPlanes(converted, format: standard)
    }

    /// As RGBA in the same colour space, with 16 bits if the samples have more than 8.
    package func strips() -> Strips {
        let depth = bitmapFormat.depth
        let white = Double(1 << depth.rawValue - 1)
        let weights = format.weights(of: Matrix3(diagonal: SIMD3(repeating: white)), offset: .zero).map(
            SIMD4<Float>.init)
        let matrix = ycbcr_matrix(red: weights[0], green: weights[1], blue: weights[2])
        return Strips(size: size, format: bitmapFormat) { rows in
            let stripSize = PixelSize(width: size.width, height: rows.count)
            var plane = try Plane(uninitialized: stripSize, bytesPerPixel: depth.bytesPerPixel)
            try fill(&plane, reading: planes[0], from: rows.lowerBound) { luma, blue, red, row in
                ycbcr_to_rgba(samples, matrix, luma, blue, red, row, size.width)
            }
            return plane
        }
    }

    /// Changes a rectangle of each plane, which starts on even pixels, and leaves the rest as it is.
    mutating func update(_ area: PixelRect, _ change: (_ index: Int, inout Plane) throws -> Void) throws {
        for (index, size) in format.planeSizes(for: area.size).enumerated() {
            let factors = index == 0 ? .one : format.subsampling.factors
            let place = PixelRect(x: area.x / factors.x, y: area.y / factors.y, size: size)
            var part = planes[index].cropped(to: place)
            try change(index, &part)
            try planes[index].paste(part, x: place.x, y: place.y)
        }
    }

    var samples: ycbcr_samples { ycbcr_samples(is_deep: format.bits > 8) }

    /// Has `kernel` make each row of the target from a row of one plane, and from the chroma at that plane's size.
    private func fill(
        _ target: inout Plane, reading source: Plane, from firstRow: Int = 0,
        _ kernel:
            @Sendable (
                _ samples: UnsafeRawPointer, _ blue: UnsafePointer<Float>, _ red: UnsafePointer<Float>,
                _ row: UnsafeMutableRawPointer
            ) -> Void
    ) throws {
        let targetSize = target.size
        precondition(targetSize.width == source.width && firstRow + targetSize.height <= source.height)
        let isUpsampling = source.size != planes[1].size
        try target.withUnsafeMutablePixels { start, stride in
            nonisolated(unsafe) let start = start
            targetSize.forEachBand { band in
                var blue = ChromaRows(planes[1], of: self, upsampling: isUpsampling)
                var red = ChromaRows(planes[2], of: self, upsampling: isUpsampling)
                source.withUnsafePixels { samples, sourceStride in
                    for y in band {
                        let row = firstRow + y
                        kernel(samples + row * sourceStride, blue.row(row), red.row(row), start + y * stride)
                    }
                }
            }
        }
    }
}
