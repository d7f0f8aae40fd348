/// One end of a socket between the daemon and a worker. A message is its length and then JSON.
struct Channel: Sendable {
    struct Broken: Error {}

    private static let longestMessage = 64 << 20

    let socket: Descriptor

    func send(_ message: some Encodable) throws {
        let json = try JSONEncoder().encode(message)
        var rest = (UInt32(json.count).bigEndianBytes + json)[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes {
                Glibc.send(socket.number, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
            }
            guard count >= 0 || errno == EINTR else { throw Broken() }
            rest = rest.dropFirst(max(count, 0))
        }
    }

    func receive<Message: Decodable>(_ type: Message.Type = Message.self) throws -> Message {
        let length = try read(4).reduce(0) { $0 << 8 | Int($1) }
        guard length <= Self.longestMessage, let message = try? JSONDecoder().decode(type, from: Data(read(length)))
        else { throw Broken() }
        return message
    }

    private func read(_ count: Int) throws -> [UInt8] {
        var bytes: [UInt8] = []
        while bytes.count < count {
            guard let more = try? socket.read(upTo: min(count - bytes.count, 1 << 20)), !more.isEmpty else {
                throw Broken()
            }
            bytes += more
        }
        return bytes
    }
}
