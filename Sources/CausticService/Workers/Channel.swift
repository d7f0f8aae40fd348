import CausticSupport
import Foundation

/// One end of a socket between the daemon and a worker. A message is its length and then JSON.
struct Channel: Sendable {
    struct Broken: Error {}

    private static let longestMessage = 64 << 20

    let socket: Descriptor

    func send(_ message: some Encodable) throws {
        let json = try JSONEncoder().encode(message)
        do { try (UInt32(json.count).bigEndianBytes + json).withUnsafeBytes(socket.send) } catch { throw Broken() }
    }

    func receive<Message: Decodable>(_ type: Message.Type = Message.self) throws -> Message {
        let length = try read(4).reduce(0) { $0 << 8 | Int($1) }
        guard length <= Self.longestMessage, let message = try? JSONDecoder().decode(type, from: Data(read(length)))
        else { throw Broken() }
        return message
    }

    private func read(_ count: Int) throws -> [UInt8] {
        guard let bytes = try? socket.read(count), bytes.count == count else { throw Broken() }
        return bytes
    }
}
