/// Bytes whose address a C library keeps from one call to the next. The address is valid while this object lives.
package final class PinnedBytes: @unchecked Sendable {
    package let array: [UInt8]
    package let buffer: UnsafeBufferPointer<UInt8>

    /// No copy is made: an array's storage stays where it is until the array is changed or released.
    package init(_ array: [UInt8]) {
        self.array = array
        buffer = array.withUnsafeBufferPointer { $0 }
    }
}
