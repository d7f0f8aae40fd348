import CausticSupport

/// A file's bytes, wherever it is. It serves one thread at a time.
protocol Content: AnyObject {
    var size: Int { get throws }

    /// At least one, where the offset is within the file.
    func bytes(from offset: Int, upTo count: Int) throws -> ArraySlice<UInt8>
}

extension Descriptor: Content {
    func bytes(from offset: Int, upTo count: Int) throws -> ArraySlice<UInt8> {
        try seek(to: offset)
        return try read(upTo: count)[...]
    }
}
