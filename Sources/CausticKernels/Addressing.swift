import CLanes
import CausticKernelABI

extension Ints {
    @inline(__always) var isConsecutive: Bool { !(self ^ (Ints.lanes &+ self[0])).any }
}

extension TextureView {
    /// Whether any lane is outside, or within `margin` texels of the right or top edge.
    @inline(__always)
    func isOutside(_ x: Ints, _ y: Ints, margin: Int32) -> Bool {
        let beyond: Ints = ((width &- 1 &- margin) &- x) | ((lastRow &- margin) &- y)
        return lanes_any_negative(x | (y &- firstRow) | beyond)
    }

    @inline(__always) func indices(_ x: Ints, _ y: Ints) -> Ints { x &+ y &* stride }

    @inline(__always)
    func texels<Format: Texels>(at indices: Ints) -> Format {
        indices.isConsecutive
            ? Format(consecutiveAt: origin + Int(indices[0]) &* Format.size) : Format(gathering: indices, from: origin)
    }
}

/// A position along one axis: a texel, and how far it is towards the next.
struct AxisPosition {
    let texel: Ints
    let weight: Floats

    /// What is within rounding error of a texel's centre reads that texel alone, so that a copy is exact.
    @inline(__always)
    init(_ position: Floats) {
        let tolerance: Float = 1 / 512
        let whole = (position + tolerance).floor
        let rest = position - whole
        texel = lanes_truncate_to_int(whole)
        weight = Floats(bits: rest.bits & lanes_less(Floats(tolerance), rest))
    }
}

extension SampleSite {
    /// In 256ths of a texel from the centre of the first.
    @inline(__always)
    func fixedPosition(_ u: Floats, _ v: Floats) -> (x: Ints, y: Ints) {
        let x = u.times(Float(texture.width) * 256, plus: offsetX * 256 - 128)
        let y = v.times(Float(texture.height) * 256, plus: offsetY * 256 - 128)
        return (x.roundedToInt, y.roundedToInt)
    }

    @inline(__always)
    func position(_ u: Floats, _ v: Floats) -> (x: AxisPosition, y: AxisPosition) {
        (
            AxisPosition(u.times(Float(texture.width), plus: offsetX - 0.5)),
            AxisPosition(v.times(Float(texture.height), plus: offsetY - 0.5))
        )
    }

    @inline(__always)
    func texelsNearEdge<Format: Texels>(_ x: Ints, _ y: Ints) -> Format {
        texels(edge.resolve(x, count: texture.width), edge.resolve(y, count: texture.height))
    }

    @inline(__always)
    func cornersNearEdge<Format: Texels>(_ x: Ints, _ y: Ints) -> Corners<Format> {
        let (left, right) = (edge.resolve(x, count: texture.width), edge.resolve(x &+ 1, count: texture.width))
        let (lower, upper) = (edge.resolve(y, count: texture.height), edge.resolve(y &+ 1, count: texture.height))
        return Corners(
            lowerLeft: texels(left, lower), lowerRight: texels(right, lower), upperLeft: texels(left, upper),
            upperRight: texels(right, upper))
    }

    @inline(__always)
    private func texels<Format: Texels>(_ x: Edge.Resolved, _ y: Edge.Resolved) -> Format {
        let row =
            (y.texel &- texture.firstRow).limited(below: texture.lastRow &- texture.firstRow &+ 1) &+ texture.firstRow
        return Format(gathering: texture.indices(x.texel, row), from: texture.origin).keeping(x.isVisible & y.isVisible)
    }
}

extension SampleSite.Edge {
    fileprivate typealias Resolved = (texel: Ints, isVisible: Ints)

    /// A normalised position that sees the same colour, and is small enough for integers.
    @inline(__always)
    func nearer(_ position: Floats) -> Floats {
        switch self {
        case .clamp, .clear: position.limited(from: -7, to: 8)
        case .wrap: position.fract
        case .mirror: (position * 0.5).fract * 2
        }
    }

    /// The texel that stands for any other. It is inside the texture whatever the input.
    @inline(__always)
    fileprivate func resolve(_ texel: Ints, count: Int32) -> Resolved {
        let allLanes = Ints(-1)
        switch self {
        case .clamp:
            return (texel.limited(below: count), allLanes)
        case .clear:
            let inside = texel.limited(below: count)
            return (inside, lanes_int_equal(inside, texel))
        case .wrap:
            return (texel.modulo(count).limited(below: count), allLanes)
        case .mirror:
            let phase = texel.modulo(2 &* count)
            return (lanes_int_min(phase, (2 &* count &- 1) &- phase).limited(below: count), allLanes)
        }
    }
}

extension Ints {
    /// Exact for every integer that a float holds with room to spare; garbage beyond.
    @inline(__always)
    fileprivate func modulo(_ period: Int32) -> Ints {
        self &- lanes_truncate_to_int(((floats + 0.5) * (1 / Float(period))).floor) &* period
    }
}
