/// An open file or socket, which is closed with its last reference.
final class Descriptor: Sendable {
    let number: Int32

    var size: Int {
        var status = stat()
        return fstat(number, &status) == 0 ? status.st_size : 0
    }

    /// Takes what a system call has just returned.
    init(_ number: Int32, from action: String, at place: String? = nil) throws {
        guard number >= 0 else { throw CausticError.system(action, at: place) }
        self.number = number
    }

    convenience init(path: String, flags: Int32 = O_RDONLY) throws {
        try self.init(open(path, flags | O_CLOEXEC, 0o600), from: "cannot open", at: path)
    }

    deinit { close(number) }

    func write(_ bytes: [UInt8]) throws { try OutputFile.write([bytes], to: number) }

    /// At most `limit` bytes, and none at the end.
    func read(upTo limit: Int) throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: limit) { buffer, count in
            var result: Int
            repeat { result = Glibc.read(number, buffer.baseAddress, limit) } while result < 0 && errno == EINTR
            guard result >= 0 else { throw CausticError.system("cannot read") }
            count = result
        }
    }

    func synchronize() throws {
        guard fsync(number) == 0 else { throw CausticError.system("cannot write") }
    }

    /// Whether one of the events, or a hang-up, comes in time.
    func wait(for events: Int32, seconds: Double?) -> Bool {
        var watched = pollfd(fd: number, events: Int16(events), revents: 0)
        return poll(&watched, 1, seconds.map { Int32($0 * 1000) } ?? -1) > 0
    }

    func setSocketOption<Value: BitwiseCopyable>(_ option: Int32, to value: Value) {
        _ = withUnsafeBytes(of: value) { setsockopt(number, SOL_SOCKET, option, $0.baseAddress, socklen_t($0.count)) }
    }
}
