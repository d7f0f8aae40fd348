import CLanes
import CausticKernelABI

extension Kernels {
    static func kernel(for operation: Opcode.TextureAccess, in format: TexelFormat) -> Kernel {
        switch (operation, format) {
        case (.fetch, .unorm8): { Call($0, $1, $2).fetch(Unorm8Texels.self) }
        case (.fetch, .unorm16): { Call($0, $1, $2).fetch(Unorm16Texels.self) }
        case (.fetch, .float16): { Call($0, $1, $2).fetch(Float16Texels.self) }
        case (.fetch, .float32): { Call($0, $1, $2).fetch(Float32Texels.self) }
        case (.fetch, .plane8): { Call($0, $1, $2).fetch(PlaneTexels<UInt8>.self) }
        case (.fetch, .plane16): { Call($0, $1, $2).fetch(PlaneTexels<UInt16>.self) }
        case (.sample, .unorm8): { Call($0, $1, $2).sampleInIntegers() }
        case (.sample, .unorm16): { Call($0, $1, $2).sampleInFloats(Unorm16Texels.self) }
        case (.sample, .float16): { Call($0, $1, $2).sampleInFloats(Float16Texels.self) }
        case (.sample, .float32): { Call($0, $1, $2).sampleInFloats(Float32Texels.self) }
        case (.sample, .plane8): { Call($0, $1, $2).sampleInFloats(PlaneTexels<UInt8>.self) }
        case (.sample, .plane16): { Call($0, $1, $2).sampleInFloats(PlaneTexels<UInt16>.self) }
        case (.convolve, _): convolution(of: format)
        }
    }
}

// Each kernel asks of every vector whether it is inside the texture, whether its texels are consecutive, and
// whether it lies on their centres. The answers hardly change from one vector to the next, so they are predicted.
extension Call {
    @inline(__always)
    fileprivate func fetch<Format: Texels>(_: Format.Type) {
        let site = context(SampleSite.self)
        forEachPlace { place in
            let (x, y): (Ints, Ints) = (a[place], b[place])
            if _slowPath(site.texture.isOutside(x, y, margin: 0)) { return fetchNearEdge(Format.self, at: place) }
            write((site.texture.texels(at: site.texture.indices(x, y)) as Format).colors, at: place)
        }
    }

    /// Weighs in 256ths of a texel, as GPUs do.
    @inline(__always)
    fileprivate func sampleInIntegers() {
        let rest = sampleRowsInIntegers()
        guard rest != 0 else { return }
        let site = context(SampleSite.self)
        let texture = site.texture
        forEachPlace(in: rest) { place in
            let (x, y) = site.fixedPosition(a[place], b[place])
            if _slowPath(texture.isOutside(x &>> 8, y &>> 8, margin: 1)) { return sampleInIntegersNearEdge(at: place) }
            let indices = texture.indices(x &>> 8, y &>> 8)
            guard ((x | y) & 255).any else {
                return write((texture.texels(at: indices) as Unorm8Texels).colors, at: place)
            }
            write(texture.corners(at: indices).blended(across: x & 255, up: y & 255), at: place)
        }
    }

    @inline(__always)
    fileprivate func sampleInFloats<Format: Texels>(_: Format.Type) {
        let rest = sampleRowsInFloats(Format.self)
        guard rest != 0 else { return }
        let site = context(SampleSite.self)
        let texture = site.texture
        forEachPlace(in: rest) { place in
            let (x, y) = site.position(a[place], b[place])
            if _slowPath(texture.isOutside(x.texel, y.texel, margin: 1)) {
                return sampleInFloatsNearEdge(Format.self, at: place)
            }
            let indices = texture.indices(x.texel, y.texel)
            var colors = texture.row(of: Format.self, at: indices, across: x.weight)
            if y.weight.bits.any {
                colors = Format.blend(
                    colors, texture.row(of: Format.self, at: indices &+ texture.stride, across: x.weight), by: y.weight)
            }
            write(colors, at: place)
        }
    }

    // These stay out of line, to leave the registers to the common case.

    @inline(never)
    private func fetchNearEdge<Format: Texels>(_: Format.Type, at place: Place) {
        write((context(SampleSite.self).texelsNearEdge(a[place], b[place]) as Format).colors, at: place)
    }

    @inline(never)
    private func sampleInIntegersNearEdge(at place: Place) {
        let site = context(SampleSite.self)
        let (x, y) = site.fixedPosition(site.edge.nearer(a[place]), site.edge.nearer(b[place]))
        let corners: Corners<Unorm8Texels> = site.cornersNearEdge(x &>> 8, y &>> 8)
        write(corners.blended(across: x & 255, up: y & 255), at: place)
    }

    @inline(never)
    private func sampleInFloatsNearEdge<Format: Texels>(_: Format.Type, at place: Place) {
        let site = context(SampleSite.self)
        let (x, y) = site.position(site.edge.nearer(a[place]), site.edge.nearer(b[place]))
        let corners: Corners<Format> = site.cornersNearEdge(x.texel, y.texel)
        write(corners.blended(across: x.weight, up: y.weight), at: place)
    }

    @inline(__always)
    func write(_ colors: Colors, at place: Place) {
        if instruction.c.offset != 0 { c[place] = colors.red }
        if instruction.d.offset != 0 { d[place] = colors.green }
        if instruction.e.offset != 0 { e[place] = colors.blue }
        if instruction.f.offset != 0 { f[place] = colors.alpha }
    }
}

extension TextureView {
    @inline(__always)
    fileprivate func row<Format: Texels>(of _: Format.Type, at indices: Ints, across weight: Floats) -> Colors {
        let left = (texels(at: indices) as Format).colors
        return weight.bits.any ? Format.blend(left, (texels(at: indices &+ 1) as Format).colors, by: weight) : left
    }

    /// A texel and its right neighbour come in one load.
    @inline(__always)
    fileprivate func corners(at indices: Ints) -> Corners<Unorm8Texels> {
        let above = origin + Int(stride) &* 4
        let offset = Int(indices[0]) &* 4
        let steps = indices &- indices[0]
        // Where the picture is not shrunk or turned, the lanes read from one vector's worth of a row. Its end may be in
        // the slack that follows all memory.
        if lanes_can_permute() ? !(steps & ~(Ints.count &- 1)).any : indices.isConsecutive {
            let window = Corners(consecutiveAt: origin + offset, above + offset)
            return lanes_can_permute() ? window.permuted(by: steps) : window
        }
        let lower = lanes_gather_pairs(origin, indices, 4)
        let upper = lanes_gather_pairs(above, indices, 4)
        return Corners(
            lowerLeft: .init(words: lower.first), lowerRight: .init(words: lower.second),
            upperLeft: .init(words: upper.first), upperRight: .init(words: upper.second))
    }
}
