import CausticImage
import CausticSupport

/// An HEVC sequence parameter set, by section 7.3.2.2 of ITU-T H.265. libde265 takes memory for whatever size one states,
/// complains on standard error of impossible blocks, and drops some code points, such as Display P3's. So it is read here
/// first.
struct SequenceParameters {
    private(set) var codePoints = CodePoints(isFullRange: false)
    private(set) var siting = YCbCrFormat.Siting.center
    private var bits: BitReader

    init(_ unit: NALUnit, largestArea: Int) throws {
        bits = BitReader(escaped: unit.bytes.dropFirst(2).prefix(8192))
        bits.skip(4)
        let subLayerCount = bits.number(3)
        bits.skip(1 + 96)  // The profile and the level
        if subLayerCount > 0 {
            let flags = (0..<8).map { _ in bits.number(2) }
            for present in flags.prefix(subLayerCount) { bits.skip(88 * (present >> 1) + 8 * (present & 1)) }
        }
        bits.skipCodes(1)
        let isFullChroma = bits.code() == 3
        if isFullChroma { bits.skip(1) }
        let size = PixelSize(width: bits.code(), height: bits.code())
        if bits.flag() { bits.skipCodes(4) }  // The crop
        let depth = max(bits.code(), bits.code()) + 8
        let orderBitCount = bits.code() + 4
        bits.skipCodes(bits.flag() ? 3 * (subLayerCount + 1) : 3)  // Buffering
        guard (1...largestArea).contains(size.area), depth <= 16 else { throw HEIFError.damagedPixels }
        try checkBlocks(in: size)

        if bits.flag(), bits.flag() { skipScalingLists() }
        bits.skip(2)
        if bits.flag() {  // Raw blocks
            bits.skip(8)
            bits.skipCodes(2)
            bits.skip(1)
        }
        skipReferenceSets()
        if bits.flag() { bits.skip(min(bits.code(), 32) * (orderBitCount + 1)) }  // Long-term references
        bits.skip(2)
        if bits.flag() { readUsability() }
    }

    private mutating func checkBlocks(in size: PixelSize) throws {
        // As powers of two.
        let smallestBlock = bits.code() + 3
        let largestBlock = smallestBlock + bits.code()
        let smallestTransform = bits.code() + 2
        let largestTransform = smallestTransform + bits.code()
        guard largestBlock <= 6, smallestTransform <= smallestBlock, largestTransform <= min(largestBlock, 5),
            size.width.isMultiple(of: 1 << smallestBlock), size.height.isMultiple(of: 1 << smallestBlock),
            max(bits.code(), bits.code()) <= largestBlock - smallestTransform
        else { throw HEIFError.damagedPixels }
    }

    private mutating func skipScalingLists() {
        for (listCount, codeCount) in [(6, 16), (6, 64), (6, 65), (2, 65)] {
            for _ in 0..<listCount { bits.skipCodes(bits.flag() ? codeCount : 1) }
        }
    }

    private mutating func skipReferenceSets() {
        var pictureCount = 0
        for index in 0..<min(bits.code(), 64) {
            if index > 0, bits.flag() {  // Predicted from the set before
                bits.skip(1)
                bits.skipCodes(1)
                pictureCount = (0...pictureCount).count { _ in bits.flag() || bits.flag() }
                continue
            }
            pictureCount = min(bits.code() + bits.code(), 32)
            for _ in 0..<pictureCount {
                bits.skipCodes(1)
                bits.skip(1)
            }
        }
    }

    /// The start of the "video usability information", by section E.2.1.
    private mutating func readUsability() {
        if bits.flag(), bits.number(8) == 255 { bits.skip(32) }  // The shape of pixels
        if bits.flag() { bits.skip(1) }  // Overscan
        if bits.flag() {
            bits.skip(3)
            codePoints.isFullRange = bits.flag()
            if bits.flag() {
                codePoints.primaries = bits.number(8)
                codePoints.transfer = bits.number(8)
                codePoints.matrix = bits.number(8)
            }
        }
        if bits.flag() { siting = [0: .left, 2: .topLeft][bits.code()] ?? .center }
    }
}

/// Past the end, it gives zeros.
private struct BitReader {
    private var bytes: [UInt8] = []
    private var position = 0

    /// A 3 after two zeros is there only to keep the data from looking like a start code.
    init(escaped: ArraySlice<UInt8>) {
        var zeroCount = 0
        for byte in escaped {
            if zeroCount < 2 || byte != 3 { bytes.append(byte) }
            zeroCount = byte == 0 ? zeroCount + 1 : 0
        }
    }

    mutating func skip(_ count: Int) { position += count }

    mutating func number(_ count: Int) -> Int {
        defer { skip(count) }
        return (position..<position + count).reduce(0) {
            $0 << 1 | bytes.bigEndian(at: $1 / 8, size: 1) >> (7 - $1 % 8) & 1
        }
    }

    mutating func flag() -> Bool { number(1) == 1 }

    /// An Exp-Golomb code.
    mutating func code() -> Int {
        var length = 0
        while !flag(), length < 30 { length += 1 }
        return 1 << length - 1 + number(length)
    }

    mutating func skipCodes(_ count: Int) { for _ in 0..<count { _ = code() } }
}
