/// A file's bytes, wherever it is. It serves one thread at a time.
protocol Content: AnyObject {
    var size: Int { get }

    /// At least one, where the offset is within the file.
    func bytes(from offset: Int, upTo count: Int) throws -> ArraySlice<UInt8>
}

extension Descriptor: Content {
    func bytes(from offset: Int, upTo count: Int) throws -> ArraySlice<UInt8> {
        seek(to: offset)
        return try read(upTo: count)[...]
    }
}
