import CTIFF
import CausticImage
import CausticSupport

/// How one sample is stored. Whatever its type, it is read as a code of up to 16 bits, which a table can translate.
struct TIFFSampleType {
    private enum Kind {
        case unsigned, signed, float
    }

    let bits: Int
    private let kind: Kind

    var isFloat: Bool { kind == .float }
    var isUnsigned: Bool { kind == .unsigned }
    var codeCount: Int { 1 << min(bits, 16) }

    init(bits: Int, format: Int32) throws {
        self.bits = bits
        switch (format, bits) {
        case (SAMPLEFORMAT_UINT, 1...16), (SAMPLEFORMAT_UINT, 32), (SAMPLEFORMAT_UINT, 64), (SAMPLEFORMAT_VOID, 1...16):
            kind = .unsigned
        case (SAMPLEFORMAT_INT, 8), (SAMPLEFORMAT_INT, 16), (SAMPLEFORMAT_INT, 32): kind = .signed
        case (SAMPLEFORMAT_IEEEFP, 16), (SAMPLEFORMAT_IEEEFP, 32), (SAMPLEFORMAT_IEEEFP, 64): kind = .float
        default: throw TIFF.failure("\(bits)-bit samples of format \(format) are not supported")
        }
    }

    /// What a code stands for, in 0...1. Signed integers run from their lowest to their highest.
    func level(of code: Int) -> Double {
        if kind == .float, bits == 16 { return Double(Float16(bitPattern: UInt16(code))).saturated }
        return Double(kind == .signed ? code ^ (codeCount / 2) : code) / Double(codeCount - 1)
    }

    /// Hands over the codes of `count` samples of a row, `step` samples apart. The row must hold them all.
    @inline(__always)
    func forEachCode(in row: RawSpan, from first: Int, step: Int, count: Int, _ body: (_ x: Int, _ code: Int) -> Void) {
        precondition((first + (count - 1) * step + 1) * bits <= 8 * row.byteCount)
        @inline(__always)
        func each<Stored: BitwiseCopyable>(_ code: (Stored) -> Int) {
            for x in 0..<count {
                let offset = (first &+ x &* step) &* MemoryLayout<Stored>.size
                body(x, code(row.unsafeLoadUnaligned(fromUncheckedByteOffset: offset, as: Stored.self)))
            }
        }
        switch bits {
        case 8: each { (sample: UInt8) in Int(sample) }
        case 16: each { (sample: UInt16) in Int(sample) }
        case 32 where isFloat: each { (sample: Float) in Int(sample.saturated * 65535 + 0.5) }
        case 64 where isFloat: each { (sample: Double) in Int(sample.saturated * 65535 + 0.5) }
        case 32: each { (sample: UInt32) in Int(sample >> 16) }
        case 64: each { (sample: UInt64) in Int(sample >> 48) }
        default:
            // These are packed from the top bit down. The last load ends in the memory's slack.
            for x in 0..<count {
                let position = (first &+ x &* step) &* bits
                let word = row.unsafeLoadUnaligned(fromUncheckedByteOffset: position >> 3, as: UInt32.self).bigEndian
                body(x, Int((word &<< (position & 7)) &>> (32 &- bits)))
            }
        }
    }
}
