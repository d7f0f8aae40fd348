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
}

private typealias Four = SIMD4<UInt32>
private typealias Halves = SIMD8<UInt16>

extension PixelRow {
    /// Blends as many pixels into the row. Each is first scaled by its coverage, and all by the opacity.
    func blend(_ source: PixelRow, coverage: UnsafePointer<UInt8>?, opacity: UInt8, by mode: QuickBlend) {
        precondition(source.count >= count)
        switch mode {
        case .over: blend(source, coverage, opacity) { $0.addingSaturated($1.scaled(by: 255 &- $0 &>> 24)) }
        case .add: blend(source, coverage, opacity) { $0.addingSaturated($1) }
        case .keepInside: blend(source, coverage, opacity) { $1.scaled(by: $0 &>> 24) }
        case .keepOutside: blend(source, coverage, opacity) { $1.scaled(by: 255 &- $0 &>> 24) }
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
        _ source: PixelRow, _ coverage: UnsafePointer<UInt8>?, _ opacity: UInt8, _ formula: (Four, Four) -> Four
    ) {
        let fade = Four(repeating: UInt32(opacity))
        if let coverage {
            // Coverage is followed by slack, so four bytes can be read at its last.
            combine(with: source) { new, old, x in
                let share = Four(
                    truncatingIfNeeded: UnsafeRawPointer(coverage + x).loadUnaligned(as: SIMD4<UInt8>.self))
                return formula(new.scaled(by: opacity == 255 ? share : share.scaled(by: fade)), old)
            }
        } else if opacity == 255 {
            combine(with: source) { new, old, _ in formula(new, old) }
        } else {
            combine(with: source) { new, old, _ in formula(new.scaled(by: fade), old) }
        }
    }

    /// Four pixels at a time. The pixels after the row may be another thread's, so its last few go one by one.
    @inline(__always)
    private func combine(with source: PixelRow, _ formula: (_ new: Four, _ old: Four, _ x: Int) -> Four) {
        guard let target = baseAddress, let source = source.baseAddress else { return }
        var x = 0
        while x &+ 4 <= count {
            let new = UnsafeRawPointer(source + x).loadUnaligned(as: Four.self)
            let old = UnsafeRawPointer(target + x).loadUnaligned(as: Four.self)
            UnsafeMutableRawPointer(target + x).storeBytes(of: formula(new, old, x), as: Four.self)
            x &+= 4
        }
        while x < count {
            target[x] = formula(Four(repeating: source[x]), Four(repeating: target[x]), x)[0]
            x &+= 1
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
