extension Bitmap {
    /// At 16 bits, since 8 would leave a faint pixel only a few levels of colour.
    package consuming func premultiplied() throws -> Bitmap {
        alpha == .straight ? try converted(to: .sixteen).applying(Premultiply(), giving: .premultiplied) : self
    }

    package consuming func unpremultiplied() throws -> Bitmap {
        alpha == .premultiplied ? try applying(Unpremultiply(), giving: .straight) : self
    }

    /// The picture in front of a colour.
    package consuming func over(_ background: RGBA) throws -> Bitmap {
        if alpha == .opaque || background.alpha == 0 { return self }
        let operation = Over(background: SIMD4(background.premultiplied))
        return try premultiplied().applying(operation, giving: background.alpha == 1 ? .opaque : .premultiplied)
    }

    /// The same pixels, marked as opaque if they all are.
    package consuming func detectingOpacity() -> Bitmap {
        if alpha != .opaque, (0..<height).allSatisfy(isOpaque(row:)) { alpha = .opaque }
        return self
    }

    /// Each pixel with its alpha at the maximum, whatever the fourth sample held.
    package consuming func madeOpaque() throws -> Bitmap { try applying(MakeOpaque(), giving: .opaque) }

    /// A clear pixel is all zeros, and every other is opaque.
    package consuming func withAlphaOnOrOff() throws -> Bitmap {
        alpha == .opaque ? self : try applying(AlphaOnOrOff(), giving: .straight).detectingOpacity()
    }

    /// Takes inverted CMYK that has no profile: each ink takes away its share of the light.
    package consuming func subtractingInks() throws -> Bitmap { try applying(SubtractInks(), giving: .opaque) }

    /// Whole words let the compiler vectorise the loop.
    private func isOpaque(row y: Int) -> Bool {
        switch depth {
        case .eight: commonBits(UInt32.self, inRow: y).littleEndian >> 24 == 0xff
        case .sixteen: commonBits(UInt64.self, inRow: y).littleEndian >> 48 == 0xffff
        }
    }

    private func commonBits<Word: FixedWidthInteger & BitwiseCopyable>(_: Word.Type, inRow y: Int) -> Word {
        plane.withRow(y, as: Word.self) { row in row.indices.reduce(.max) { $0 & row[unchecked: $1] } }
    }

    /// Works in place unless the pixels are shared.
    @inline(__always)
    private consuming func applying(_ operation: some PixelOperation, giving alpha: Alpha) throws -> Bitmap {
        @inline(__always)
        func apply<Value: Sample>(to plane: inout Plane, of _: Value.Type) throws {
            try plane.update { (pixel: SIMD4<Value>) in
                operation.apply(to: SIMD4(samples: pixel), maximum: Float(Value.max)).nearestSamples()
            }
        }
        switch depth {
        case .eight: try apply(to: &plane, of: UInt8.self)
        case .sixteen: try apply(to: &plane, of: UInt16.self)
        }
        self.alpha = alpha
        return self
    }
}

/// Computes a pixel from the same pixel, in samples from 0 to `maximum`.
private protocol PixelOperation: Sendable {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float>
}

private struct Premultiply: PixelOperation {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float> {
        pixel * SIMD4(SIMD3(repeating: pixel.w / maximum), 1)
    }
}

private struct Unpremultiply: PixelOperation {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float> {
        // A shader may write more colour than alpha allows.
        pixel.limited(to: SIMD4(repeating: pixel.w)) * SIMD4(SIMD3(repeating: maximum / max(pixel.w, 1)), 1)
    }
}

private struct Over: PixelOperation {
    let background: SIMD4<Float>

    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float> {
        (pixel + background * (maximum - pixel.w)).limited(to: SIMD4(repeating: maximum))
    }
}

private struct MakeOpaque: PixelOperation {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float> { SIMD4(pixel.x, pixel.y, pixel.z, maximum) }
}

private struct AlphaOnOrOff: PixelOperation {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float> {
        pixel.w > maximum / 2 ? SIMD4(pixel.x, pixel.y, pixel.z, maximum) : .zero
    }
}

private struct SubtractInks: PixelOperation {
    func apply(to pixel: SIMD4<Float>, maximum: Float) -> SIMD4<Float> {
        SIMD4(SIMD3(pixel.x, pixel.y, pixel.z) * (pixel.w / maximum), maximum)
    }
}
