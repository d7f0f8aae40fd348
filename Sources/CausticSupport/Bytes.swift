extension Collection<UInt8> {
    /// Bytes past the end are left out. Eight bytes with their top bit set give a negative number.
    @inlinable
    package func bigEndian(at offset: Int, size: Int = 4) -> Int {
        dropFirst(offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }

    @inlinable
    package func littleEndian(at offset: Int, size: Int = 4) -> Int {
        dropFirst(offset).prefix(size).reversed().reduce(0) { $0 << 8 | Int($1) }
    }

    /// Each of the signature's characters stands for the byte with its number.
    @inlinable
    package func has(_ signature: String, at offset: Int = 0) -> Bool {
        dropFirst(offset).starts(with: signature.unicodeScalars.map { UInt8($0.value) })
    }
}
