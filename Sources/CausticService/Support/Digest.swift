import CGLib
import CausticSupport
import Foundation

/// SHA-256, through GLib.
struct Digest {
    let bytes: [UInt8]

    var hex: String { bytes.map(\.hex).joined() }
    var base64: String { Data(bytes).base64EncodedString() }

    init(of message: some Collection<UInt8>) { self.init { add in add(Array(message)) } }

    init(ofFile file: LocalFile) throws { try self.init(feeding: Descriptor(path: file.path).forEachPiece) }

    private init(feeding feed: (_ add: ([UInt8]) -> Void) throws -> Void) rethrows {
        let checksum = g_checksum_new(G_CHECKSUM_SHA256)
        defer { g_checksum_free(checksum) }
        try feed { g_checksum_update(checksum, $0, gssize($0.count)) }
        bytes = Self.collecting { g_checksum_get_digest(checksum, $0, $1) }
    }

    /// An HMAC.
    init(of message: some Collection<UInt8>, key: some Collection<UInt8>) {
        let (hmac, message) = (g_hmac_new(G_CHECKSUM_SHA256, Array(key), gsize(key.count)), Array(message))
        defer { g_hmac_unref(hmac) }
        g_hmac_update(hmac, message, gssize(message.count))
        bytes = Self.collecting { g_hmac_get_digest(hmac, $0, $1) }
    }

    private static func collecting(_ read: (UnsafeMutablePointer<UInt8>, UnsafeMutablePointer<gsize>) -> Void)
        -> [UInt8]
    {
        var (bytes, length) = ([UInt8](repeating: 0, count: 32), gsize(32))
        read(&bytes, &length)
        return bytes
    }
}

extension String {
    /// Compares digests, in full, so that the time taken says nothing about the secret.
    func isSame(asSecret secret: String) -> Bool {
        zip(Digest(of: utf8).bytes, Digest(of: secret.utf8).bytes).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
    }

}
