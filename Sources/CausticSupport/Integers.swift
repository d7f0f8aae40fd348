extension Int {
    @inlinable
    package func dividedRoundingUp(by divisor: Int) -> Int { (self + divisor - 1) / divisor }
}

extension FixedWidthInteger {
    package var bigEndianBytes: [UInt8] { withUnsafeBytes(of: bigEndian) { Array($0) } }
}

extension UInt8 {
    /// Two digits, in lower case.
    package var hex: String { (self < 16 ? "0" : "") + String(self, radix: 16) }
}
