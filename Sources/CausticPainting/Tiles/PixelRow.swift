import CausticDrawing

/// Some pixels of one row of a surface.
typealias PixelRow = UnsafeMutableBufferPointer<UInt32>

/// The blend modes that have kernels. They round as pixman does, so it makes no difference which of the two draws.
enum QuickBlend {
    case over, add, keepInside, keepOutside

    init?(_ mode: BlendMode) {
        switch mode {
        case .normal: self = .over
        case .plusLighter: self = .add
        case .destinationIn: self = .keepInside
        case .destinationOut: self = .keepOutside
        default: return nil
        }
    }

    @inline(__always)
    fileprivate func blend(_ new: Four, _ old: Four) -> Four {
        switch self {
        case .over:
            // Most of a layer is opaque or clear.
            let pairs = unsafeBitCast(new, to: SIMD2<UInt64>.self)
            if pairs.x & pairs.y & 0xff00_0000_ff00_0000 == 0xff00_0000_ff00_0000 { return new }
            if pairs.x | pairs.y == 0 { return old }
            return new.addingSaturated(old.scaled(by: 255 &- new &>> 24))
        case .add: return new.addingSaturated(old)
        case .keepInside: return old.scaled(by: new &>> 24)
        case .keepOutside: return old.scaled(by: 255 &- new &>> 24)
        }
    }
}

private typealias Four = SIMD4<UInt32>
private typealias Halves = SIMD8<UInt16>

extension PixelRow {
    /// Blends as many pixels into the row. Each is first scaled by its coverage, and all by the opacity.
    func blend(_ source: PixelRow, coverage: UnsafePointer<UInt8>?, opacity: UInt8, by mode: QuickBlend) {
        precondition(source.count >= count)
        switch mode {
        // Each case is a constant, so each has loops of its own with no test of the mode in them.
        case .over: blend(source, coverage, opacity, .over)
        case .add: blend(source, coverage, opacity, .add)
        case .keepInside: blend(source, coverage, opacity, .keepInside)
        case .keepOutside: blend(source, coverage, opacity, .keepOutside)
        }
    }

    func copyLimitingToAlpha(_ source: UnsafeBufferPointer<UInt32>) {
        combine(with: PixelRow(mutating: source)) { pixels, _, _ in
            let alpha = pixels &>> 24
            let pairs = alpha | alpha &<< 8
            let bytes = unsafeBitCast(pixels, to: SIMD16<UInt8>.self)
            return unsafeBitCast(
                pointwiseMin(bytes, unsafeBitCast(pairs | pairs &<< 16, to: SIMD16<UInt8>.self)), to: Four.self)
        }
    }

    @inline(__always)
    private func blend(
        _ source: PixelRow, _ coverage: UnsafePointer<UInt8>?, _ opacity: UInt8, _ mode: QuickBlend
    ) {
        let fade = Four(repeating: UInt32(opacity))
        if let coverage {
            // Coverage is followed by slack, so four bytes can be read at its last.
            combine(with: source) { new, old, x in
                let share = Four(
                    truncatingIfNeeded: UnsafeRawPointer(coverage + x).loadUnaligned(as: SIMD4<UInt8>.self))
                return mode.blend(new.scaled(by: opacity == 255 ? share : share.scaled(by: fade)), old)
            }
        } else if opacity == 255 {
            combine(with: source) { new, old, _ in mode.blend(new, old) }
        } else {
            combine(with: source) { new, old, _ in mode.blend(new.scaled(by: fade), old) }
        }
    }

    /// Four pixels at a time. The pixels after the row may be another thread's, so its last few go one by one.
    @inline(__always)
    private func combine(with source: PixelRow, _ formula: (_ new: Four, _ old: Four, _ x: Int) -> Four) {
        guard let target = baseAddress, let source = source.baseAddress else { return }
        var x = 0
        // With one call, the formula is inlined.
        while x < count {
            let isWhole = x &+ 4 <= count
            let new = isWhole ? UnsafeRawPointer(source + x).loadUnaligned(as: Four.self) : Four(repeating: source[x])
            let old = isWhole ? UnsafeRawPointer(target + x).loadUnaligned(as: Four.self) : Four(repeating: target[x])
            let result = formula(new, old, x)
            if isWhole {
                UnsafeMutableRawPointer(target + x).storeBytes(of: result, as: Four.self)
            } else {
                target[x] = result[0]
            }
            x &+= isWhole ? 4 : 1
        }
    }
}

extension Four {
    /// Each byte times its pixel's share, in 255ths.
    @inline(__always)
    fileprivate func scaled(by share: Four) -> Four {
        let factor = unsafeBitCast(share | share &<< 16, to: Halves.self)
        let halves = unsafeBitCast(self, to: Halves.self)
        let even = (halves & 0xff) &* factor &+ 128
        let odd = (halves &>> 8) &* factor &+ 128
        return unsafeBitCast((even &+ even &>> 8) &>> 8 | (odd &+ odd &>> 8) & 0xff00, to: Four.self)
    }

    @inline(__always)
    fileprivate func addingSaturated(_ other: Four) -> Four {
        let own = unsafeBitCast(self, to: SIMD16<UInt8>.self)
        let others = unsafeBitCast(other, to: SIMD16<UInt8>.self)
        return unsafeBitCast(own &+ pointwiseMin(others, ~own), to: Four.self)
    }
}

extension UInt32 {
    /// From premultiplied samples in 0...1.
    init(samples: SIMD4<Float>) {
        let scaled = samples * 255 + 0x1p23
        let bytes = unsafeBitCast(scaled, to: Four.self) & 0xff
        self = bytes.x | bytes.y &<< 8 | bytes.z &<< 16 | bytes.w &<< 24
    }

    /// The colour's negative, with the same alpha.
    var inverted: UInt32 { ((self >> 24) &* 0x01_0101 &- self & 0xff_ffff) | self & 0xff00_0000 }
}
