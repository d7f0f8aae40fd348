import CLinux
import FoundationEssentials
import Glibc

/// An open file or socket, which is closed with its last reference.
package final class Descriptor: Sendable {
    package let number: Int32

    package var size: Int { get throws { try status.st_size } }
    /// As opposed to a pipe or a device, which can be read only once.
    package var isFile: Bool { get throws { try status.st_mode & S_IFMT == S_IFREG } }

    /// Whether it is this user's own, and closed to all others.
    var isPrivate: Bool { get throws { try status.st_uid == geteuid() && status.st_mode & 0o077 == 0 } }

    private var status: stat {
        get throws {
            var status = stat()
            guard fstat(number, &status) == 0 else { throw CausticError.system("cannot examine the file") }
            return status
        }
    }

    /// Takes what a system call has just returned.
    package init(_ number: Int32, from action: String, at place: String? = nil) throws {
        guard number >= 0 else { throw CausticError.system(action, at: place) }
        self.number = number
    }

    package convenience init(path: String, flags: Int32 = O_RDONLY) throws {
        try self.init(open(path, flags | O_CLOEXEC, 0o600), from: "cannot open", at: path)
    }

    deinit { close(number) }

    /// A file in `$TMPDIR` that has no name, so that it goes however the process ends.
    package static func scratch() throws -> Descriptor {
        let folder = getenv("TMPDIR").map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 } ?? "/tmp"
        return try scratch(in: folder + "/", from: "cannot make a temporary file in \(folder)")
    }

    /// A file that is on no disk.
    package static func inMemory() throws -> Descriptor {
        try Descriptor(memfd_create("caustic", UInt32(close_memory_file_on_exec)), from: "cannot make a file in memory")
    }

    /// The folder is empty, or ends with a slash.
    static func scratch(in folder: String, from action: String) throws -> Descriptor {
        let path = temporaryPath(in: folder)
        let file = try Descriptor(open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600), from: action)
        guard unlink(path) == 0 else { throw CausticError.system(action) }
        return file
    }

    static func temporaryPath(in folder: String) -> String { folder + ".caustic-\(UUID().uuidString).tmp" }

    package static func socketPair() throws -> (Descriptor, Descriptor) {
        let action = "cannot make a socket"
        var ends: [Int32] = [-1, -1]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            throw CausticError.system(action)
        }
        return (try Descriptor(ends[0], from: action), try Descriptor(ends[1], from: action))
    }

    package static func write(_ bytes: UnsafeRawBufferPointer, to number: Int32) throws {
        try transfer(bytes, to: number) { Glibc.write(number, $0.baseAddress, $0.count) }
    }

    package static func write(_ bytes: [UInt8], to number: Int32) throws {
        try bytes.withUnsafeBytes { try write($0, to: number) }
    }

    package func write(_ bytes: [UInt8]) throws { try Self.write(bytes, to: number) }

    /// Writes to a socket whose other end may have gone, which is then an error and not a signal.
    package func send(_ bytes: UnsafeRawBufferPointer) throws {
        try Self.transfer(bytes, to: number) { Glibc.send(number, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
    }

    package func finishSending() throws {
        guard shutdown(number, Int32(SHUT_WR)) == 0 || errno == ENOTCONN else {
            throw CausticError.system("cannot close a socket")
        }
    }

    /// Where the next read or write begins.
    package func seek(to offset: Int) throws {
        guard lseek(number, offset, SEEK_SET) >= 0 else { throw CausticError.system("cannot seek") }
    }

    /// Gives back the disk's room for some bytes, where the file system can. They are not to be read again.
    func discard(_ range: Range<Int>) throws {
        let mode = FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE
        guard range.isEmpty || fallocate(number, mode, range.lowerBound, range.count) == 0 || errno == EOPNOTSUPP else {
            throw CausticError.system("cannot write")
        }
    }

    /// At most `limit` bytes, and none at the end.
    package func read(upTo limit: Int) throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: limit) {
            $1 = try read(into: .init(start: $0.baseAddress, count: limit))
        }
    }

    /// Fewer only at the end.
    package func read(_ count: Int) throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: count) { $1 = try fill(.init(start: $0.baseAddress, count: count)) }
    }

    /// Fewer only at the end. It does not move the place of the next read, so any number of threads may call it.
    package func read(_ count: Int, at offset: Int) throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
            while filled < count {
                let more = pread(number, buffer.baseAddress?.advanced(by: filled), count - filled, offset + filled)
                guard more >= 0 || errno == EINTR else { throw CausticError.system("cannot read") }
                guard more != 0 else { return }
                filled += max(more, 0)
            }
        }
    }

    /// Gives the number of bytes read, which is short only at the end.
    package func fill(_ buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        var filled = 0
        while filled < buffer.count, case let count = try read(into: .init(rebasing: buffer[filled...])), count > 0 {
            filled += count
        }
        return filled
    }

    /// Hands over all that is left to read.
    package func forEachPiece(_ body: ([UInt8]) throws -> Void) throws {
        while case let piece = try read(upTo: 1 << 16), !piece.isEmpty { try body(piece) }
    }

    /// Hands over a whole file, from its start.
    package func copy(to output: ([UInt8]) throws -> Void) throws {
        try seek(to: 0)
        try forEachPiece(output)
    }

    package func synchronize() throws {
        guard fsync(number) == 0 else { throw CausticError.system("cannot write") }
    }

    /// Whether one of the events, or a hang-up, comes in time. A signal may cut the time short.
    package func wait(for events: Int32, seconds: Double?) throws -> Bool {
        var watched = pollfd(fd: number, events: Int16(events), revents: 0)
        let count = poll(&watched, 1, seconds.map { Int32(min($0, 1e6) * 1000) } ?? -1)
        guard count >= 0 || errno == EINTR else { throw CausticError.system("cannot wait") }
        return count > 0
    }

    package func setSocketOption<Value: BitwiseCopyable>(_ option: Int32, to value: Value) throws {
        let status = withUnsafeBytes(of: value) {
            setsockopt(number, SOL_SOCKET, option, $0.baseAddress, socklen_t($0.count))
        }
        guard status == 0 else { throw CausticError.system("cannot set up a socket") }
    }

    private func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        while true {
            let count = Glibc.read(number, buffer.baseAddress, buffer.count)
            if count >= 0 { return count }
            guard Self.canRetry(number, once: POLLIN) else { throw CausticError.system("cannot read") }
        }
    }

    private static func transfer(
        _ bytes: UnsafeRawBufferPointer, to number: Int32, by call: (UnsafeRawBufferPointer) -> Int
    ) throws {
        var done = 0
        while done < bytes.count {
            let count = call(UnsafeRawBufferPointer(rebasing: bytes[done...]))
            guard count >= 0 || canRetry(number, once: POLLOUT) else { throw CausticError.system("cannot write") }
            done += max(count, 0)
        }
    }

    /// Whether a failed read or write was only interrupted, or would have blocked and now will not. A socket's own
    /// timeout is a failure.
    private static func canRetry(_ number: Int32, once event: Int32) -> Bool {
        guard errno == EAGAIN, fcntl(number, F_GETFL) & O_NONBLOCK != 0 else { return errno == EINTR }
        var watched = pollfd(fd: number, events: Int16(event), revents: 0)
        return poll(&watched, 1, -1) >= 0 || errno == EINTR
    }
}
