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

    /// The picture behind another of its size, which is premultiplied at 8 bits.
    package consuming func under(_ overlay: Bitmap) throws -> Bitmap {
        precondition(overlay.size == size && overlay.depth == .eight && overlay.alpha != .straight)
        var result = try premultiplied()
        try result.makeUnique()
        defer { extendLifetime(overlay) }
        if result.depth == .eight {
            Rows<UInt8>(result).cover(with: Rows(overlay))
        } else {
            Rows<UInt16>(result).cover(with: Rows(overlay))
        }
        return result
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

    fileprivate func cover(with overlay: Rows<UInt8>) {
        size.forEachBand { band in
            let (pixels, above, maximum) = (self[band.lowerBound], overlay[band.lowerBound], Float(Value.max))
            for index in 0..<band.count * size.width where above[index] != .zero {
                let top = SIMD4<Float>(samples: above[index]) / 255
                let mixed = top * maximum + SIMD4(samples: pixels[index]) * (1 - top.w)
                pixels[index] = mixed.limited(to: SIMD4(repeating: maximum)).nearestSamples()
            }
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
