import CausticSupport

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
        if alpha != .opaque, depth == .eight ? Rows<UInt8>(self).isOpaque : Rows<UInt16>(self).isOpaque {
            alpha = .opaque
        }
        return self
    }
}

extension Rows {
    fileprivate var isOpaque: Bool {
        (0..<size.height).allSatisfy { y in
            // Whole words let the compiler vectorise the loop.
            let row = UnsafeRawPointer(self[y])
            if Value.depth == .eight { return commonBits(UInt32.self, in: row).littleEndian >> 24 == 0xff }
            return commonBits(UInt64.self, in: row).littleEndian >> 48 == 0xffff
        }
    }

    private func commonBits<Word: FixedWidthInteger>(_: Word.Type, in row: UnsafeRawPointer) -> Word {
        UnsafeBufferPointer(start: row.assumingMemoryBound(to: Word.self), count: size.width).reduce(.max, &)
    }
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
