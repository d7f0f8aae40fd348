/// A piece of an HEVC stream (ITU-T H.265): a set of parameters, or a slice of a picture.
struct NALUnit {
    private static let sequenceParameterSet = 33

    let bytes: ArraySlice<UInt8>

    private var type: Int { bytes.bigEndian(at: 0, size: 1) >> 1 & 0x3f }
    private var layer: Int { bytes.bigEndian(at: 0, size: 2) >> 3 & 0x3f }

    /// Those of the base layer: first the parameter sets of an `hvcC` box, and then the item's own.
    static func all(in data: ArraySlice<UInt8>, configuration: Box) throws -> [NALUnit] {
        var header = configuration
        try header.skip(21)
        let lengthSize = try header.number(1) & 3 + 1
        var units: [NALUnit] = []
        for _ in try 0..<header.number(1) {
            try header.skip(1)  // Their type
            for _ in try 0..<header.number(2) { units.append(NALUnit(bytes: try header.bytes(header.number(2)))) }
        }
        var stream = Box(data)
        while !stream.rest.isEmpty {
            guard let bytes = try? stream.bytes(stream.number(lengthSize)), bytes.count >= 2 else {
                throw HEIFError.damagedPixels
            }
            units.append(NALUnit(bytes: bytes))
        }
        return units.filter { $0.layer == 0 }
    }

    /// libde265 takes memory for whatever size a sequence parameter set states, and complains on standard error of
    /// impossible blocks. So those are judged first, by section 7.3.2.2.
    func check(largestArea: Int) throws {
        guard type == Self.sequenceParameterSet else { return }
        var bits = BitReader(escaped: bytes.dropFirst(2).prefix(512))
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
        let width = bits.code()
        let height = bits.code()
        if bits.number(1) == 1 { bits.skipCodes(4) }  // The crop
        let depths = [bits.code() + 8, bits.code() + 8]
        bits.skipCodes(1)
        bits.skipCodes(bits.number(1) == 1 ? 3 * (subLayerCount + 1) : 3)  // Buffering

        // As powers of two.
        let smallestBlock = bits.code() + 3
        let largestBlock = smallestBlock + bits.code()
        let smallestTransform = bits.code() + 2
        let largestTransform = smallestTransform + bits.code()
        guard (1...largestArea).contains(width * height), depths.allSatisfy({ $0 <= 16 }), largestBlock <= 6,
            smallestTransform <= smallestBlock, largestTransform <= min(largestBlock, 5),
            width.isMultiple(of: 1 << smallestBlock), height.isMultiple(of: 1 << smallestBlock),
            max(bits.code(), bits.code()) <= largestBlock - smallestTransform
        else { throw HEIFError.damagedPixels }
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

    /// An Exp-Golomb code.
    mutating func code() -> Int {
        var length = 0
        while number(1) == 0, length < 30 { length += 1 }
        return 1 << length - 1 + number(length)
    }

    mutating func skipCodes(_ count: Int) { for _ in 0..<count { _ = code() } }
}
