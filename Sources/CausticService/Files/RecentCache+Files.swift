import CausticSupport

extension RecentCache {
    /// For files on disk. No one file may take over a quarter of the room.
    convenience init(bytes: Int, fileSize: @escaping @Sendable (Value) -> Int) {
        // A least cost bounds the number of files too.
        self.init(capacity: bytes, largestCost: bytes / 4) { max(fileSize($0), 16 << 10) }
    }
}
