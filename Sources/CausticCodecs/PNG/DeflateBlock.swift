/// Literals and matches, written as a block with codes of its own (RFC 1951). No library takes matches from its caller.
struct DeflateBlock {
    struct Match {
        static let lengths = 3...258

        let length: Int
        let distance: Int
    }

    /// A symbol of one of the block's alphabets, and the plain bits that follow its code.
    private struct Token {
        let symbol: UInt16
        var extra: UInt16 = 0
        var extraCount: UInt8 = 0
    }

    static let window = 1 << 15

    private static let endOfBlock: UInt16 = 256
    /// The distances' alphabet is numbered on from that of literals and lengths.
    private static let firstDistance = 286
    private static let symbolCount = firstDistance + 30
    /// The order in which the header lists the code that the other codes' lengths are written in.
    private static let headerOrder = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]

    private var tokens: [Token] = []

    @inline(__always)
    mutating func add(literal: UInt8) { tokens.append(Token(symbol: UInt16(literal))) }

    @inline(__always)
    mutating func add(_ match: Match) {
        let isLongest = match.length == Match.lengths.upperBound
        tokens.append(isLongest ? Token(symbol: 285) : Self.token(for: match.length - 3, from: 257, precision: 2))
        tokens.append(Self.token(for: match.distance - 1, from: Self.firstDistance, precision: 1))
    }

    /// It ends on a byte.
    consuming func encoded(isLast: Bool) -> [UInt8] {
        tokens.append(Token(symbol: Self.endOfBlock))
        let counts = Self.counts(of: tokens, among: Self.symbolCount)
        let codes =
            HuffmanCode.codes(for: Array(counts[..<Self.firstDistance]), longest: 15)
            + HuffmanCode.codes(for: Array(counts[Self.firstDistance...]), longest: 15)
        let header = Self.header(listing: codes.map(\.length))
        let headerCodes = HuffmanCode.codes(for: Self.counts(of: header, among: Self.headerOrder.count), longest: 7)

        var output = BitWriter()
        let hasOwnCodes = 2
        output.write(isLast ? 1 : 0, count: 1)
        output.write(hasOwnCodes, count: 2)
        output.write(Self.firstDistance - 257, count: 5)
        output.write(Self.symbolCount - Self.firstDistance - 1, count: 5)
        output.write(Self.headerOrder.count - 4, count: 4)
        for symbol in Self.headerOrder { output.write(headerCodes[symbol].length, count: 3) }
        Self.write(header, in: headerCodes, to: &output)
        Self.write(tokens, in: codes, to: &output)
        guard !isLast else { return output.finish() }
        // An empty stored block is the way to reach a byte's end.
        output.write(0, count: 3)
        return output.finish() + [0, 0, 0xff, 0xff]
    }

    /// As in a floating-point number, the symbol tells the value's magnitude and so many bits after its first.
    @inline(__always)
    private static func token(for value: Int, from firstSymbol: Int, precision: Int) -> Token {
        let extraCount = max(Int.bitWidth - value.leadingZeroBitCount - 1 - precision, 0)
        return Token(
            symbol: UInt16(truncatingIfNeeded: firstSymbol &+ extraCount &<< precision &+ value &>> extraCount),
            extra: UInt16(truncatingIfNeeded: value & (1 &<< extraCount &- 1)),
            extraCount: UInt8(truncatingIfNeeded: extraCount))
    }

    /// The codes' lengths, with runs of unused symbols shortened.
    private static func header(listing lengths: [Int]) -> [Token] {
        var tokens: [Token] = []
        var rest = lengths[...]
        while let length = rest.first {
            let zeros = rest.prefix(138).prefix { $0 == 0 }.count
            switch zeros {
            case 11...: tokens.append(Token(symbol: 18, extra: UInt16(zeros - 11), extraCount: 7))
            case 3...: tokens.append(Token(symbol: 17, extra: UInt16(zeros - 3), extraCount: 3))
            default: tokens.append(Token(symbol: UInt16(length)))
            }
            rest.removeFirst(zeros < 3 ? 1 : zeros)
        }
        return tokens
    }

    private static func counts(of tokens: [Token], among symbolCount: Int) -> [Int] {
        tokens.reduce(into: Array(repeating: 0, count: symbolCount)) { $0[Int($1.symbol)] += 1 }
    }

    private static func write(_ tokens: [Token], in codes: [HuffmanCode], to output: inout BitWriter) {
        for token in tokens {
            let code = codes[Int(token.symbol)]
            output.write(code.bits | Int(token.extra) &<< code.length, count: code.length + Int(token.extraCount))
        }
    }
}

/// From the lowest bit of each byte.
private struct BitWriter {
    private var words: [UInt32] = []
    private var pending = 0
    private var pendingCount = 0

    /// Up to 31 bits.
    @inline(__always)
    mutating func write(_ bits: Int, count: Int) {
        pending |= bits &<< pendingCount
        pendingCount += count
        guard pendingCount >= 32 else { return }
        words.append(UInt32(truncatingIfNeeded: pending).littleEndian)
        pending >>= 32
        pendingCount -= 32
    }

    /// Zeros fill the last byte.
    consuming func finish() -> [UInt8] {
        let byteCount = 4 * words.count + (pendingCount + 7) / 8
        words.append(UInt32(pending).littleEndian)
        return words.withUnsafeBytes { Array($0.prefix(byteCount)) }
    }
}
