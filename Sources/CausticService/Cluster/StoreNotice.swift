import Foundation

/// Fronts post where they keep files, so that a worker with another `--store` takes no work that it would spoil.
final class StoreNotice: Sendable {
    private let bucket: Bucket
    private let location: String
    private let isFront: Bool
    private let agreement = Probe(trustingSuccessFor: 5)

    init(on server: JetStream, location: String, isFront: Bool) {
        (bucket, self.location, self.isFront) = (Bucket(server: server), location, isFront)
    }

    /// Keeps it, and the bucket's other lasting keys, from expiring.
    @Sendable func renew() throws { try bucket.renewLastingKeys() }

    /// A front posts its own, and a worker throws unless that is its own too.
    func check() throws {
        try agreement.run {
            let posted = try bucket.entry(Bucket.Key.store).map { String(decoding: $0.value, as: UTF8.self) }
            guard posted != location else { return }
            if isFront {
                if let posted { Log.warning("another front has had another store", ["store": .string(posted)]) }
                try bucket.set(Bucket.Key.store, to: Data(location.utf8))
            } else if let posted {
                throw Problem(503, "the fronts keep their files in \(posted), and this worker in \(location)")
            }
        }
    }
}
