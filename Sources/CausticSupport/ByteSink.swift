/// Takes a file's bytes, piece by piece.
package struct ByteSink {
    private let receive: (UnsafeRawBufferPointer) throws -> Void

    package init(_ receive: @escaping (UnsafeRawBufferPointer) throws -> Void) { self.receive = receive }

    package init(_ file: Descriptor) {
        self.init { try Descriptor.write($0, to: file.number) }
    }

    /// All that `produce` writes.
    package static func collect(_ produce: (ByteSink) throws -> Void) rethrows -> [UInt8] {
        var bytes: [UInt8] = []
        try produce(ByteSink { bytes += $0 })
        return bytes
    }

    package func write(_ bytes: UnsafeRawBufferPointer) throws { try receive(bytes) }
    package func write(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes(receive) }
}
