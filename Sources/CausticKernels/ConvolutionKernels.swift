import CLanes
import CausticKernelABI

extension Kernels {
    static func convolution(of format: TexelFormat) -> Kernel {
        switch format {
        case .unorm8: { Call($0, $1, $2).convolve(Unorm8Texels.self) }
        case .unorm16: { Call($0, $1, $2).convolve(Unorm16Texels.self) }
        case .float16: { Call($0, $1, $2).convolve(Float16Texels.self) }
        case .float32: { Call($0, $1, $2).convolve(Float32Texels.self) }
        case .plane8: { Call($0, $1, $2).convolve(PlaneTexels<UInt8>.self) }
        case .plane16: { Call($0, $1, $2).convolve(PlaneTexels<UInt16>.self) }
        }
    }
}

extension Call {
    @inline(__always)
    fileprivate func convolve<Format: Texels>(_: Format.Type) {
        // With a constant there, the compiler drops a quarter of the work for an opaque picture.
        if instruction.f.offset == 0 {
            convolve(Format.self, withAlpha: false)
        } else {
            convolve(Format.self, withAlpha: true)
        }
    }

    @inline(__always)
    private func convolve<Format: Texels>(_: Format.Type, withAlpha: Bool) {
        let site = context(SampleSite.self)
        let texture = site.texture
        var least = SIMD2<Int32>(repeating: .max)
        var most = SIMD2<Int32>(repeating: .min)
        for tap in site.taps {
            least = SIMD2(min(least.x, tap.x), min(least.y, tap.y))
            most = SIMD2(max(most.x, tap.x), max(most.y, tap.y))
        }
        forEachPlace { place in
            // A vector's lanes are neighbours in one row.
            let x = lanes_truncate_to_int(a[place])[0]
            let y = lanes_truncate_to_int(b[place])[0]
            let isInside =
                x &+ least.x >= 0 && x &+ most.x &+ Ints.count <= texture.width && y &+ least.y >= texture.firstRow
                && y &+ most.y <= texture.lastRow
            if _slowPath(!isInside) { return convolveNearEdge(Format.self, x: x, y: y, at: place) }
            let centre = texture.origin + (Int(x) &+ Int(y) &* Int(texture.stride)) &* Format.size
            lanes_prefetch(centre + 2 &* Layout.lanesPerChunk &* Format.size, Layout.lanesPerVector &* Format.size)
            var sum: Colors = site.weightedSum { tap in
                Format(consecutiveAt: centre + (Int(tap.x) &+ Int(tap.y) &* Int(texture.stride)) &* Format.size)
            }
            if !withAlpha { sum.alpha = .zero }
            write(sum, at: place)
        }
    }

    @inline(never)
    private func convolveNearEdge<Format: Texels>(_: Format.Type, x: Int32, y: Int32, at place: Place) {
        let site = context(SampleSite.self)
        write(site.weightedSum { site.texelsNearEdge(Ints.lanes &+ (x &+ $0.x), Ints(y &+ $0.y)) as Format }, at: place)
    }
}

extension SampleSite {
    @inline(__always)
    fileprivate func weightedSum<Format: Texels>(_ texels: (Tap) -> Format) -> Colors {
        var sum = Colors(red: .zero, green: .zero, blue: .zero, alpha: .zero)
        for tap in taps {
            let levels = texels(tap).levels
            let weight = Floats(tap.weight)
            sum = Colors(
                red: levels.red.times(weight, plus: sum.red), green: levels.green.times(weight, plus: sum.green),
                blue: levels.blue.times(weight, plus: sum.blue), alpha: levels.alpha.times(weight, plus: sum.alpha))
        }
        return sum.map { $0 * Format.unit }
    }
}
