import CLanes
import CausticKernelABI

/// The colours of a vector of pixels.
struct Colors {
    var red: Floats, green: Floats, blue: Floats, alpha: Floats

    @inline(__always)
    func map(_ transform: (Floats) -> Floats) -> Colors {
        Colors(red: transform(red), green: transform(green), blue: transform(blue), alpha: transform(alpha))
    }
}

/// A vector of texels as a texture stores them. Reading takes indices that are known to be inside the texture.
protocol Texels {
    static var size: Int { get }
    /// What one level is worth.
    static var unit: Float { get }

    init(_ colors: Colors)
    init(gathering indices: Ints, from origin: UnsafeRawPointer)
    init(consecutiveAt start: UnsafeRawPointer)

    /// The channels as they are stored.
    var levels: Colors { get }

    /// Clear outside the mask.
    func keeping(_ mask: Ints) -> Self
    func write(consecutiveAt start: UnsafeMutableRawPointer)
}

extension Texels {
    @inline(__always) var colors: Colors { levels.map { $0 * Self.unit } }

    /// Kernels skip a blend where no lane of the vector has a weight, so a weight of 0 has to give the first colour as
    /// it is. With floats, an infinite neighbour would make it NaN.
    @inline(__always)
    static func blend(_ first: Colors, _ second: Colors, by weight: Floats) -> Colors {
        let holdsFloats = unit == 1
        let isAlone = lanes_equal(weight, .zero)
        @inline(__always) func blend(_ a: Floats, _ b: Floats) -> Floats {
            let mixed = (b - a).times(weight, plus: a)
            return holdsFloats ? Floats(bits: isAlone.choose(a.bits, mixed.bits)) : mixed
        }
        return Colors(
            red: blend(first.red, second.red), green: blend(first.green, second.green),
            blue: blend(first.blue, second.blue), alpha: blend(first.alpha, second.alpha))
    }
}

extension UnsafeRawPointer {
    @inline(__always)
    fileprivate func vector(_ index: Int) -> Ints {
        loadUnaligned(fromByteOffset: index &* Layout.vectorSize, as: Ints.self)
    }
}

extension UnsafeMutableRawPointer {
    @inline(__always)
    fileprivate func store(_ pair: lanes_pair) {
        storeBytes(of: pair.first, as: Ints.self)
        storeBytes(of: pair.second, toByteOffset: Layout.vectorSize, as: Ints.self)
    }
}

extension Floats {
    @inline(__always)
    fileprivate func quantized(to maximum: Float) -> Ints { (limited(from: 0, to: 1) * maximum).roundedToInt }
}

struct Unorm8Texels: Texels {
    @inline(__always) static var size: Int { 4 }
    @inline(__always) static var unit: Float { 1 / 255 }

    var words: Ints

    @inline(__always) init(words: Ints) { self.words = words }
    @inline(__always) init(gathering indices: Ints, from origin: UnsafeRawPointer) {
        words = lanes_gather(origin, indices, 4)
    }
    @inline(__always) init(consecutiveAt start: UnsafeRawPointer) { words = start.vector(0) }

    @inline(__always)
    init(_ colors: Colors) {
        let low = colors.red.quantized(to: 255) | colors.green.quantized(to: 255) &<< 8
        let high = colors.blue.quantized(to: 255) | colors.alpha.quantized(to: 255) &<< 8
        words = low | high &<< 16
    }

    @inline(__always)
    var levels: Colors {
        Colors(
            red: (words & 255).floats, green: (words &>> 8 & 255).floats, blue: (words &>> 16 & 255).floats,
            alpha: words.shiftedRight(by: 24).floats
        )
    }

    @inline(__always) func keeping(_ mask: Ints) -> Self { Self(words: words & mask) }
    @inline(__always) func write(consecutiveAt start: UnsafeMutableRawPointer) {
        start.storeBytes(of: words, as: Ints.self)
    }
}

typealias Unorm16Texels = SixteenBitTexels<Unorm16Channel>
typealias Float16Texels = SixteenBitTexels<HalfChannel>

/// What 16 bits of a texel mean.
protocol SixteenBitChannel {
    static var unit: Float { get }

    static func bits(of value: Floats) -> Ints
    static func level(of bits: Ints) -> Floats
}

enum Unorm16Channel: SixteenBitChannel {
    @inline(__always) static var unit: Float { 1 / 65535 }

    @inline(__always) static func bits(of value: Floats) -> Ints { value.quantized(to: 65535) }
    @inline(__always) static func level(of bits: Ints) -> Floats { bits.floats }
}

enum HalfChannel: SixteenBitChannel {
    @inline(__always) static var unit: Float { 1 }

    @inline(__always) static func bits(of value: Floats) -> Ints { VectorLanes(value).halfBits.ints }
    @inline(__always) static func level(of bits: Ints) -> Floats { VectorLanes(bits).halfBitsAsFloat.floats }
}

struct SixteenBitTexels<Channel: SixteenBitChannel>: Texels {
    @inline(__always) static var size: Int { 8 }
    @inline(__always) static var unit: Float { Channel.unit }

    /// Red with green, and blue with alpha.
    private var words: lanes_pair

    @inline(__always) private init(words: lanes_pair) { self.words = words }
    @inline(__always) init(gathering indices: Ints, from origin: UnsafeRawPointer) {
        words = lanes_gather_pairs(origin, indices, 8)
    }
    @inline(__always) init(consecutiveAt start: UnsafeRawPointer) {
        words = lanes_unzip(start.vector(0), start.vector(1))
    }

    @inline(__always)
    init(_ colors: Colors) {
        words = lanes_pair(
            first: Channel.bits(of: colors.red) | Channel.bits(of: colors.green) &<< 16,
            second: Channel.bits(of: colors.blue) | Channel.bits(of: colors.alpha) &<< 16)
    }

    @inline(__always)
    var levels: Colors {
        Colors(
            red: Channel.level(of: words.first & 65535), green: Channel.level(of: words.first.shiftedRight(by: 16)),
            blue: Channel.level(of: words.second & 65535), alpha: Channel.level(of: words.second.shiftedRight(by: 16))
        )
    }

    @inline(__always)
    func keeping(_ mask: Ints) -> Self {
        Self(words: lanes_pair(first: words.first & mask, second: words.second & mask))
    }

    @inline(__always)
    func write(consecutiveAt start: UnsafeMutableRawPointer) { start.store(lanes_zip(words.first, words.second)) }
}

struct Float32Texels: Texels {
    @inline(__always) static var size: Int { 16 }
    @inline(__always) static var unit: Float { 1 }

    let levels: Colors

    @inline(__always) init(_ colors: Colors) { levels = colors }
    @inline(__always) init(consecutiveAt start: UnsafeRawPointer) { self.init(gathering: .lanes, from: start) }

    @inline(__always)
    init(gathering indices: Ints, from origin: UnsafeRawPointer) {
        let low = lanes_gather_pairs(origin, indices, 16)
        let high = lanes_gather_pairs(origin + 8, indices, 16)
        levels = Colors(
            red: Floats(bits: low.first), green: Floats(bits: low.second), blue: Floats(bits: high.first),
            alpha: Floats(bits: high.second))
    }

    @inline(__always) func keeping(_ mask: Ints) -> Self { Self(levels.map { Floats(bits: $0.bits & mask) }) }

    @inline(__always)
    func write(consecutiveAt start: UnsafeMutableRawPointer) {
        let even = lanes_zip(levels.red.bits, levels.blue.bits)
        let odd = lanes_zip(levels.green.bits, levels.alpha.bits)
        start.store(lanes_zip(even.first, odd.first))
        (start + 2 * Layout.vectorSize).store(lanes_zip(even.second, odd.second))
    }
}

/// One channel, which is read as red. As in Vulkan, alpha is 1 even outside a clear edge.
struct PlaneTexels<Sample: FixedWidthInteger>: Texels {
    @inline(__always) static var size: Int { Sample.bitWidth / 8 }
    @inline(__always) static var unit: Float { 1 / Float(maximum) }
    @inline(__always) private static var maximum: Int32 { Int32(Sample.max) }

    private var samples: Ints

    @inline(__always) init(_ colors: Colors) { samples = colors.red.quantized(to: Float(Self.maximum)) }
    @inline(__always) init(gathering indices: Ints, from origin: UnsafeRawPointer) {
        samples = lanes_gather(origin, indices, Self.size) & Self.maximum
    }
    @inline(__always) init(consecutiveAt start: UnsafeRawPointer) {
        samples = lanes_load_samples(start, Self.size)
    }

    @inline(__always)
    var levels: Colors {
        Colors(red: samples.floats, green: .zero, blue: .zero, alpha: Floats(Float(Self.maximum)))
    }

    @inline(__always)
    func keeping(_ mask: Ints) -> Self {
        var kept = self
        kept.samples = samples & mask
        return kept
    }

    @inline(__always)
    func write(consecutiveAt start: UnsafeMutableRawPointer) {
        lanes_store_samples(start, Self.size, samples)
    }
}
